import type { Cell } from '../../games/core/grid.js';
import type { Ball, LinesView } from '../../games/lines/types.js';

/** 0 for a free cell. */
export function colorAt({ board }: LinesView, { x, y }: Cell): number {
  return Number(board[y][x]) || 0;
}

/** The next balls that the board shows. */
export function smallBalls({ next }: LinesView): Ball[] {
  return next.filter((ball): ball is Ball => ball.x !== null);
}
