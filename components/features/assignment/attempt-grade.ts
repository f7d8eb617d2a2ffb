/** Which of an element's games are attempts at its task, and their grades. */
import type { GameTypes } from '../../../games/core/rules.js';
import type { Definition } from '../../model/definition.js';
import type { LocalGame } from '../../model/local-game.js';
import { hasBotPartner, isSameSetup, type Setup } from '../../model/setup.js';
import { gradeOfGame } from './grade.js';
import type { TaskPage } from './task-page.js';

/** Whether the page's task is played under this setup. */
export function isOfTask<G extends GameTypes>(
  definition: Definition<G>,
  { task, isStandIn, setup: own }: TaskPage,
  setup: Setup,
): boolean {
  if (!task || isStandIn) return false;
  return task.values.mode ? setup.mode === task.values.mode : isSameSetup(definition, setup, own);
}

/** As the game stands, or `null` if it is no attempt at the page's task. */
export function gradeOf<G extends GameTypes>(
  definition: Definition<G>,
  page: TaskPage,
  { setup, session, counts, helped }: LocalGame<G>,
): number | null {
  if (!isOfTask(definition, page, setup) || counts === false) return null;
  const { options, outcome, notes } = session;
  const assisted = hasBotPartner(definition, session) ? helped : notes.assisted;
  const score = session.score(0);
  return gradeOfGame(definition, { options, outcome, score, assisted }, page.goal);
}
