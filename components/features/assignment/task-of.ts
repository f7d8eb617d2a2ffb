import type { GameTypes } from '../../../games/core/rules.js';
import type { Definition } from '../../model/definition.js';
import { modeNamed, setupOf } from '../../model/modes.js';
import { identityOf, rulesOf, type Setup } from '../../model/setup.js';
import { defineTask, type Task } from './task.js';
import type { Settings } from '../../platform/attributes.js';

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
