import type { Random } from '../../core/random.js';
import { FREE, readBoard, runsThrough } from '../board.js';
import { search } from '../path.js';
import type { LinesView } from '../types.js';

/** The move that makes the longest run of one colour. */
export function longestRun(view: LinesView, random: Random): number[] {
  const board = readBoard(view.board);
  let best: number[][] = [];
  let longest = 0;
  board.cells.forEach((color, from) => {
    if (color === FREE) return;
    board.cells[from] = FREE;
    search(board, from).forEach((distance, to) => {
      if (distance <= 0) return;
      const length = Math.max(...runsThrough(board, to, color).map((run) => run.length));
      if (length > longest) [longest, best] = [length, []];
      if (length === longest) best.push([from, to]);
    });
    board.cells[from] = color;
  });
  return random.pick(best);
}
