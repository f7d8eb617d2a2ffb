import { cellAt } from '../../core/grid.js';
import type { Random } from '../../core/random.js';
import { DIRECTIONS, FREE, readBoard, runBeyond } from '../board.js';
import { search } from '../path.js';
import type { LinesMove, LinesView } from '../types.js';

/** The easy player: any move that makes the longest run of one colour. */
export function longestRun(view: LinesView, random: Random): LinesMove {
  const board = readBoard(view.board);
  const { cells, columns } = board;
  const runAt = (cell: number, color: number): number =>
    Math.max(
      ...DIRECTIONS.map(
        ({ dx, dy }) =>
          runBeyond(board, cell, color, 0 - dx, 0 - dy) + 1 + runBeyond(board, cell, color, dx, dy),
      ),
    );
  // A run can only be shorter once the ball has left, so most moves need no closer look.
  const bounds: number[][] = [];
  let best = { from: 0, to: 0, length: 0 };
  for (const from of random.shuffled(cells.keys())) {
    const color = cells[from];
    if (color === FREE) continue;
    const bound = (bounds[color] ??= cells.map((ball, cell) => (ball ? 0 : runAt(cell, color))));
    if (bound.every((length) => length <= best.length)) continue;
    cells[from] = FREE;
    search(board, from).forEach((distance, to) => {
      const length = distance > 0 && bound[to] > best.length ? runAt(to, color) : 0;
      if (length > best.length) best = { from, to, length };
    });
    cells[from] = color;
  }
  return { from: cellAt(best.from, columns), to: cellAt(best.to, columns) };
}
