import type { Random } from '../../core/random.js';
import { FREE } from '../board.js';
import { Features } from './features.js';
import type { Network } from './network.js';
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

/** The expert: the network judges a shortlist, and the closest rivals are played one move on. */
export class Search {
  readonly #position: Position;
  readonly #shortlist: Shortlist;
  readonly #network: Network;
  readonly #features: Features;
  readonly #colors: number;

  constructor(position: Position, shortlist: Shortlist, network: Network, colors: number) {
    this.#position = position;
    this.#shortlist = shortlist;
    this.#network = network;
    this.#features = new Features(position);
    this.#colors = colors;
  }

  choose(coming: Coming[], random: Random): Candidate {
    const position = this.#position;
    const { mark, field, totals } = position;
    let evaluations = Math.floor(BUDGET / (field.length + this.#features.read(0).traitCount));
    const affords = (cost: number): boolean => (evaluations -= cost) >= 0;
    // Few balls offer few ideas.
    const balls = field.length - totals[FREE];
    const width = Math.min(WIDTH, balls + 3, Math.ceil(evaluations / 2));
    evaluations -= LISTING + width;
    let rivals = within(this.rank(width, coming).slice(0, RIVALS), MARGIN * 2);
    // After a line, the same balls are still to come, so the reply needs no guess.
    for (const rival of rivals) {
      if (!rival.clears || rivals.length === 1 || !affords(LISTING + REPLIES)) continue;
      position.move(rival.from, rival.to);
      rival.value = this.#reply(REPLIES, coming) ?? rival.value;
      position.rewind(mark);
    }
    rivals = within(rivals, MARGIN);
    for (let guesses = 1; totals[FREE] < CALM * field.length; guesses++) {
      const open = rivals.filter(({ clears }) => !clears);
      if (open.length < 2 || !affords(open.length * (LISTING + GUESSED_REPLIES))) break;
      this.#guess(open, coming, random, 1 / (TRUST + guesses));
      // The more is known, the closer a rival must be to stay in the race.
      rivals = within(rivals, (MARGIN * 4) / (4 + guesses));
    }
    return rivals[0];
  }

  /** Evaluates the first moves of the shortlist, and sorts them, best first. */
  rank(count: number, coming: Coming[]): Ranked[] {
    const position = this.#position;
    const { mark, totals } = position;
    const ranked: Ranked[] = [];
    for (const { from, to, gain } of this.#shortlist.best(count, coming)) {
      const clears = position.move(from, to);
      const pending = clears ? 0 : position.land(coming);
      const features = this.#features.read(pending);
      const value = totals[FREE] > pending ? this.#network.evaluate(features, this.#colors) : LOST;
      position.rewind(mark);
      ranked.push({ from, to, gain, value, clears });
    }
    return ranked.sort((a, b) => a.value - b.value);
  }

  /** Tries the rivals on one guess at the balls after next, and moves each value toward the result. */
  #guess(rivals: Ranked[], coming: Coming[], random: Random, share: number): void {
    const position = this.#position;
    const { mark, cells } = position;
    // All rivals meet the same balls, as far as their cells are free.
    const order = random.shuffled(position.field);
    const colors = coming.map(() => 1 + random.below(this.#colors));
    const surprises = rivals.map(({ from, to, value }) => {
      position.move(from, to);
      position.land(coming);
      const free = order.filter((cell) => cells[cell] === FREE);
      // A ball that was covered or not shown lands on a guessed cell, too.
      const missed = coming.filter(({ cell }) => cell === null || cell === to);
      position.land(
        missed.map(({ color }) => ({
          color: color || 1 + random.below(this.#colors),
          cell: free.pop() ?? null,
        })),
      );
      const guessed = colors.map((color, index) => ({ color, cell: free[index] ?? null }));
      const surprise = (this.#reply(GUESSED_REPLIES, guessed) ?? value) - value;
      position.rewind(mark);
      return surprise;
    });
    // What all of them gain or lose is the luck of the guess, and says nothing about the moves.
    const luck = surprises.reduce((sum, surprise) => sum + surprise) / rivals.length;
    rivals.forEach((rival, index) => (rival.value += (surprises[index] - luck) * share));
  }

  /** The board's value by its best move; undefined if it is full or empty. */
  #reply(count: number, coming: Coming[]): number | undefined {
    const { field, totals } = this.#position;
    const [best] = this.rank(count, coming);
    const balls = 81 * (1 - totals[FREE] / field.length);
    return best && (1 - DISCOUNT) * balls + DISCOUNT * best.value;
  }
}

/** Sorts the moves, best first, and keeps those near the best. */
function within(moves: Ranked[], margin: number): Ranked[] {
  moves.sort((a, b) => a.value - b.value);
  return moves.filter(({ value }) => value <= moves[0].value + margin);
}
