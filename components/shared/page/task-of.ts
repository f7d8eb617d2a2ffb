import type { GameTypes } from '../../../games/core/rules.js';
import type { Definition } from '../definition.js';
import { modeNamed, setupOf } from '../play/modes.js';
import { identityOf, rulesOf } from '../play/setup.js';
import type { Setup } from '../play/setup.js';
import { defineTask } from '../task/task.js';
import type { Task } from '../task/task.js';
import type { Settings } from './attributes.js';

/** A task is for one person: to reach a goal, or without hints to win a game that is there to be won. */
export function taskOf<G extends GameTypes>(
  definition: Definition<G>,
  { goal, hints, demo, replay, mode: modeName }: Settings,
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
