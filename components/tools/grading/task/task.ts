/** Reads what was set, as the game's element or the lab would. */
import { badOption } from '../../../../games/core/errors.js';
import type { GameTypes } from '../../../../games/core/rules.js';
import { readPage, type ElementDefinition } from '../../../element/index.js';
import {
  readCount,
  taskIsToWin,
  type Count,
  type TaskPage,
} from '../../../features/assignment/index.js';
import { diagramOn } from '../../../features/diagrams/index.js';
import { GAMES } from '../../../games.js';
import { modeNamed, rulesOf, setupOf, type Setup } from '../../../model/index.js';
import { camelCase, slipsAmong, type PageError } from '../../../platform/index.js';
import {
  ATTRIBUTES as LAB_ATTRIBUTES,
  readLabOptions,
  type Exercise,
} from '../../bot-lab/engine/index.js';
import { LAB, type Embed } from '../../site-page/index.js';

interface Terms {
  readonly definition: ElementDefinition;
  readonly options: GameTypes['options'];
  readonly goal: number | undefined;
  /** Whether it has a goal, or is there to be won. */
  readonly isGraded: boolean;
  /** Nothing is graded while there are any. */
  readonly errors: readonly PageError[];
}

/** A game to play, or a bot to write. `forTwo` is what its tournament plays. */
type Kind =
  { setup: Setup; exercise?: undefined } | { exercise: Exercise; forTwo: Exercise | undefined };
export type Task = Terms & Kind & { readonly count: Count };
export type GameTask = Extract<Task, { setup: Setup }>;
export type BotTask = Extract<Task, { exercise: Exercise }>;

/** Bots are measured on `secretSeed`, not on their task's. `undefined` if it is no game and no lab. */
export function readTask({ tag, values }: Embed, secretSeed: string): Task | undefined {
  const given = new Map(Object.entries(values).map(([name, value]) => [camelCase(name), value]));
  const terms = tag === LAB ? labTerms(given.set('seed', secretSeed)) : gameTerms(tag, given);
  const count = readCount(values.count);
  const errors = count ? [] : [badOption('count', values.count, 'best, first or last')];
  return terms && { ...terms, count: count ?? 'best', errors: [...terms.errors, ...errors] };
}

function gameTerms(tag: string, given: Map<string, string>): (Terms & Kind) | undefined {
  const definition = GAMES.get(tag);
  const page: TaskPage | undefined = definition && readPage(definition, given);
  if (!definition || !page || diagramOn(page)) return undefined;
  const { goal, errors } = page;
  const mode = modeNamed(definition, page.settings.mode);
  const setup = mode ? setupOf(mode) : page.setup;
  const options = rulesOf(definition, setup);
  const isGraded = setup.players === 1 && !!(goal || taskIsToWin(definition, options));
  return { definition, options, goal, isGraded, errors, setup };
}

function labTerms(given: Map<string, string>): Terms & Kind {
  const known = new Map([...given].filter(([name]) => LAB_ATTRIBUTES.includes(name)));
  const { exercise, errors } = readLabOptions(known, slipsAmong(given.keys(), LAB_ATTRIBUTES));
  const { subject, options, goal, isGraded } = exercise;
  const definition = GAMES.get(subject.rules.id) as ElementDefinition;
  const forTwo =
    subject.forTwo &&
    readLabOptions(new Map([...known, ...Object.entries(subject.forTwo)])).exercise;
  return { definition, options, goal, isGraded, errors, exercise, forTwo };
}
