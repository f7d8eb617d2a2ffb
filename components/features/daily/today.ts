import type { GameTypes } from '../../../games/core/rules.js';
import type { EndingCard, Hooks, Notice } from '../../element/feature.js';
import type { Keeper } from '../../model/keeping.js';
import { dateOf, isDaily, utcDate } from '../../model/setup.js';
import { renderBar } from '../../ui/bar.js';
import { dateText, scoreText } from '../../ui/figures.js';
import { CHALLENGE, firstAttempts, type Challenge } from './challenge.js';
import { DailyLog } from './daily-log.js';
import { Par } from './par.js';
import { outlook, shareResult } from './share.js';
import type { Context } from './texts.js';

/** The day's game in one element: its bar, its ending, and what the player is told of it. */
export class Today<G extends GameTypes> implements Hooks<G> {
  readonly render = { bar: (): unknown => this.#renderBar() };
  readonly #context: Context<G>;
  readonly #challenge: Challenge<G>;
  readonly #log: DailyLog;
  readonly #par: Par<G>;

  constructor(context: Context<G>, challenge: Challenge<G>) {
    this.#context = context;
    this.#challenge = challenge;
    this.#log = new DailyLog(context.store);
    this.#par = new Par(context.host, context.game.definition, challenge.parLevels);
  }

  keeper(): Keeper<G> {
    return firstAttempts(this.#context.game.definition, this.#challenge, this.#log);
  }

  cost(): string | undefined {
    const { game, locale } = this.#context;
    return game.localGame?.counts ? locale.t('discardDaily') : undefined;
  }

  ending(card: EndingCard, back: () => void): EndingCard {
    const { game, locale } = this.#context;
    const { t } = locale;
    if (game.localGame?.setup.mode !== CHALLENGE) return card;
    const remarks = [...card.remarks, outlook(this.#log, t)];
    if (!game.localGame.counts) return { ...card, remarks };
    const next = card.next ?? {
      id: 'shareResult',
      label: t('shareResult'),
      run: () => this.#share(back),
    };
    // The record would spoil the day for others.
    return { ...card, remarks, next, actions: card.actions.filter(({ id }) => id !== 'share') };
  }

  /** Also for a page's own game with `seed="daily"`. */
  notices(): Notice[] {
    const { game, askNewGame, locale } = this.#context;
    const { localGame, inProgress, setup } = game;
    const date = dateOf(localGame?.session.seed ?? '');
    const isDated = isDaily(setup.seed) || setup.mode === CHALLENGE;
    if (!localGame || !inProgress || !isDated || date === utcDate()) return [];
    const text = locale.t('earlierDay', { date: dateText(date, locale.language, 'long') });
    return [
      { text, action: { label: locale.t('todaysGame'), run: () => askNewGame() }, isBelow: true },
    ];
  }

  #renderBar(): unknown {
    const { game, dialogs, locale } = this.#context;
    const { t, language } = locale;
    if (game.localGame?.setup.mode !== CHALLENGE || game.screen === 'start') return undefined;
    const { session, counts } = game.localGame;
    const date = dateOf(session.seed);
    const par = this.#par.of(session);
    const share = { label: t('result'), run: () => this.#share(() => dialogs.close()) };
    return renderBar(
      `${t(counts ? 'mode.daily' : 'practice')} · ${dateText(date, language, 'day')}`,
      [t('par', { score: par ? scoreText(par, t) : '…' }), counts && t('oneAttempt')]
        .filter(Boolean)
        .join(' · '),
      !counts && this.#log.on(date)?.result ? share : undefined,
    );
  }

  #share(back: () => void): void {
    shareResult(this.#context, this.#log, this.#par.of(this.#context.game.session), back);
  }
}
