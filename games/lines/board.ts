import { toGrid, type Cell, type Grid } from '../core/grid.js';

export const FREE = 0;

/** Across, down and the two diagonals: the ways a line can run. */
export const DIRECTIONS = [
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 1 },
  { dx: -1, dy: 1 },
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

/** How many balls of a colour follow a cell without a break, in steps of `dx` and `dy`. */
function runBeyond(
  { columns, cells }: Board,
  cell: number,
  color: number,
  dx: number,
  dy: number,
): number {
  for (let count = 0, x = cell % columns; ; count++) {
    x += dx;
    cell += dy * columns + dx;
    if (x < 0 || x >= columns || cell < 0 || cells[cell] !== color) return count;
  }
}

/** The cells of every finished line through one of these balls, each once, in row order. */
export function linesThrough(board: Board, balls: number[], line: number): number[] {
  const found: number[] = [];
  for (const ball of balls) {
    for (const { dx, dy } of DIRECTIONS) {
      // `0 - dx` is never -0, which would make all the arithmetic floating-point.
      const behind = runBeyond(board, ball, board.cells[ball], 0 - dx, 0 - dy);
      const ahead = runBeyond(board, ball, board.cells[ball], dx, dy);
      if (behind + 1 + ahead < line) continue;
      for (let step = -behind; step <= ahead; step++) {
        const cell = ball + step * (dy * board.columns + dx);
        if (!found.includes(cell)) found.push(cell);
      }
    }
  }
  return found.sort((a, b) => a - b);
}
