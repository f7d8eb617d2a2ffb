/** What a player's stage is: its rules, the maze that it starts from, and what can be wrong with one. */
import { attempt } from '../../../games/core/errors.js';
import type { Cell, Grid } from '../../../games/core/grid.js';
import { resolveOptions } from '../../../games/core/options.js';
import { findTiles } from '../../../games/tanks/maps.js';
import { configuration } from '../../../games/tanks/options.js';
import type { TanksOptions } from '../../../games/tanks/types.js';

export const STAGE_RULES: Partial<TanksOptions> = { preset: 'campaign', scoring: 'arcade' };

export const FIRST_MAZE: Grid = [
  'E.....E.....E',
  '.............',
  '..##.....##..',
  '..##.%%%.##..',
  '.....%%%.....',
  '.............',
  '@..~~...~~..@',
  '.............',
  '..##..@..##..',
  '..##.....##..',
  '.............',
  '.....###.....',
  '....1#B#.....',
];

const NEEDED = ['1', 'B', 'E'] as const;

export type Fault =
  { key: `lacks.${(typeof NEEDED)[number]}`; at?: undefined } | { key: 'cutOff'; at: Cell };

/** The rules refuse a maze in English, and in a programmer's words. This finds what they mean. */
export function faultIn(maze: Grid): Fault | undefined {
  if (isPlayable(maze)) return undefined;
  const lacking = NEEDED.find((tile) => findTiles(maze, tile).length === 0);
  if (lacking) return { key: `lacks.${lacking}` };
  const at = findTiles(maze, 'E').find((gate) => !isPlayable(withOnlyGate(maze, gate)));
  return at && { key: 'cutOff', at };
}

/** With only the base, the start and the gates left. */
export function cleared(maze: Grid): Grid {
  return maze.map((row) => row.replace(/[^B1E]/g, '.'));
}

export function isPlayable(map: Grid): boolean {
  return !!attempt([], () => resolveOptions(configuration, { ...STAGE_RULES, map }));
}

function withOnlyGate(maze: Grid, gate: Cell): Grid {
  return maze.map((row, y) =>
    row.replace(/E/g, (tile, x) => (x === gate.x && y === gate.y ? tile : '.')),
  );
}
