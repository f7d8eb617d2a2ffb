import { cellAt, type Cell, type Grid } from '../core/grid.js';
import { FREE, indexOf, readBoard, type Board } from './board.js';

export const UNREACHABLE = -1;
const SIDES = 4;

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
  const path = [cellAt(at, board.columns)];
  // Walk back downhill, and keep the heading while that is downhill too, for few turns.
  for (let side = 0; distances[at] > 0;) {
    while (distances[neighbor(board, at, side)] !== distances[at] - 1) side = (side + 1) % SIDES;
    at = neighbor(board, at, side);
    path.push(cellAt(at, board.columns));
  }
  return path.reverse();
}

/** Breadth-first search over free cells. It stops early once it has reached `goal`. */
function search(board: Board, start: number, goal: number = -1): number[] {
  const distances = Array<number>(board.cells.length).fill(UNREACHABLE);
  distances[start] = 0;
  const queue = [start];
  for (let done = 0; done < queue.length; done++) {
    const cell = queue[done];
    for (let side = 0; side < SIDES; side++) {
      const next = neighbor(board, cell, side);
      if (board.cells[next] !== FREE || distances[next] !== UNREACHABLE) continue;
      distances[next] = distances[cell] + 1;
      if (next === goal) return distances;
      queue.push(next);
    }
  }
  return distances;
}

/** The cell to the left, to the right, above or below; at the edge, the cell itself. */
function neighbor({ columns, cells }: Board, cell: number, side: number): number {
  if (side === 0) return cell % columns > 0 ? cell - 1 : cell;
  if (side === 1) return cell % columns < columns - 1 ? cell + 1 : cell;
  if (side === 2) return cell >= columns ? cell - columns : cell;
  return cell + columns < cells.length ? cell + columns : cell;
}
