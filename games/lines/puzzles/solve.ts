import { badOption, GameError } from '../../core/errors.js';
import { finish, type Job } from '../../core/job.js';
import { resolveOptions, type Seed } from '../../core/options.js';
import { readBoard } from '../board.js';
import { configuration, isPuzzle } from '../options.js';
import type { LinesMove, LinesOptions, LinesView } from '../types.js';
import { Search } from './search.js';

export type Solution =
  /** No solution has fewer moves. */
  | { status: 'solved'; moves: LinesMove[] }
  /** It is proved that there is none, or none within the option `moves`. */
  | { status: 'impossible' }
  /** The budget of work ran out. */
  | { status: 'unknown' };

/** What `lines.start` takes. A seed makes no difference to a puzzle. */
type PuzzleOptions = Partial<LinesOptions> & { seed?: Seed };

/** The slices of work after which the solver gives up. Not a time, so every machine agrees. */
const BUDGET = 3000;

/** Throws a `GameError` on a bad option, or if the options are not a puzzle's. */
export function solve(options: PuzzleOptions): Solution {
  return finish(solving(options));
}

/**
 * `solve` in slices of about a millisecond, for a page that must stay responsive. Bad options
 * throw at once.
 */
export function solving(input: PuzzleOptions, budget = BUDGET): Job<Solution> {
  if (typeof input !== 'object' || !input) throw badOption('options', input, 'an object');
  const { seed, ...given } = input;
  const options = resolveOptions(configuration, given);
  const { board, spawn, moves } = options;
  if (!board) {
    throw new GameError('bad-option', 'board is missing: only a puzzle can be solved.', 'board');
  }
  if (spawn > 0) throw badOption('spawn', spawn, '0, since only a puzzle can be solved');
  return withinBudget(new Search(options).shortest(readBoard(board), moves || Infinity), budget);
}

/** The puzzle that is left of a game, if it is one. */
export function puzzleLeft({ rules, board, moves }: LinesView): PuzzleOptions | undefined {
  if (!isPuzzle(rules)) return undefined;
  return { ...rules, board, moves: rules.moves && rules.moves - moves };
}

function* withinBudget(search: Job<LinesMove[] | null>, budget: number): Job<Solution> {
  for (let slice = 0; slice < budget; slice++) {
    const { done, value: moves } = search.next();
    if (done) return moves ? { status: 'solved', moves } : { status: 'impossible' };
    yield;
  }
  return { status: 'unknown' };
}
