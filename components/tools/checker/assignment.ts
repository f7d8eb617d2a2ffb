/** Reads what was set from its tag, its link, a hand-in or a model record, as the game's element would. */
import { badOption } from '../../../games/core/errors.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { readPage } from '../../element/index.js';
import {
  checkGoal,
  GOAL,
  readCount,
  readLabel,
  taskIsToWin,
  type Count,
  type TaskPage,
} from '../../features/assignment/index.js';
import { diagramOn } from '../../features/diagrams/index.js';
import { GAMES } from '../../games.js';
import { modeNamed, rulesOf, setupOf, type Definition, type Setup } from '../../model/index.js';
import { camelCase, readAttribute, type Link } from '../../platform/index.js';
import { elementOrAddressIn, embedAt, embedOf } from '../common/index.js';
import { LAB, type Embed } from '../site-page/index.js';
import { openAnyRecord } from './check.js';
import { findRecords } from './find-records.js';
import { Refusal } from './refusal.js';

export interface Assignment {
  readonly definition: Definition<GameTypes>;
  readonly setup: Setup;
  readonly goal: number | undefined;
  readonly count: Count;
}

interface Source extends Embed {
  readonly link?: Link;
}

/** `goal` overrules the assignment's own, if it is not empty. Throws a `Refusal` or `GameError`. */
export function readAssignment(text: string, goal = ''): Assignment {
  const found = elementOrAddressIn(text);
  const source: Source = typeof found === 'string' ? inAddress(found) : embedOf(found);
  const { tag, values, link = {} } = source;
  const definition = GAMES.get(tag);
  if (!definition) throw new Refusal(tag === LAB ? 'labAssignment' : 'notAssignment');
  const given = new Map(Object.entries(values).map(([name, value]) => [camelCase(name), value]));
  const page: TaskPage = readPage(definition, given, link);
  if (page.errors.length > 0) throw new Refusal('badAssignment', { cause: page.errors[0].message });
  if (diagramOn(page)) throw new Refusal('notAssignment');
  const mode = modeNamed(definition, page.mode);
  const setup = mode ? setupOf(mode) : page.setup;
  const count = readCount(values.count);
  if (!count) throw badOption('count', values.count, 'best, first or last');
  if (!goal.trim()) return { definition, setup, count, goal: page.goal };
  // Not among the attributes: beside a goal, an element takes no rules from a challenge.
  checkGoal(definition, rulesOf(definition, setup));
  return {
    definition,
    setup,
    count,
    goal: readAttribute('goal', GOAL, goal) as number,
  };
}

/** Whether its games have grades. A record alone holds no goal. */
export function isGraded({ definition, setup, goal }: Assignment): boolean {
  return setup.players === 1 && !!(goal || taskIsToWin(definition, rulesOf(definition, setup)));
}

function inAddress(address: string): Source {
  const { embed: labelled, ...values } = readLabel(address)?.values ?? {};
  if (labelled) return { tag: labelled, values };
  const [, fragment = ''] = address.replaceAll('&amp;', '&').split('#');
  const embed = embedAt(address);
  const challenge = new URLSearchParams(fragment).get('challenge') ?? undefined;
  if (embed) return { ...embed, link: { challenge } };
  const [model] = findRecords(address);
  if (model) return inRecord(model.record);
  const [tag, mode] = fragment.split('/');
  return { tag, values: {}, link: { mode } };
}

/** An element reads a challenge as the game that its record was played under. */
function inRecord(record: string): Source {
  const [{ rules }] = openAnyRecord(record);
  return { tag: rules.id, values: {}, link: { challenge: record } };
}
