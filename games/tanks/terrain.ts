import type { Grid } from '../core/grid.js';
import type { Rect } from '../sprites/rect.js';
import { PIECE, square, TILE } from './units.js';

export type Terrain = Readonly<Grid>;

export const STOPS_TANKS = '#@~B';
export const STOPS_SHELLS = '#@B';

/** Cuts each tile of a map into 4 x 4 pieces. Starts and gates are plain ground. */
export function terrainOf(map: Readonly<Grid>): Terrain {
  return map.flatMap((row) =>
    Array<string>(4).fill(row.replace(/[12E]/g, '.').replace(/./g, '$&$&$&$&')),
  );
}

/** The tiles round a base, and the base itself. */
export function wallOf(base: Rect): Rect {
  return square(base.x - TILE, base.y - TILE, 3 * TILE);
}

/** Whether a rectangle overlaps a piece of one of these kinds. */
export function touches(terrain: Terrain, { x, y, width, height }: Rect, kinds: string): boolean {
  for (let row = Math.floor(y / PIECE); row * PIECE < y + height; row++) {
    for (let column = Math.floor(x / PIECE); column * PIECE < x + width; column++) {
      const piece = terrain[row]?.[column];
      if (piece && piece !== '.' && kinds.includes(piece)) return true;
    }
  }
  return false;
}

/** New terrain in which each piece of an area, which lies on piece lines, is as `change` says. */
export function reshape(
  terrain: Terrain,
  area: Rect,
  change: (piece: string, place: Rect) => string,
): Terrain {
  return terrain.map((row, index) => {
    const y = index * PIECE;
    if (y < area.y || y >= area.y + area.height) return row;
    const pieces = [...row].map((piece, column) => {
      const x = column * PIECE;
      return x < area.x || x >= area.x + area.width ? piece : change(piece, square(x, y, PIECE));
    });
    return pieces.join('');
  });
}

/** Memoises a function for the last terrain, compared row by row since each view has a copy. */
export function perTerrain<Result>(
  compute: (terrain: Terrain) => Result,
): (terrain: Terrain) => Result {
  let known: Terrain = [];
  let result: Result;
  return (terrain) => {
    if (terrain.length !== known.length || terrain.some((row, y) => row !== known[y])) {
      result = compute((known = [...terrain]));
    }
    return result;
  };
}
