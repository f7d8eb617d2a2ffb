import { html, nothing } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Choice, EndingCard, FeatureContext, Hooks } from '../../element/feature.js';
import type { ElementKey } from '../../element/texts.js';
import type { Definition, Mode } from '../../model/definition.js';
import { MENU, setupOf } from '../../model/modes.js';
import { offersOtherGames } from '../../model/page.js';
import { isSameSetup, type Setup } from '../../model/setup.js';
import type { Translate } from '../../platform/texts/texts.js';
import { button, type Action } from '../../ui/buttons.js';
import type { Key } from './texts.js';

/** Its texts are `mode.<name>`, or else its level's, and if there is one `mode.<name>.detail`. */
export interface OfferedMode<G extends GameTypes = GameTypes, View = unknown> extends Mode<G> {
  /** Modes of a group are levels, each harder than the last, in a row under the text `group.<name>`. */
  readonly group?: string;
  /** Whether it is the main button. By default the first is. */
  readonly isMain?: boolean;
  /** Whether the attribute `mode` may name it. A page can set any other's game by its options. */
  readonly inMarkup?: boolean;
  /** How the player stands in it, or against whom, to be shown in place of its detail. */
  standing?(context: FeatureContext<G, string>, people: number): string | undefined;
  /** Whether a page that sets a game of its own still offers it. */
  suits?(game: Definition<G>, page: Setup): boolean;
  /** What its button does, if not start its game. */
  choose?(context: FeatureContext<G, string, View>, people: number): void;
}

/** The modes on one element's start screen. */
export class ModeMenu<G extends GameTypes, View> implements Hooks<G> {
  readonly render = { start: (): unknown => this.#renderPeople() };
  readonly #context: FeatureContext<G, string, View>;
  readonly #t: Translate<Key | ElementKey>;
  readonly #all: readonly OfferedMode<G, View>[];
  #people: number | undefined;

  constructor(context: FeatureContext<G, string, View>, all: readonly OfferedMode<G, View>[]) {
    this.#context = context;
    this.#t = context.locale.t;
    this.#all = all;
  }

  choices(): Choice[] {
    const { game, locale } = this.#context;
    const { page, setup, isPageGame } = game;
    const offered = this.#offered;
    // Where the page has named no game, a mode is the main button.
    const leads =
      page.settings.mode === MENU && offersOtherGames(page) && (isPageGame || !!setup.mode);
    const main = leads && (offered.find(({ isMain }) => isMain) ?? offered[0]);
    return offered.map((mode) => {
      const detail = `mode.${mode.name}.detail`;
      return {
        label: this.#nameOf(mode),
        detail:
          mode.standing?.(this.#context, this.people()) ??
          (locale.has(detail) ? locale.named(detail) : undefined),
        group: mode.group && locale.named(`group.${mode.group}`),
        leads: mode === main,
        run: () => this.#open(mode),
      };
    });
  }

  people(): number {
    return this.#people ?? this.#context.game.setup.players;
  }

  /** A win leads on to the next level. */
  ending(card: EndingCard): EndingCard {
    const { game } = this.#context;
    const all = this.#all;
    if (card.tone !== 'won' || !game.localGame || !offersOtherGames(game.page)) return card;
    const at = all.findIndex((mode) => isSameSetup(game.definition, setupOf(mode), game.setup));
    const harder = all[at]?.group && all[at + 1]?.group === all[at].group && all[at + 1];
    if (!harder) return card;
    const label = this.#t('tryLevel', { level: this.#nameOf(harder) });
    return { ...card, next: { id: 'harder', label, run: () => game.switchTo(setupOf(harder)) } };
  }

  get #offered(): readonly OfferedMode<G, View>[] {
    const { definition, page, replay } = this.#context.game;
    const { setup, settings } = page;
    if (offersOtherGames(page)) return this.#all;
    if (!settings.hints || settings.demo || replay) return [];
    return this.#all.filter((mode) => mode.suits?.(definition, setup));
  }

  #nameOf({ name, level }: Mode<G>): string {
    const { locale } = this.#context;
    return locale.named(locale.has(`mode.${name}`) ? `mode.${name}` : `level.${level}`);
  }

  #renderPeople(): unknown {
    const { host, game } = this.#context;
    const t = this.#t;
    if (!offersOtherGames(game.page) || !this.#all.some(({ players }) => players === 'chosen'))
      return undefined;
    const choice = (count: number): Action => ({
      label: t('people', { count }),
      pressed: count === this.people(),
      run: () => {
        this.#people = count;
        host.requestUpdate();
      },
    });
    return html`<div class="people">${button(choice(1))}${button(choice(2))}</div>
      ${this.people() > 1 ? html`<small class="touch-help">${t('secondPlayer')}</small>` : nothing}`;
  }

  #open(mode: OfferedMode<G, View>): void {
    const { game, askNewGame } = this.#context;
    if (mode.choose) return mode.choose(this.#context, this.people());
    const setup = setupOf(mode, this.people());
    // Continue is there for the game that waits. The day's game is never given up by accident.
    const restarts = isSameSetup(game.definition, setup, game.setup) && !mode.on;
    if (restarts && game.inProgress) askNewGame(setup);
    else game.switchTo(setup);
  }
}
