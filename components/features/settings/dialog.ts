import { html, nothing, type TemplateResult } from 'lit';
import type { Option } from '../../../games/core/options.js';
import { LEVELS, type GameTypes, type Level } from '../../../games/core/rules.js';
import { attempt } from '../../platform/errors.js';
import { DAILY, isSameSetup, rulesOf, setsGame, type Setup } from '../../model/setup.js';
import { button } from '../../ui/buttons.js';
import type { Dialog } from '../../ui/dialogs.js';
import { checkField, selectField, textField } from '../../ui/fields.js';
import { askNewGame } from '../../element/new-game.js';
import type { Parts } from '../../element/parts.js';
import { faultOf, type SetupFault } from './setup-fault.js';

const CUSTOM = 'custom';

/** Edits a copy of the setup. Nothing changes until a new game is started with it. */
export class SettingsDialog<G extends GameTypes> {
  readonly #parts: Parts<G>;
  readonly #preferences: () => unknown;
  #setup: Setup;
  /** The rules under the last setup that had any, which say what the fields are. */
  #rules: G['options'];

  /** `preferences` are the view's own fields, which apply at once. */
  constructor(parts: Parts<G>, preferences: () => unknown) {
    this.#parts = parts;
    this.#preferences = preferences;
    this.#setup = parts.play.setup;
    this.#rules = rulesOf(parts.definition, this.#setup);
  }

  open(): void {
    this.#parts.dialogs.open(() => this.#form());
  }

  get #fault(): SetupFault | undefined {
    const { definition, locale, play } = this.#parts;
    const isAccepted = this.#equals(play.setup) || this.#equals(play.page.setup);
    return isAccepted ? undefined : faultOf(definition, this.#setup, locale.t);
  }

  #form(): Dialog {
    const { play, dialogs, locale, definition } = this.#parts;
    const { t } = locale;
    const { mode, entry } = play.setup;
    const isSetByMode = mode === DAILY || entry !== undefined;
    const unlocked = play.settings.hints && !play.session.restart && !isSetByMode;
    const changed = !this.#equals(play.setup);
    const close = (): void => dialogs.close();
    const others = Object.keys(definition.rules.options).filter((name) => name !== 'preset');
    return {
      title: t('settings'),
      body: html`
        ${unlocked ? nothing : html`<p>${t(isSetByMode ? 'lockedByMode' : 'locked')}</p>`}
        <fieldset ?disabled=${!unlocked}>
          ${this.#presetField()}${this.#playerFields()}${this.#seedField()}
          <details>
            <summary>${t('moreRules')}</summary>
            ${others.map((name) => this.#optionField(name))}
          </details>
          ${this.#resetButton()}
        </fieldset>
        ${this.#preferences()}
      `,
      buttons: changed
        ? [
            { label: t('newGame'), run: () => this.#start() },
            { label: t('cancel'), run: close },
          ]
        : [{ label: t('close'), run: close }],
      dismiss: changed ? () => dialogs.open(() => this.#question()) : close,
    };
  }

  /** For a player who closes the form with changes in it. */
  #question(): Dialog {
    const { dialogs, locale } = this.#parts;
    const { t } = locale;
    return {
      title: t('unapplied'),
      body: html`<p>${t('unappliedDetail')}</p>`,
      buttons: [
        { label: t('newGame'), run: () => this.#start() },
        { label: t('dropChanges'), run: () => dialogs.close() },
        { label: t('back'), run: () => this.open() },
      ],
      dismiss: () => this.open(),
    };
  }

  #start(): void {
    const { play } = this.#parts;
    if (setsGame(play.page.setup) && this.#equals(play.page.setup))
      return play.switchTo(play.page.setup);
    if (!this.#fault) return askNewGame(this.#parts, this.#setup, () => this.open());
    this.open();
    void this.#showFault(true);
  }

  #change(change: Partial<Setup>): void {
    const { definition, host } = this.#parts;
    this.#setup = { ...this.#setup, ...change, mode: undefined };
    this.#rules = attempt([], () => rulesOf(definition, this.#setup)) ?? this.#rules;
    host.requestUpdate();
    void this.#showFault(false);
  }

  /** The field at fault may be another than the one that was changed, and out of sight. */
  async #showFault(focus: boolean): Promise<void> {
    const { host } = this.#parts;
    await host.updateComplete;
    const field = host.renderRoot.querySelector<HTMLElement>('[aria-invalid=true]');
    field?.closest('details')?.setAttribute('open', '');
    host.renderRoot.querySelector('.dialog .problem')?.scrollIntoView({ block: 'nearest' });
    if (focus) field?.focus();
  }

