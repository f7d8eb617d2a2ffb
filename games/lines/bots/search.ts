import type { Random } from '../../core/random.js';
import { FREE } from '../board.js';
import { createReader } from './features.js';
import { evaluate } from './network.js';
import { UNKNOWN } from './position.js';
import type { Coming, Position } from './position.js';
import type { Candidate, Shortlist } from './shortlist.js';

/** The value of a full board: worse than any other. */
export const LOST = 100;
/** A board's value is its number of balls blended with this much of the next board's value. */
export const DISCOUNT = 0.965;

/** The work allowed for one move, in cells and traits read. A classic board has about 200. */
const BUDGET = 21_000;
/** A shortlist takes as long as this many evaluations. */
const LISTING = 3;
/** How many moves are evaluated: first moves, replies to real balls and replies to guessed ones. */
const WIDTH = 32;
const REPLIES = 12;
const GUESSED_REPLIES = 4;
/** How many first moves get a second look, if their value is within the margin of the best. */
const RIVALS = 5;
const MARGIN = 0.8;
/** With this share of the cells free, there is no danger that would repay guessing. */
const CALM = 0.62;
/** The first evaluation counts as much as this many guesses. */
const TRUST = 2;

interface Ranked extends Candidate {
  value: number;
  clears: boolean;
}

export interface Search {
  /** Evaluates the first moves of the shortlist, and sorts them, best first. */
  rank(count: number, coming: Coming[]): Ranked[];
  choose(coming: Coming[], random: Random): Candidate;
}

/** The expert: the network judges a shortlist, and the closest rivals are played one move on. */
export function createSearch(
  position: Position,
  shortlist: Shortlist,
  weights: Float64Array,
  colors: number,
): Search {
  const { cells, field, totals, attempt, move, land } = position;
  const read = createReader(position);

  const rank: Search['rank'] = (count, coming) => {
    const ranked = shortlist(count, coming).map(({ from, to, gain }) =>
      attempt(() => {
        const clears = move(from, to);
        const pending = clears ? 0 : land(coming);
        const value = totals[FREE] > pending ? evaluate(weights, read(pending), colors) : LOST;
        return { from, to, gain, value, clears };
      }),
    );
    return within(ranked, Infinity);
  };

  /** The board's value by its best move; undefined if it is full or empty. */
  const reply = (count: number, coming: Coming[]): number | undefined => {
    const [best] = rank(count, coming);
    const balls = 81 * (1 - totals[FREE] / field.length);
    return best && (1 - DISCOUNT) * balls + DISCOUNT * best.value;
  };

  /** Tries the rivals on one guess at the balls after next, and moves each value toward the result. */
  const guess = (rivals: Ranked[], coming: Coming[], random: Random, share: number): void => {
    // All rivals meet the same balls, as far as their cells are free.
    const order = random.shuffled(field);
    const anyColor = (): number => 1 + random.below(colors);
    const later = coming.map(anyColor);
    const surprises = rivals.map(({ from, to, value }) =>
      attempt(() => {
        move(from, to);
        land(coming);
        const free = order.filter((cell) => cells[cell] === FREE);
        const anywhere = (color: number): Coming => ({
          cell: free.pop() ?? UNKNOWN,
          color: color || anyColor(),
        });
        const guessed = later.map(anywhere);
        // A ball that was covered or not shown lands on a guessed cell, too.
        land(
          coming
            .filter(({ cell }) => cell === UNKNOWN || cell === to)
            .map(({ color }) => anywhere(color)),
        );
        return (reply(GUESSED_REPLIES, guessed) ?? value) - value;
      }),
    );
    // What all of them gain or lose is the luck of the guess, and says nothing about the moves.
    const luck = surprises.reduce((sum, surprise) => sum + surprise) / rivals.length;
    rivals.forEach((rival, index) => (rival.value += (surprises[index] - luck) * share));
  };

  const choose: Search['choose'] = (coming, random) => {
    let evaluations = BUDGET / (field.length + read(0).traitCount);
    const affords = (cost: number): boolean => (evaluations -= cost) >= 0;
    // Few balls offer few ideas.
    const width = Math.min(WIDTH, field.length - totals[FREE] + 3, Math.ceil(evaluations / 2));
    evaluations -= LISTING + width;
    let rivals = within(rank(width, coming).slice(0, RIVALS), MARGIN * 2);
    // After a line, the same balls are still to come, so the reply needs no guess.
    for (const rival of rivals) {
      if (!rival.clears || rivals.length === 1 || !affords(LISTING + REPLIES)) continue;
      attempt(() => {
        move(rival.from, rival.to);
        rival.value = reply(REPLIES, coming) ?? rival.value;
      });
    }
    for (let guesses = 0; ; guesses++) {
      // The more is known, the closer a rival must be to stay in the race.
      rivals = within(rivals, (MARGIN * 4) / (4 + guesses));
      const open = rivals.filter(({ clears }) => !clears);
      const isSettled = open.length < 2 || totals[FREE] >= CALM * field.length;
      if (isSettled || !affords(open.length * (LISTING + GUESSED_REPLIES))) return rivals[0];
      guess(open, coming, random, 1 / (TRUST + guesses + 1));
    }
  };

  return { rank, choose };
}

/** Sorts the moves, best first, and keeps those near the best. */
function within(moves: Ranked[], margin: number): Ranked[] {
  moves.sort((a, b) => a.value - b.value);
  return moves.filter(({ value }) => value <= moves[0].value + margin);
}
