import { html, nothing, type TemplateResult } from 'lit';
import { attempt } from '../../../games/core/errors.js';
import type { Option } from '../../../games/core/options.js';
import { LEVELS, type GameTypes, type Level } from '../../../games/core/rules.js';
import {
  DAILY,
  datedGame,
  hasSetRules,
  isSameSetup,
  rulesOf,
  setsGame,
  type Setup,
} from '../../model/setup.js';
import { button } from '../../ui/buttons.js';
import type { Dialog } from '../../ui/dialog-box.js';
import { checkField, selectField, textField } from '../../ui/fields.js';
import type { SettingsForm } from './form.js';
import { faultOf, type SetupFault } from './setup-fault.js';
import type { Context } from './texts.js';

const CUSTOM = 'custom';

/** Edits a copy of the setup. Nothing changes until a new game is started with it. */
export class SettingsDialog<G extends GameTypes, View> {
  readonly #context: Context<G, View>;
  readonly #form: SettingsForm<G, View>;
  #setup: Setup;
  /** The rules under the last setup that had any, which say what the fields are. */
  #rules: G['options'];

  constructor(context: Context<G, View>, form: SettingsForm<G, View>) {
    this.#context = context;
    this.#form = form;
    this.#setup = context.game.setup;
    this.#rules = rulesOf(context.game.definition, this.#setup);
  }

  open(): void {
    this.#context.dialogs.open(() => this.#dialog());
  }

  get #fault(): SetupFault | undefined {
    const { locale, game } = this.#context;
    const isAccepted = this.#equals(game.setup) || this.#equals(game.page.setup);
    return isAccepted ? undefined : faultOf(game.definition, this.#form, this.#setup, locale);
  }

  #dialog(): Dialog {
    const { game, dialogs, locale } = this.#context;
    const { definition } = game;
    const { t } = locale;
    const isSetByMode = hasSetRules(definition, game.setup);
    const unlocked = game.page.settings.hints && !game.session.restart && !isSetByMode;
    const changed = !this.#equals(game.setup);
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
        ${this.#form.preferences?.(this.#context.view())}
      `,
      buttons: changed
        ? [
            { label: t('newGame'), run: () => this.#start() },
            { label: t('cancel'), run: close },
          ]
        : undefined,
      dismiss: changed ? () => dialogs.open(() => this.#question()) : close,
    };
  }

  /** For a player who closes the form with changes in it. */
  #question(): Dialog {
    const { dialogs, locale } = this.#context;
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
    const { game } = this.#context;
    if (setsGame(game.page.setup) && this.#equals(game.page.setup))
      return game.switchTo(game.page.setup);
    if (!this.#fault) return this.#context.askNewGame(this.#setup);
    this.open();
    void this.#showFault(true);
  }

  #change(change: Partial<Setup>): void {
    const { host, game } = this.#context;
    const { definition } = game;
    this.#setup = { ...this.#setup, ...change, mode: undefined };
    this.#rules = attempt([], () => rulesOf(definition, this.#setup)) ?? this.#rules;
    host.requestUpdate();
    void this.#showFault(false);
  }

  /** The field at fault may be another than the one that was changed, and out of sight. */
  async #showFault(focus: boolean): Promise<void> {
    const { host } = this.#context;
    await host.updateComplete;
    const field = host.renderRoot.querySelector<HTMLElement>('[aria-invalid=true]');
    field?.closest('details')?.setAttribute('open', '');
    host.renderRoot.querySelector('.field + .problem')?.scrollIntoView({ block: 'nearest' });
    if (focus) field?.focus();
  }

  #equals(other: Setup): boolean {
    const { definition } = this.#context.game;
    return !!attempt([], () => isSameSetup(definition, this.#setup, other));
  }

  #isOffered(name: string): boolean {
    const { rules } = this.#context.game.definition;
    return (
      Reflect.get(rules.options, name).type !== 'grid' &&
      this.#form.offers?.(name, this.#rules) !== false
    );
  }

  #presetField(): TemplateResult {
    const { locale, game } = this.#context;
    const { definition } = game;
    const { t } = locale;
    const { preset } = this.#rules;
    const fault = this.#fault;
    const isCustom = !this.#equals({ ...this.#setup, options: { preset }, mode: undefined });
    // A mode that is no preset goes by its own name here too.
    const { mode } = this.#setup;
    const custom = mode ? locale.named(`mode.${mode}`) : t('preset.custom');
    const { values } = definition.rules.options.preset as { values: readonly string[] };
    const choices = values.map((name) => [name, locale.named(`preset.${name}`)] as const);
    return selectField(
      t('preset'),
      isCustom ? [...choices, [CUSTOM, custom]] : choices,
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
    const { locale, game } = this.#context;
    const { definition } = game;
    const kind: Option = Reflect.get(definition.rules.options, name);
    const { options } = this.#setup;
    const value = options[name] ?? Reflect.get(this.#rules, name);
    const set = (to: unknown): void => this.#change({ options: { ...options, [name]: to } });
    const fault = this.#fault;
    const error = fault?.option === name ? fault.text : undefined;
    if (!this.#isOffered(name)) return nothing;
    if (kind.type === 'switch') return checkField(locale.named(name), !!value, set, error);
    if (kind.type !== 'choice') return textField(locale.named(name), kind, value, set, error);
    const choices = kind.values.map(
      (choice) => [choice, locale.named(`${name}.${choice}`)] as const,
    );
    return selectField(locale.named(name), choices, value, set, error);
  }

  #playerFields(): unknown[] {
    const { locale, game } = this.#context;
    const { definition } = game;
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
    const { game, locale } = this.#context;
    const { t } = locale;
    const seeds = new Map([
      ['', t('seed.fresh')],
      [DAILY, t('seed.daily')],
    ]);
    for (const { seed } of [game.page.setup, game.setup]) {
      if (seed && !seeds.has(seed)) seeds.set(seed, seed);
    }
    const set = (seed: string): void => this.#change({ seed: seed || undefined });
    return selectField(
      t('seed'),
      [...seeds],
      datedGame(game.definition, this.#setup) ? DAILY : (this.#setup.seed ?? ''),
      set,
    );
  }

  #resetButton(): unknown {
    const { game, locale } = this.#context;
    const isPages = setsGame(game.page.setup);
    // Reset takes back the changes to a preset, and never leads to another.
    const usual = isPages
      ? game.page.setup
      : { ...this.#setup, options: { preset: this.#rules.preset }, seed: undefined };
    if (this.#equals(usual) || (this.#setup.mode && !isPages)) return nothing;
    const label = locale.t(isPages ? 'pageGame' : 'resetSettings');
    return button({ label, run: () => this.#change({ seed: undefined, ...usual }) });
  }
}
