import { GameError } from '../core/errors.js';
import { cellAt } from '../core/grid.js';
import type { Cell, Grid } from '../core/grid.js';
import { badGrid } from '../core/options.js';
import type { Rect } from '../sprites/rect.js';
import type { TanksOptions } from './types.js';
import { DIRECTIONS, square, stepX, stepY, TILE } from './units.js';

/** Where a letter or digit stands on a map, in row order. */
export function findTiles(map: Readonly<Grid>, character: string): Cell[] {
  return [...map.join('').matchAll(RegExp(character, 'g'))].map(({ index }) =>
    cellAt(index, map[0].length),
  );
}

export function tileRect({ x, y }: Cell): Rect {
  return square(x * TILE, y * TILE);
}

/** The tiles that a tank can drive to, shooting through brick if it must. Nearest first. */
export function reachableTiles(map: Readonly<Grid>, start: Cell): Cell[] {
  const cells = [start];
  const seen = new Set([keyOf(start)]);
  for (const { x, y } of cells) {
    for (const direction of DIRECTIONS) {
      const next = { x: x + stepX(direction), y: y + stepY(direction) };
      if ('@~B'.includes(map[next.y]?.[next.x] ?? '@') || seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      cells.push(next);
    }
  }
  return cells;
}

/** Throws a `GameError` if a game with these options could not be played out on the map. */
export function checkMap(map: Grid, { preset, seats, enemies }: TanksOptions): void {
  const landmarks: [string, string, boolean][] = [
    ['1', 'start for player 1', true],
    ['2', 'start for player 2', seats > 1],
    ['B', 'base', preset === 'campaign'],
    ['E', 'enemy gate', enemies > 0],
  ];
  for (const [character, name, needed] of landmarks) {
    const [first, second] = findTiles(map, character);
    if (needed && !first) {
      const message = `map has no ${name}: put "${character}" in any row and column.`;
      throw new GameError('bad-option', message, 'map');
    }
    if (second && character !== 'E') throw badGrid('map', second.x, second.y, `a second ${name}`);
  }

  const exposed = linesOfFire(map, findTiles(map, '1')[0]);
  // Each region is flooded once, however many gates it has.
  const checked = new Set<number>();
  const foes = preset === 'duel' ? findTiles(map, '2') : enemies ? findTiles(map, 'E') : [];
  for (const foe of foes) {
    if (checked.has(keyOf(foe))) continue;
    const region = reachableTiles(map, foe).map(keyOf);
    if (!region.some((key) => exposed.has(key))) {
      throw badGrid('map', foe.x, foe.y, 'player 1 can neither reach nor shoot a tank from here');
    }
    for (const key of region) checked.add(key);
  }
}

/** The tiles that a tank from `start` can drive to or shoot at. */
function linesOfFire(map: Grid, start: Cell): Set<number> {
  const keys = new Set<number>();
  for (const cell of reachableTiles(map, start)) {
    for (const direction of DIRECTIONS) {
      let { x, y } = cell;
      for (; !'@B'.includes(map[y]?.[x] ?? '@'); x += stepX(direction), y += stepY(direction)) {
        keys.add(keyOf({ x, y }));
      }
    }
  }
  return keys;
}

function keyOf({ x, y }: Cell): number {
  return y * 64 + x;
}
