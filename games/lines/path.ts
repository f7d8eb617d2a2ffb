import { cellAt } from '../core/grid.js';
import type { Cell, Grid } from '../core/grid.js';
import { FREE, indexOf, readBoard } from './board.js';
import type { Board } from './board.js';

export const UNREACHABLE = -1;

/** Steps from `from` to every cell, in row order: 0 for itself, or `UNREACHABLE`. */
export function distancesFrom(grid: Grid, from: Cell): number[] {
  const board = readBoard(grid);
  return search(board, indexOf(board, from));
}

/** The cells that a ball would roll through, with both ends; null if it cannot get there. */
export function shortestPath(grid: Grid, from: Cell, to: Cell): Cell[] | null {
  return findPath(readBoard(grid), from, to);
}

/** `shortestPath` on the rules' own board. */
export function findPath(board: Board, from: Cell, to: Cell): Cell[] | null {
  let at = indexOf(board, to);
  const distances = search(board, indexOf(board, from), at);
  if (!(distances[at] > 0)) return null;
  const path = [at];
  // Walk back downhill, and keep the heading while that is downhill too, for few turns.
  for (let heading = 0; distances[at] > 0; path.push(at)) {
    const downhill = neighbors(board, at).filter((cell) => distances[cell] === distances[at] - 1);
    if (!downhill.includes(at + heading)) heading = downhill[0] - at;
    at += heading;
  }
  return path.reverse().map((cell) => cellAt(cell, board.columns));
}

/** Breadth-first search over free cells. It stops early once it has reached `goal`. */
export function search(board: Board, start: number, goal?: number): number[] {
  const distances = board.cells.map(() => UNREACHABLE);
  distances[start] = 0;
  const queue = [start];
  for (const cell of queue) {
    if (cell === goal) break;
    for (const next of neighbors(board, cell)) {
      if (board.cells[next] !== FREE || distances[next] !== UNREACHABLE) continue;
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
  }
  return distances;
}

function neighbors({ columns, cells }: Board, cell: number): number[] {
  const found: number[] = [];
  if (cell % columns > 0) found.push(cell - 1);
  if (cell % columns < columns - 1) found.push(cell + 1);
  if (cell >= columns) found.push(cell - columns);
  if (cell + columns < cells.length) found.push(cell + columns);
  return found;
}
