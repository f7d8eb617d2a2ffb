import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { FeatureContext } from '../../element/feature.js';
import { MENU } from '../../model/modes.js';
import { offersOtherGames } from '../../model/page.js';
import { button } from '../../ui/buttons.js';
import type { Dialog } from '../../ui/dialog-box.js';
import { selectField } from '../../ui/fields.js';
import { BackupPanel } from './backup-panel.js';
import { Categories, type Category } from './categories.js';
import { GameList } from './game-list.js';
import type { SkillChart, SkillCharting } from './skill-chart.js';
import { renderSummary, renderTally, type Summed } from './statistics.js';
import type { Tally } from './tally.js';
import type { Recorder } from './recorder.js';
import type { Context } from './texts.js';
import { Thumbnails } from './thumbnails.js';

const TABS = ['myGames', 'statistics'] as const;
export type Tab = (typeof TABS)[number];

/** What a game tells of its history. */
export interface HistoryLooks<G extends GameTypes> {
  /** The features whose modes keep a record of their own. */
  readonly summed?: readonly Summed<G>[];
  /** A position, small. It must show nothing that the other player may not know. */
  picture?(view: G['view']): unknown;
  readonly skills?: SkillCharting<G>;
}

/** The dialog with the player's games and their statistics. */
export class HistoryScreen<G extends GameTypes> {
  readonly #context: Context<G>;
  readonly #recorder: Recorder<G>;
  readonly #summed: readonly Summed<G>[];
  readonly #thumbnails: Thumbnails<G> | undefined;
  readonly #skills: SkillChart<G> | undefined;
  // These four are set by `open`.
  #tab!: Tab;
  #categories!: Categories<G>;
  #list!: GameList<G>;
  #backup!: BackupPanel<G>;
  #tallies: readonly Tally[] | undefined;
  #chosenKey: string | undefined;

  constructor(
    context: Context<G>,
    recorder: Recorder<G>,
    { summed = [], picture, skills }: HistoryLooks<G>,
  ) {
    this.#context = context;
    this.#recorder = recorder;
    this.#summed = summed;
    this.#thumbnails = picture && new Thumbnails(context.host, context.game.definition, picture);
    this.#skills = skills?.(context, recorder.archive);
  }

  open(tab: Tab): void {
    const context = this.#context;
    const { archive, owner } = this.#recorder;
    const refresh = (): Promise<void> => this.#refresh();
    // A real-time game is saved only now and then.
    context.game.save();
    this.#tab = tab;
    this.#categories = new Categories(context);
    this.#list = new GameList(context, this.#recorder, this.#thumbnails, refresh);
    this.#backup = new BackupPanel(context, archive, owner.player, refresh);
    this.#tallies = this.#chosenKey = undefined;
    context.dialogs.open(this.#dialog);
    void refresh();
  }

  async #refresh(): Promise<void> {
    const { game, dialogs, host } = this.#context;
    const { archive, owner } = this.#recorder;
    const isOpen = dialogs.identity === this.#dialog;
    // The game that is on may be the one that was deleted. Turning to another closes any dialog.
    game.catchUp();
    if (isOpen) dialogs.open(this.#dialog);
    [this.#tallies] = await Promise.all([
      archive.tallies(owner.player, owner.tag),
      this.#list.load(),
    ]);
    host.requestUpdate();
  }

  readonly #dialog = (): Dialog => {
    const { host, locale } = this.#context;
    const { t } = locale;
    const tallies = this.#tallies;
    const tabs = TABS.map((tab) => {
      const run = (): void => {
        this.#tab = tab;
        host.requestUpdate();
      };
      return button({ label: t(tab), pressed: tab === this.#tab, run });
    });
    const content = (known: readonly Tally[]): unknown => [
      this.#tab === 'myGames' ? this.#list.render(this.#categories) : this.#renderStatistics(known),
      this.#backup.render(),
    ];
    return {
      title: t('title'),
      body: html`<div class="tabs">${tabs}</div>
        ${tallies ? content(tallies) : html`<p aria-busy="true">${t('loading')}</p>`}`,
      steady: true,
    };
  };

  #renderStatistics(tallies: readonly Tally[]): TemplateResult {
    const context = this.#context;
    const all = this.#categories.all(tallies);
    const first = this.#lastPlayed;
    if (!all.some(({ key }) => key === first.key)) all.push(first);
    const shown = all.find(({ key }) => key === (this.#chosenKey ?? first.key)) ?? first;
    const own = this.#summed.find(({ mode }) => mode.name === shown.setup?.mode);
    const choose = (key: string): void => {
      this.#chosenKey = key;
      context.host.requestUpdate();
    };
    const choices = all.map(({ key, words }) => [key, words.join(' · ')] as const);
    const { detail, key, setup } = shown;
    // A mode that keeps its own record may have many rules. Of two players, neither is the owner.
    const isShown = ({ rules, setups }: Tally): boolean => (own ? key in setups : rules === key);
    const skills = setup?.players === 1 ? this.#skills?.render(tallies.filter(isShown)) : nothing;
    const tally = tallies.find(({ rules }) => rules === key);
    return html`
      ${all.length > 1 ? selectField(context.locale.t('chooseMode'), choices, shown.key, choose) : nothing}
      ${detail && html`<p><small>${detail}</small></p>`}
      ${own && renderSummary(context, own.summary(context as FeatureContext<G, string>))}
      ${own && !tally ? skills : renderTally(context, shown, tally, skills)}
    `;
  }

  /** A tag that is there for one game or mode opens on that. */
  get #lastPlayed(): Category {
    const { page, isPageGame } = this.#context.game;
    const [latest] = this.#list.games;
    const isForOne =
      (page.settings.mode ?? MENU) !== MENU || (isPageGame && !offersOtherGames(page));
    return latest && !isForOne
      ? this.#categories.of(latest.rules, latest.setup)
      : this.#categories.current;
  }
}