  #equals(other: Setup): boolean {
    const { definition } = this.#parts;
    return !!attempt([], () => isSameSetup(definition, this.#setup, other));
  }

  #isOffered(name: string): boolean {
    const { rules, offers } = this.#parts.definition;
    return (
      Reflect.get(rules.options, name).type !== 'grid' && offers?.(name, this.#rules) !== false
    );
  }

  #presetField(): TemplateResult {
    const { definition, locale } = this.#parts;
    const { t } = locale;
    const { preset } = this.#rules;
    const fault = this.#fault;
    const isCustom = !this.#equals({ ...this.#setup, options: { preset } });
    const { values } = definition.rules.options.preset as { values: readonly string[] };
    const choices = values.map((name) => [name, t(`preset.${name}`)] as const);
    return selectField(
      t('preset'),
      isCustom ? [...choices, [CUSTOM, t('preset.custom')]] : choices,
      isCustom ? CUSTOM : preset,
      // A preset is a whole set of rules, so choosing one drops the changes made to another.
      (chosen) => this.#change({ options: { preset: chosen } }),
      // An option with no field of its own can be put right only from here.
      fault && (fault.option === 'preset' || !this.#isOffered(fault.option))
        ? fault.text
        : undefined,
    );
  }

  #optionField(name: string): unknown {
    const { definition, locale } = this.#parts;
    const { t } = locale;
    const kind: Option = Reflect.get(definition.rules.options, name);
    const { options } = this.#setup;
    const value = options[name] ?? Reflect.get(this.#rules, name);
    const set = (to: unknown): void => this.#change({ options: { ...options, [name]: to } });
    const fault = this.#fault;
    const error = fault?.option === name ? fault.text : undefined;
    if (!this.#isOffered(name)) return nothing;
    if (kind.type === 'switch') return checkField(t(name), !!value, set, error);
    if (kind.type !== 'choice') return textField(t(name), kind, value, set, error);
    const choices = kind.values.map((choice) => [choice, t(`${name}.${choice}`)] as const);
    return selectField(t(name), choices, value, set, error);
  }

  #playerFields(): unknown[] {
    const { definition, locale } = this.#parts;
    const { t } = locale;
    const { players, level } = this.#setup;
    const counts = ['1', '2'].map((count) => [count, count] as const);
    const levels = LEVELS.map((name) => [name, t(`level.${name}`)] as const);
    return [
      definition.people > 1
        ? selectField(t('players'), counts, players, (count) =>
            this.#change({ players: Number(count) }),
          )
        : nothing,
      definition.rules.players(this.#rules) > players
        ? selectField(t('level'), levels, level, (name) => this.#change({ level: name as Level }))
        : nothing,
    ];
  }

  #seedField(): TemplateResult {
    const { play, locale } = this.#parts;
    const { t } = locale;
    const seeds = new Map([
      ['', t('seed.fresh')],
      [DAILY, t('seed.daily')],
    ]);
    for (const { seed } of [play.page.setup, play.setup]) {
      if (seed && !seeds.has(seed)) seeds.set(seed, seed);
    }
    const set = (seed: string): void => this.#change({ seed: seed || undefined });
    return selectField(
      t('seed'),
      [...seeds],
      this.#setup.mode === DAILY ? DAILY : (this.#setup.seed ?? ''),
      set,
    );
  }

  #resetButton(): unknown {
    const { play, locale } = this.#parts;
    const pageSetup = play.page.setup;
    if (this.#equals(pageSetup)) return nothing;
    const label = locale.t(setsGame(pageSetup) ? 'pageGame' : 'resetSettings');
    return button({ label, run: () => this.#change({ seed: undefined, ...pageSetup }) });
  }
}
