/** A task's fields, made from what its game says that each attribute may be. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { COUNT } from '../../../features/assignment/index.js';
import { GAMES } from '../../../games.js';
import { kebabCase, type Attribute } from '../../../platform/index.js';
import { checkField, inputOf, selectField } from '../../../ui/index.js';
import { SETTINGS, SUBJECTS, subjectOf } from '../../bot-lab/engine/index.js';
import { without, type Embed } from '../../site-page/index.js';
import type { Wording } from '../wording.js';
import { usualEmbed } from './sources.js';
import type { Task } from './task.js';

const OWN_LABELS = ['seed', 'games', 'goal', 'count'] as const;

export function renderForm(
  embed: Embed,
  task: Task,
  wording: Wording,
  change: (embed: Embed) => void,
): TemplateResult {
  const { t, game } = wording;
  const { definition, exercise, options } = task;
  const { id, options: rules } = definition.rules;
  const kinds: Record<string, Attribute> = {
    ...definition.attributes,
    games: SETTINGS.games,
    count: COUNT,
  };
  const inForce: Record<string, unknown> = { ...options, games: exercise?.seeds.length };
  const field = (name: string): unknown => {
    const [kind, attribute] = [kinds[name], kebabCase(name)];
    const own = OWN_LABELS.find((each) => each === name);
    const label = own ? t(`field.${own}`) : game(id, name);
    const usual = [inForce[name] ?? kind.default].flat().join(' ');
    const set = (text: string): void =>
      change(
        text
          ? { ...embed, values: { ...embed.values, [attribute]: text } }
          : without(embed, attribute),
      );
    if (kind.type === 'switch')
      return checkField(label, !!inForce[name], (on) => set(on ? 'on' : 'off'));
    if (kind.type !== 'choice') return textInput(label, embed.values[attribute], set, usual);
    const nameOf = (choice: string): string =>
      own ? t(`counts.${choice as 'best'}`) : game(id, `${name}.${choice}`);
    return selectField(
      label,
      kind.values.map((choice) => [choice, nameOf(choice)]),
      embed.values[attribute] ?? usual,
      set,
    );
  };
  const main = ['preset', 'solo', 'moves', exercise ? 'games' : 'seed', 'goal', 'count'].filter(
    (name) => name in kinds,
  );
  const more = [...Object.keys(rules), ...(definition.people > 1 ? ['level'] : [])].filter(
    (name) => !main.includes(name) && kinds[name].type !== 'grid',
  );
  const games = (exercise ? SUBJECTS : [...GAMES.values()]).map(
    (each) => [each.rules.id, game(each.rules.id, 'title')] as const,
  );
  const begin = (tag: string, isForBots: boolean): void =>
    change(
      usualEmbed(
        (isForBots ? (subjectOf(tag) ?? SUBJECTS[0]) : GAMES.get(tag)) ?? definition,
        isForBots,
      ),
    );
  const handIns = [
    ['false', t('handIn.game')],
    ['true', t('handIn.bot')],
  ] as const;
  return html`${selectField(t('handIn'), handIns, !!exercise, (kind) => begin(id, kind === 'true'))}
    ${selectField(t('whichGame'), games, id, (tag) => begin(tag, !!exercise))} ${main.map(field)}
    <details>
      <summary>${t('moreRules')}</summary>
      ${more.map(field)}
    </details>`;
}

/** Empty, it shows what is taken instead. */
export function textInput(
  label: string,
  value = '',
  set: (text: string) => void,
  usual = '',
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <input
      placeholder=${usual}
      autocomplete="off"
      spellcheck="false"
      .value=${live(value)}
      @input=${(event: Event) => set(inputOf(event).value)}
    />
  </label>`;
}
