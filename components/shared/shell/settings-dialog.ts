import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { GameError } from '../../../games/core/errors.js';
import type { OptionKind } from '../../../games/core/options.js';
import { LEVELS } from '../../../games/core/rules.js';
import type { GameTypes, Level } from '../../../games/core/rules.js';
import type { Dialog } from '../controllers/dialogs.js';
import { attempt } from '../controllers/page-input.js';
import { checkField, selectField, textField } from '../fields.js';
import { DAILY, deal } from '../plan.js';
import type { Plan } from '../plan.js';
import type { Table } from '../table.js';

/** Edits a draft of the plan. Nothing changes until `start` is called with it. */
export function settingsDialog<G extends GameTypes>(
  table: Table<G, string>,
  preferences: () => unknown,
  start: (plan: Plan) => void,
): () => Dialog {
  const { definition, locale, dealer } = table;
  const { t } = locale;
  const kinds: Record<string, OptionKind> = definition.rules.options;
  let draft = dealer.plan;
  let preview = deal(definition, draft);
  let faults: GameError[] = [];

  const change = (part: Partial<Plan>): void => {
    draft = { ...draft, ...part };
    faults = [];
    preview = attempt(faults, () => deal(definition, draft)) ?? preview;
    table.host.requestUpdate();
  };

  const optionField = (name: string): TemplateResult | undefined => {
    const kind = kinds[name];
    const value = draft.options[name] ?? Reflect.get(preview.options, name);
    // A preset is a whole set of rules, so choosing one drops the changes made to another.
    const set = (to: unknown): void =>
      change({ options: { ...(name !== 'preset' && draft.options), [name]: to } });
    if (kind.type === 'grid' || definition.offers?.(name, preview.options) === false)
      return undefined;
    if (kind.type === 'switch') return checkField(t(name), !!value, set);
    if (kind.type !== 'choice') return textField(t(name), kind, value, set);
    return selectField(
      t(name),
      kind.values.map((choice) => [choice, t(`${name}.${choice}`)]),
      value,
      set,
    );
  };

  const seats = (): unknown[] => [
    definition.people > 1
      ? selectField(
          t('players'),
          [
            ['1', '1'],
            ['2', '2'],
          ],
          draft.players,
          (count) => change({ players: Number(count) }),
        )
      : nothing,
    preview.notes.opponents.length > 0
      ? selectField(
          t('level'),
          LEVELS.map((level) => [level, t(`level.${level}`)]),
          draft.level,
          (level) => change({ level: level as Level }),
        )
      : nothing,
  ];

  const seeds = new Map([
    ['', t('seed.fresh')],
    [DAILY, t('seed.daily')],
  ]);
  for (const seed of [table.settings.seed, draft.seed]) {
    if (seed && !seeds.has(`${seed}`)) seeds.set(`${seed}`, `${seed}`);
  }

  return () => {
    const open = table.settings.hints && !table.session.restart;
    const [fault] = faults;
    return {
      title: t('settings'),
      body: html`
        ${open ? nothing : html`<p>${t('locked')}</p>`}
        <fieldset ?disabled=${!open}>
          ${optionField('preset')}${seats()}
          ${selectField(t('seed'), [...seeds], draft.seed ?? '', (seed) => change({ seed: seed || undefined }))}
          <details>
            <summary>${t('moreRules')}</summary>
            ${Object.keys(kinds)
              .filter((name) => name !== 'preset')
              .map(optionField)}
          </details>
        </fieldset>
        ${preferences()}
        ${
          fault &&
          html`<p class="problem" role="alert">
            ${fault.code in definition.messages ? t(fault.code) : t('misfit', { name: t(fault.option ?? 'preset') })}
            ${locale.language === 'en' ? fault.message : nothing}
          </p>`
        }
      `,
      buttons: [
        ...(draft === dealer.plan
          ? []
          : [{ label: t('newGame'), disabled: !!fault, run: () => start(draft) }]),
        { label: t('close'), run: () => table.dialogs.close() },
      ],
    };
  };
}
