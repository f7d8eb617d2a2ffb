/** Changes to a painted grid. */
import type { Cell, Grid } from '../../../games/core/grid.js';
import { rowsOf } from '../site-page/index.js';
import { EMPTY, type Pieces } from './pieces.js';

/** The nearest thing to a typed grid that can be painted on. */
export function paintingOf(
  text: string,
  { characters, isSquare }: Pieces,
  sides: { min: number; max: number },
): Grid {
  const known = (typed: string): string =>
    [...characters].find((each) => each.toLowerCase() === typed.toLowerCase()) ?? EMPTY;
  const rows = rowsOf(text).map((row) => [...row].map(known).join(''));
  const side = (length: number): number => Math.max(sides.min, Math.min(length, sides.max));
  const columns = side(rows[0]?.length ?? 0);
  return resized(rows, columns, isSquare ? columns : side(rows.length));
}

export function resized(grid: Grid, columns: number, rows: number): Grid {
  const rowAt = (_: unknown, y: number): string => (grid[y] ?? '').slice(0, columns);
  return Array.from({ length: rows }, rowAt).map((row) => row.padEnd(columns, EMPTY));
}

/** A grid with what earlier, larger sizes of it had beyond its edges. */
export function uncropped(grid: Grid, earlier: Grid, { unique = '' }: Pieces): Grid {
  const placed = [...unique].filter((piece) => grid.some((row) => row.includes(piece)));
  const beyond = placed.reduce(erased, earlier);
  return Array.from({ length: Math.max(grid.length, beyond.length) }, (_, y) => {
    const row = grid[y] ?? '';
    return row + (beyond[y] ?? '').slice(row.length);
  });
}

export function painted(grid: Grid, { x, y }: Cell, piece: string, { unique }: Pieces): Grid {
  const rest = unique?.includes(piece) ? erased(grid, piece) : grid;
  return rest.with(y, [...rest[y]].with(x, piece).join(''));
}

/** With both ends. A fast pointer is reported only every few cells. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

function erased(grid: Grid, piece: string): Grid {
  return grid.map((row) => row.replaceAll(piece, EMPTY));
}
