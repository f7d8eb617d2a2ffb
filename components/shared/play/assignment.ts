/** Whether a game's tag sets a task, and which of its games are attempts at it. */
import type { GameTypes } from '../../../games/core/rules.js';
import type { Definition } from '../definition.js';
import type { PageOptions } from '../page/page-options.js';
import { defineTask } from '../task/task.js';
import type { Task } from '../task/task.js';
import { gradeOfGame } from './grade.js';
import type { LocalGame } from './local-game.js';
import { modeNamed, setupOf } from './modes.js';
import { DAILY, identityOf, isSameSetup, rulesOf } from './setup.js';
import type { Setup } from './setup.js';

/** A task is for one person: to reach a goal, or without hints to win a game that is there to be won. */
export function taskOf<G extends GameTypes>(
  definition: Definition<G>,
  { goal, hints, demo, replay, mode: modeName }: PageOptions['settings'],
  own: Setup,
): Task | undefined {
  const mode = modeNamed(definition, modeName);
  const setup = mode ? setupOf(definition, mode) : own;
  const isToWin = !hints && definition.taskIsToWin?.(rulesOf(definition, setup));
  if (demo || replay || own.players > 1 || !(goal || isToWin)) return undefined;
  const { options, seed, level } = own;
  const embed = definition.rules.id;
  return defineTask(
    { embed, ...options, seed, level, mode: mode?.name, goal, hints: 'off' },
    [embed, mode?.name ?? identityOf(definition, own)],
    goal,
  );
}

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
