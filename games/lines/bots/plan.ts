import type { Random } from '../../core/random.js';
import { FREE } from '../board.js';
import { COLORS, UNKNOWN, type Coming, type Position } from './position.js';
import type { Candidate, Shortlist } from './shortlist.js';

/** In the shortlist's units, where finishing a line gains about 40,000. */
const CLEARED_BALL = 20_000;
const STRANDED_COLOR = 50 * CLEARED_BALL;
/** Enough to tell equal moves apart, so that a stuck player does not repeat itself for ever. */
const JITTER = 200;
/** The share of a second move's gain that counts: sooner is better. */
const DISCOUNT = 0.7;
/** First moves tried x cells x `line`. A puzzle has fewer balls, so its shortlists are quicker. */
const BUDGET = 6000;
const PUZZLE_BUDGET = 10_000;

/**
 * The expert where its network knows nothing: in puzzles, with long lines, and just before the
 * limit on moves. It takes the pair of moves that gains most in windows and cleared balls.
 */
export function plan(
  position: Position,
  shortlist: Shortlist,
  coming: Coming[],
  movesLeft: number,
  random: Random,
): Candidate {
  const { totals, line, field } = position;
  // A puzzle cannot be won once a colour is left with too few balls for a line.
  const strandingCost = coming.length === 0 && movesLeft > 2 ? STRANDED_COLOR : 0;
  const progress = (): number => {
    const stranded = totals.slice(1, COLORS).filter((total) => total > 0 && total < line);
    return totals[FREE] * CLEARED_BALL - stranded.length * strandingCost;
  };
  const unseen = coming.map(() => ({ cell: UNKNOWN, color: 0 }));
  const best = (count: number, balls: Coming[], depth: number): Candidate | undefined => {
    const before = progress();
    const moves = shortlist(count, balls);
    for (const move of moves) {
      position.attempt(() => {
        const clears = position.move(move.from, move.to);
        const pending = clears ? 0 : position.land(balls);
        move.gain += progress() - before - pending * CLEARED_BALL + random.below(JITTER);
        if (depth > 1) move.gain += DISCOUNT * (best(6, clears ? balls : unseen, 1)?.gain ?? 0);
      });
    }
    return moves.sort((a, b) => b.gain - a.gain)[0];
  };
  const width = Math.floor((coming.length > 0 ? BUDGET : PUZZLE_BUDGET) / (field.length * line));
  const depth = width > 1 ? Math.min(movesLeft, 2) : 1;
  return best(depth > 1 ? Math.min(width, 20) : 4, coming, depth) as Candidate;
}
