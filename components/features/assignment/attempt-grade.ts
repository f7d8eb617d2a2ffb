/** Which of an element's games are attempts at its task, and their grades. */
import type { GameTypes } from '../../../games/core/rules.js';
import type { Definition } from '../../model/definition.js';
import type { PageOptions } from '../../element/read-page.js';
import { gradeOfGame } from './grade.js';
import type { LocalGame } from '../../model/local-game.js';
import { DAILY, isSameSetup, type Setup } from '../../model/setup.js';

/** Whether the page's task is played under this setup. */
export function isOfTask<G extends GameTypes>(
  definition: Definition<G>,
  { task, isChallenge, setup: own }: PageOptions,
  setup: Setup,
): boolean {
  if (!task || isChallenge) return false;
  return task.values.mode ? setup.mode === task.values.mode : isSameSetup(definition, setup, own);
}

/** As the game stands, or `null` if it is no attempt at the page's task. */
export function gradeOf<G extends GameTypes>(
  definition: Definition<G>,
  page: PageOptions,
  { setup, session, counts, helped }: LocalGame<G>,
): number | null {
  if (!isOfTask(definition, page, setup) || (setup.mode === DAILY && !counts)) return null;
  const { options, outcome, notes } = session;
  const assisted = definition.hasBotPartner?.(options, notes) ? helped : notes.assisted;
  const score = session.score(0);
  return gradeOfGame(definition, { options, outcome, score, assisted }, page.settings.goal);
}
