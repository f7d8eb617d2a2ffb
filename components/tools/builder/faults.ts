import { gradingOf } from '../../features/assignment/index.js';
import type { PageError } from '../../platform/index.js';
import { GRIDS, type Embed } from '../site-page/index.js';
import type { Fault, Labels } from './context.js';
import { formOf } from './draft.js';
import { labelOf } from './fields.js';
import { isOfRecord } from './preview.js';
import { fieldsOf, type Form } from './purposes.js';
import { definitionOf, read } from './reading.js';
import type { Key, Translate } from './texts.js';

/** What a form needs and lacks. An element would accept these, but not be what the author is making. */
export function gapsIn({ required }: Form, { tag, values }: Embed, t: Translate): Fault[] {
  const keys: Partial<Record<string, string>> = {
    answer: `needAnswer.${tag}`,
    replay: 'needRecord',
  };
  const keyOf = (field: string): Key =>
    (keys[field] ?? (GRIDS.includes(field) ? 'needGrid' : 'needLimit')) as Key;
  return required
    .filter((field) => Number(values[field] ?? 0) === 0)
    .map((field) => ({ field, message: t(keyOf(field)) }));
}

/** Without a goal there is no task, and no grade. */
export function goalFaults(embed: Embed, t: Translate): Fault[] {
  const { game, rules, inForce } = read(embed);
  const least = gradingOf(definitionOf(game)).perfectScore?.(rules) ?? 0;
  if (Number(inForce.goal) < least) return [{ field: 'goal', message: t('goalTooLow', { least }) }];
  return embed.values.goal ? [] : [{ field: 'goal', message: t('needGoal') }];
}

/** An element's message names attributes: first the one at fault, and then any that it clashes with. */
export function faultOf(labels: Labels, error: PageError & { option?: string | undefined }): Fault {
  const fields = fieldsOf(formOf(labels.draft));
  const label = (name: string): string =>
    fields.includes(name) ? `“${labelOf(labels, name)}”` : name;
  const names = [isOfRecord(error) ? 'replay' : error.message.split(/[^\w-]/)[0], error.option];
  return {
    field: names.find((name) => name && fields.includes(name)),
    message: error.message
      .replace(/^([\w-]+)=?/, (whole, name) => label(name) + (whole === name ? '' : ' '))
      .replace(/(?<=go with |check |crowded for )[\w-]+/, label),
  };
}
