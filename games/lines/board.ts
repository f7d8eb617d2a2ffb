import { toGrid } from '../core/grid.js';
import type { Cell, Grid } from '../core/grid.js';

export const FREE = 0;

/** Across, down and the two diagonals: the ways a line can run. */
export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;

/** Here a cell is its index in `cells`. */
export interface Board {
  readonly columns: number;
  /** In row order: `FREE`, or a ball's colour. */
  readonly cells: number[];
}

export function readBoard(grid: Grid): Board {
  return { columns: grid[0].length, cells: [...grid.join('')].map((cell) => Number(cell) || FREE) };
}

export function writeBoard({ columns, cells }: Board): Grid {
  return toGrid(cells.map((color) => color || '.').join(''), columns);
}

export function indexOf({ columns }: Board, { x, y }: Cell): number {
  return y * columns + x;
}

/** The unbroken runs of a colour, one in each direction, if a ball of it stood on this cell. */
export function runsThrough({ columns, cells }: Board, cell: number, color: number): number[][] {
  return DIRECTIONS.map(([dx, dy]) => {
    const run = [cell];
    for (let sign = -1; sign <= 1; sign += 2) {
      const step = sign * (dy * columns + dx);
      let x = (cell % columns) + sign * dx;
      for (let at = cell + step; x >= 0 && x < columns && cells[at] === color; at += step) {
        run.push(at);
        x += sign * dx;
      }
    }
    return run;
  });
}

/** The cells of every finished line through one of these balls, each once, in row order. */
export function linesThrough(board: Board, balls: number[], line: number): number[] {
  const found = new Set<number>();
  for (const ball of balls) {
    for (const run of runsThrough(board, ball, board.cells[ball])) {
      if (run.length >= line) run.forEach((cell) => found.add(cell));
    }
  }
  return [...found].sort((a, b) => a - b);
}
