import { badOption, GameError } from '../../core/errors.js';
import { resolveOptions, type Seed } from '../../core/options.js';
import { readBoard } from '../board.js';
import { configuration } from '../options.js';
import type { LinesMove, LinesOptions } from '../types.js';
import { Search } from './search.js';
import { finish, type Job } from './work.js';

export type Solution =
  /** No solution has fewer moves. */
  | { status: 'solved'; moves: LinesMove[] }
  /** It is proved that there is none, or none within the option `moves`. */
  | { status: 'impossible' }
  /** The budget of work ran out. */
  | { status: 'unknown' };

/** What `lines.start` takes. A seed makes no difference to a puzzle. */
export type PuzzleOptions = Partial<LinesOptions> & { seed?: Seed };

/** The slices of work after which the solver gives up. Not a time, so every machine agrees. */
const BUDGET = 3000;

/** Throws a `GameError` on a bad option, or if the options are not a puzzle's. */
export function solve(options: PuzzleOptions): Solution {
  return finish(solving(options));
}

/**
 * `solve` in slices of about a millisecond, for a page that must stay responsive. Bad options
 * throw at once. For a game in progress, pass its present board and the moves that it has left.
 */
export function solving(input: PuzzleOptions): Job<Solution> {
  if (typeof input !== 'object' || !input) throw badOption('options', input, 'an object');
  const { seed, ...given } = input;
  const options = resolveOptions(configuration, given);
  const { board, spawn, moves } = options;
  if (!board) {
    throw new GameError('bad-option', 'board is missing: only a puzzle can be solved.', 'board');
  }
  if (spawn > 0) throw badOption('spawn', spawn, '0, since only a puzzle can be solved');
  return withinBudget(new Search(options).shortest(readBoard(board), moves || Infinity));
}

function* withinBudget(search: Job<LinesMove[] | null>): Job<Solution> {
  for (let slice = 0; slice < BUDGET; slice++) {
    const { done, value: moves } = search.next();
    if (done) return moves ? { status: 'solved', moves } : { status: 'impossible' };
    yield;
  }
  return { status: 'unknown' };
}
