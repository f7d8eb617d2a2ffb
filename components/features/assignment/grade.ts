/** Grades run from 0 to 1, and 1 is a pass. The games, the lab and the grading page all grade here. */
import { GameError } from '../../../games/core/errors.js';
import type { GameTypes, Outcome } from '../../../games/core/rules.js';
import { givenTo, type ElementDefinition } from '../../element/feature.js';
import type { Definition } from '../../model/definition.js';

export const ASSIGNMENT = 'assignment';

/** What a game tells of grading it. */
export interface Grading<G extends GameTypes> {
  /** Whether only a win passes under these rules, as in a puzzle. Such a game takes no `goal`. */
  isToWin?(options: G['options']): boolean;
  /** Whether its end shows what the seed hid, so that each attempt needs another seed. */
  readonly endShowsSecrets?: boolean;
  /** The score of a game without a single slip, if the rules give one. */
  perfectScore?(options: G['options']): number;
}

export function gradingOf<G extends GameTypes>(definition: Definition<G>): Grading<G> {
  return givenTo(definition as ElementDefinition<G>, ASSIGNMENT) ?? {};
}

export function taskIsToWin<G extends GameTypes>(
  definition: Definition<G>,
  options: G['options'],
): boolean {
  return !!gradingOf(definition).isToWin?.(options);
}

/** One person's game as it stands, as player 0. */
export interface GradedGame<G extends GameTypes> {
  readonly options: G['options'];
  readonly outcome: Outcome | null;
  readonly score: number;
  readonly assisted: boolean;
}

/** `null` where there is no task: no goal, and no game that is there to be won. */
export function gradeOfGame<G extends GameTypes>(
  definition: Definition<G>,
  { options, outcome, score, assisted }: GradedGame<G>,
  goal: number | undefined,
): number | null {
  const won = !!outcome?.winners.includes(0);
  if (taskIsToWin(definition, options)) return Number(won && !assisted);
  if (goal === undefined) return null;
  return assisted || (definition.lowerIsBetter && !won) ? 0 : gradeOfScore(definition, score, goal);
}

export function gradeOfScore(
  { lowerIsBetter }: { readonly lowerIsBetter?: boolean },
  score: number,
  goal: number,
): number {
  return Math.min(1, lowerIsBetter ? goal / score : score / goal);
}

/** Rounded down, so that only a pass shows as 100. */
export function percentOf(grade: number): number {
  // 0.29 * 100 is a hair under 29.
  return Math.floor(Number((grade * 100).toPrecision(12)));
}

/** Throws a `GameError` if a game under these rules can have no goal. */
export function checkGoal<G extends GameTypes>(
  definition: Definition<G>,
  options: G['options'],
): void {
  if (!taskIsToWin(definition, options)) return;
  const message = 'goal cannot go with a puzzle or a duel, where the task is to win: remove it.';
  throw new GameError('bad-option', message, 'goal');
}
