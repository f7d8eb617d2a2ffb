import type { Grid } from '../core/grid.js';
import { pick, seedDice } from './dice.js';

/** The heights of the bands of blocks, from the top. A lane runs under each. */
const BANDS = ['222', '132', '231', '312', '213', '123', '321', '1112', '1211', '1121', '2111'];
/** The left half of a band, up to the middle column: `#` for a block, and `.` for a street. */
const STREETS = [
  '.##.##.',
  '.###.##',
  '#.###.#',
  '.#.###.',
  '##.##.#',
  '.##.#.#',
  '..###.#',
  '#.##..#',
];
/** What a maze has beside brick: the day's scenery. */
const THEMES = ['%~', '%_', '~_', '%@', '~@', '_@'];
/** The left half of the last rows. The steel keeps the middle gate from shooting at the base. */
const HOMES = [
  ['..#...@', '..#..##', '....1#B'],
  ['.#..#.@', '.#...##', '%%..1#B'],
  ['##...#@', '.....##', '.#..1#B'],
  ['.%%...@', '.##..##', '....1#B'],
];

/**
 * A maze of 13 by 13 tiles, the same on its left and right. Bands of blocks lie between open lanes,
 * and streets join the lanes, so every gate is in reach whatever the blocks are made of.
 */
export function randomMaze(seed: string): Grid {
  const chance = { dice: ~seedDice(seed) };
  const theme = [...pick(chance, THEMES)];
  const band = (height: string): string[] => {
    const streets = pick(chance, STREETS);
    // A block is brick, scenery, or brick with scenery at its heart.
    const blocks = streets.split(/(#+)/).map((run) => {
      const scenery = pick(chance, theme);
      const [shell, heart] = pick(chance, ['##', `#${scenery}`, `#${scenery}`, scenery.repeat(2)]);
      return (y: number): string =>
        run.replace(/#/g, (_, x) =>
          x === run.length >> 1 && y === Number(height) >> 1 ? heart : shell.replace('@', '#'),
        );
    });
    const rows = Array.from({ length: Number(height) }, (_, y) =>
      blocks.map((row) => row(y)).join(''),
    );
    const cover = pick(chance, ['.', '.', '%', '#']);
    return [...rows, pick(chance, [`${cover}......`, `......${cover}`, `...${cover}...`])];
  };
  const half = ['E.....E', ...[...pick(chance, BANDS)].flatMap(band), ...pick(chance, HOMES)];
  return half.map((row) => row + [...row.slice(0, -1)].reverse().join('').replace('1', '2'));
}
