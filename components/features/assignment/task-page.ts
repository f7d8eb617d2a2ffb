/** Reads the task that a page sets, if it sets one. */
import { attempt } from '../../../games/core/errors.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Tag } from '../../element/feature.js';
import type { Definition, Mode } from '../../model/definition.js';
import { setupOf } from '../../model/modes.js';
import type { Page } from '../../model/page.js';
import { identityOf, modeNamed, rulesOf, type Setup } from '../../model/setup.js';
import { launch } from '../../platform/storage/student.js';
import { checkGoal, taskIsToWin } from './grade.js';
import { defineTask, laterSeed, type Task } from './task.js';

/** Marks a game that is only a part of another element's task. */
export const UNGRADED = 'data-recess-ungraded';

export const GOAL = { type: 'whole', min: 1, max: 1_000_000_000, default: undefined } as const;

export interface TaskPage extends Page {
  /** There is none while any attribute is in error. */
  readonly task?: Task | undefined;
  readonly goal?: number | undefined;
}

export function readTask<G extends GameTypes>(
  page: Page,
  { definition, element, errors }: Tag<G>,
): TaskPage {
  const asked = page.settings.goal as number | undefined;
  const mode = modeNamed(definition, page.settings.mode);
  const rules = (): G['options'] => rulesOf(definition, mode ? setupOf(mode) : page.setup);
  const goal = asked && attempt(errors, () => (checkGoal(definition, rules()), asked));
  const settings = { ...page.settings, hints: page.settings.hints && !asked, goal };
  const isToWin = !settings.hints && taskIsToWin(definition, rules());
  // A task is for one person: to reach a goal, or without hints to win a game that is there to be won.
  const isTask =
    (goal || isToWin) &&
    errors.length === 0 &&
    !(
      settings.demo ||
      page.isReplayOnly ||
      page.setup.players > 1 ||
      element?.hasAttribute(UNGRADED)
    );
  const task = isTask ? taskOf(definition, page.setup, mode, goal) : undefined;
  const read = {
    ...page,
    settings,
    task,
    goal,
    // A link opens no other mode beside a goal.
    mode: asked ? page.mode && (page.settings.mode as string | undefined) : page.mode,
    isPrivate: !!goal,
    identity: [...page.identity, task?.id],
  };
  if (!task || launch().mode !== 'preview') return read;
  // A preview must not show the game of a task that is yet to be played.
  const setup = { ...page.setup, seed: laterSeed(page.setup.seed ?? '', 'practice') };
  return { ...read, setup, isStandIn: true, mode: undefined };
}

function taskOf<G extends GameTypes>(
  definition: Definition<G>,
  own: Setup,
  mode: Mode<G> | undefined,
  goal: number | undefined,
): Task {
  const { options, seed, level } = own;
  const embed = definition.rules.id;
  return defineTask(
    { embed, ...options, seed, level, mode: mode?.name, goal, hints: 'off' },
    [embed, mode?.name ?? identityOf(definition, own)],
    goal,
  );
}
