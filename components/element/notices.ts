import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameTypes } from '../../games/core/rules.js';
import type { Store } from '../platform/storage/store.js';
import type { Translate } from '../platform/texts/texts.js';
import { button, ICONS } from '../ui/buttons.js';
import type { FeatureContext, Hooks, Notice } from './feature.js';
import { pageGameAction } from './menu.js';
import type { ElementKey } from './texts.js';

/** What the player should know of their game and its saving. Each notice stays until it is closed. */
export class Notices<G extends GameTypes> {
  readonly #context: FeatureContext<G>;
  readonly #hooks: readonly Hooks<G>[];
  readonly #closed = new Set<string>();

  constructor(context: FeatureContext<G>, hooks: readonly Hooks<G>[]) {
    this.#context = context;
    this.#hooks = hooks;
  }

  render(): { above: unknown[]; below: unknown[] } {
    const { game, store, locale } = this.#context;
    const { t } = locale;
    const pageGame = pageGameAction(this.#context);
    const all: Notice[] = [
      // A graded game is kept elsewhere.
      ...storeNotices(store, !!game.localGame && game.inProgress && game.grade === null, t),
      ...this.#hooks.flatMap((feature) => feature.notices?.() ?? []),
      ...(pageGame ? [{ text: t('ownSettings'), action: pageGame }] : []),
    ];
    const open = [...new Map(all.map((notice) => [notice.text, notice])).values()].filter(
      ({ text }) => !this.#closed.has(text),
    );
    const render = (below: boolean): unknown[] =>
      open.filter(({ isBelow = false }) => isBelow === below).map((notice) => this.#render(notice));
    return { above: render(false), below: render(true) };
  }

  #render({ text, action }: Notice): unknown {
    const { host, locale } = this.#context;
    const close = (): void => {
      this.#closed.add(text);
      host.requestUpdate();
    };
    return keyed(
      text,
      html`<p class="notice" role="status">
        <span>${text} ${action && button({ ...action, icon: undefined })}</span>
        ${button({ label: locale.t('close'), icon: ICONS.close, run: close }, 'tool')}
      </p>`,
    );
  }
}

/** What is wrong with a store, if anything. `holdsGame` if an unfinished game depends on it. */
export function storeNotices(store: Store, holdsGame: boolean, t: Translate<ElementKey>): Notice[] {
  return [
    ...(store.metUnreadable ? [{ text: t('unreadable') }] : []),
    ...(holdsGame && store.enabled && !store.lasting
      ? [{ text: t('notSaved'), isBelow: true }]
      : []),
  ];
}
