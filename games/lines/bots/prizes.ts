import { DIRECTIONS, FREE } from '../board.js';
import { COLORS, type Position } from './position.js';

/** A prize is a long line or a cross: 1, 2, … balls more than a line, all cleared by one move. */
export const PRIZE_SIZES = 8;
const NEVER = 99;

interface PrizeFinder {
  clear(): void;
  /** Looks for prizes whose last ball goes here, with `detour` moves to open a way to the cell. */
  tryCell(cell: number, color: number, detour: number): void;
  /** The fewest moves, before the last, to a prize of `prize + 1` spare balls at a tried cell. */
  movesTo(color: number, prize: number): number;
}

/** Counts a move to fill each gap, and another to lift each ball that is in the way. */
export function createPrizeFinder({ line, down, cells }: Position): PrizeFinder {
  /** The most balls that can lie on one side of the last cell without being a line already. */
  const arm = line - 1;
  const most = arm + PRIZE_SIZES;
  const steps = DIRECTIONS.map(({ dx, dy }) => dy * down + dx);
  const fewest = new Uint8Array(COLORS * PRIZE_SIZES);
  // Each holds the moves that it takes to have 0, 1, 2, … balls beside the last cell.
  const ahead = new Uint8Array(line);
  const behind = new Uint8Array(line);
  const together = new Uint8Array(most + 1);

  /** Fills in the moves for one side, and answers how many balls fit there. */
  const walk = (moves: Uint8Array, cell: number, step: number, color: number): number => {
    for (let balls = 0; balls < arm; balls++) {
      const found = cells[(cell += step)];
      if (!(found < COLORS)) return balls;
      moves[balls + 1] = moves[balls] + +(found !== color) * (found === FREE ? 1 : 2);
    }
    return arm;
  };

  return {
    clear: () => void fewest.fill(NEVER),
    movesTo: (color, prize) => fewest[color * PRIZE_SIZES + prize],

    tryCell(cell, color, detour): void {
      together.fill(NEVER);
      together[0] = detour;
      for (const step of steps) {
        const front = walk(ahead, cell, step, color);
        const back = walk(behind, cell, -step, color);
        // A knapsack: each direction adds a line or nothing. Going down uses it only once.
        for (let others = most - arm; others >= 0; others--) {
          if (together[others] === NEVER) continue;
          for (let before = 0; before <= front; before++) {
            for (let after = arm - before; after <= back; after++) {
              const balls = others + before + after;
              if (balls > most) break;
              const moves = together[others] + ahead[before] + behind[after];
              together[balls] = Math.min(together[balls], moves);
            }
          }
        }
      }
      for (let prize = 0; prize < PRIZE_SIZES; prize++) {
        const at = color * PRIZE_SIZES + prize;
        fewest[at] = Math.min(fewest[at], together[line + prize]);
      }
    },
  };
}
