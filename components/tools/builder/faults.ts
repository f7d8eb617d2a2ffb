import { gradingOf } from '../../features/assignment/index.js';
import type { PageError } from '../../platform/index.js';
import { GRIDS, type Embed } from '../site-page/index.js';
import type { Fault } from './context.js';
import { fieldsOf, type Form } from './purposes.js';
import { definitionOf, read } from './reading.js';
import type { Key, Translate } from './texts.js';

/** What a form needs and lacks. An element would accept these, but not be what the author is making. */
export function gapsIn({ required }: Form, { tag, values }: Embed, t: Translate): Fault[] {
  const keyOf = (field: string): Key =>
    field === 'answer'
      ? (`needAnswer.${tag}` as Key)
      : GRIDS.includes(field)
        ? 'needGrid'
        : 'needLimit';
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

/** An element's message begins with the attribute at fault, unless that is a record. */
export function faultOf(form: Form, { code, message }: PageError): Fault {
  const [word] = /record|wrong-game/.test(code) ? ['replay'] : message.split(/[^\w-]/);
  return { field: fieldsOf(form).find((name) => name === word), message };
}
