import { cellAt, type Cell, type Grid } from '../core/grid.js';
import type { GridKind } from '../core/read-grid.js';
import type { Rect } from '../sprites/rect.js';
import { DIRECTIONS, square, stepX, stepY, TILE } from './units.js';

export const MAP_GRID: GridKind = {
  cells: '.#@~%_B12E',
  legend:
    '. for ground, # brick, @ steel, ~ water, % forest, _ ice, B the base, 1 or 2 a player’s start, or E an enemy gate',
  min: 5,
  max: 64,
};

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

/** A tile as one number, for sets. */
export function keyOf({ x, y }: Cell): number {
  return y * MAP_GRID.max + x;
}
