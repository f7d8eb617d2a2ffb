import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import type { Translate } from '../platform/texts/texts.js';
import type { PageError } from '../platform/errors.js';
import { DAILY, dateOf, isDaily, utcDate } from '../model/setup.js';
import { button, ICONS, type Action } from '../ui/buttons.js';
import { dateText } from '../ui/figures.js';
import { askNewGame, pageGameAction } from './new-game.js';
import type { Parts } from './parts.js';

/** These are for the page's author, and match the `game-error` event word for word. */
export function renderErrors(errors: readonly PageError[], t: Translate): TemplateResult[] {
  return errors.map(
    ({ message }) =>
      html`<p class="problem" role="alert">
        ${t('problem')} <span lang="en" dir="ltr">${message}</span>
      </p>`,
  );
}

/** What the player should know of their game and its saving. Each notice stays until it is closed. */
export class Notices<G extends GameTypes> {
  readonly #parts: Parts<G>;
  readonly #closed = new Set<string>();

  constructor(parts: Parts<G>) {
    this.#parts = parts;
  }

  /** These come only with a change of game. */
  renderAbove(): unknown[] {
    const { store, homework, locale } = this.#parts;
    const pageGame = pageGameAction(this.#parts);
    return [
      store.metUnreadable || homework.store.metUnreadable
        ? this.#notice(locale.t('unreadable'))
        : nothing,
      pageGame ? this.#notice(locale.t('ownSettings'), pageGame) : nothing,
    ];
  }

  /** These may come in the middle of a move, and so must not shift the board. */
  renderBelow(): TemplateResult {
    const { play, homework, locale } = this.#parts;
    const { store } = play.grade === null ? this.#parts : homework;
    const { t, language } = locale;
    const { seed, mode } = play.setup;
    const date = dateOf(play.localGame?.session.seed ?? '');
    const playing = !!play.localGame && play.inProgress;
    const today = { label: t('todaysGame'), run: () => askNewGame(this.#parts) };
    const isOfEarlierDay = playing && (isDaily(seed) || mode === DAILY) && date !== utcDate();
    return html`<div class="notices">
      ${playing && store.enabled && !store.lasting ? this.#notice(t('notSaved')) : nothing}
      ${isOfEarlierDay ? this.#notice(t('earlierDay', { date: dateText(date, language, 'long') }), today) : nothing}
    </div>`;
  }

  #notice(text: string, action?: Action): unknown {
    const { host, locale } = this.#parts;
    const close = (): void => {
      this.#closed.add(text);
      host.requestUpdate();
    };
    if (this.#closed.has(text)) return nothing;
    return html`<p class="notice" role="status">
      <span>${text} ${action && button({ ...action, icon: undefined })}</span>
      ${button({ label: locale.t('close'), icon: ICONS.close, run: close }, 'tool')}
    </p>`;
  }
}
