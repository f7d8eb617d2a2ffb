import { html } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { EndingCard, Hooks, NamedAction, Notice } from '../../element/feature.js';
import { DailyLog } from '../../element/progress/daily-log.js';
import type { Keeper, Shelf } from '../../model/keeping.js';
import { scoreOf } from '../../model/score.js';
import { datedGame, dateOf, DAY_MS, isDaily, localDate, utcDate } from '../../model/setup.js';
import { Alarm } from '../../platform/alarm.js';
import { renderBar } from '../../ui/bar.js';
import { dateText } from '../../ui/figures.js';
import { CHALLENGE, firstAttempts, type Challenge } from './challenge.js';
import { drawMedal, markText, medalAbove, medalAhead, medalFor, resultText } from './medals.js';
import { msToMidnight, outlook, shareResult } from './share.js';
import type { SkillNote } from './skill.js';
import { Spoilers } from './spoilers.js';
import type { Context } from './texts.js';

/** The day's game in one element: its bar, its ending, and what the player is told of it. */
export class Today<G extends GameTypes> implements Hooks<G> {
  readonly render = { bar: (): unknown => this.#renderBar() };
  readonly #context: Context<G>;
  readonly #challenge: Challenge<G>;
  readonly #log: DailyLog;
  readonly #skill: SkillNote<G> | undefined;
  readonly #spoilers: Spoilers<G>;
  readonly #midnight: Alarm;
  #shelf: Shelf<G> | undefined;

  constructor(context: Context<G>, challenge: Challenge<G>) {
    this.#context = context;
    this.#challenge = challenge;
    this.#log = new DailyLog(context.store);
    this.#skill = challenge.skill?.(context.host, this.#log);
    this.#spoilers = new Spoilers(context, this.#log);
    this.#midnight = new Alarm(context.host);
    context.game.subscribe((news) => {
      if (news.type !== 'change' || news.change.type !== 'start') return;
      this.#awaitMidnight();
      this.#spoilers.check();
    });
  }

  keeper(_: unknown, shelf: Shelf<G>): Keeper<G> {
    this.#shelf = shelf;
    this.#log.tidy();
    return firstAttempts(this.#context.game.definition, this.#challenge, this.#log, (game) =>
      this.#skill?.start(game),
    );
  }

  cost(): string | undefined {
    const { game, locale } = this.#context;
    return game.localGame?.counts && !this.#isOfAnotherDay ? locale.t('discardDaily') : undefined;
  }

  /** The day's result, in place of links that would spoil the day. */
  afterGame(actions: NamedAction[], back: () => void): NamedAction[] {
    const { game, locale } = this.#context;
    // Beside practice, the bar has it.
    if (game.localGame?.setup.mode !== CHALLENGE || !game.localGame.counts) return actions;
    if (!this.#log.on(dateOf(game.session.seed))?.result) return actions;
    const run = (): void => this.#share(back);
    return [...actions, { id: 'shareResult', label: locale.t('shareResult'), run }];
  }

  ending(plain: EndingCard): EndingCard {
    const { game, locale } = this.#context;
    const { t } = locale;
    if (game.localGame?.setup.mode !== CHALLENGE) return plain;
    // A task's goal is its one benchmark.
    const card = game.grade === null ? this.#withMedal(plain) : plain;
    // An earlier day's game leads on to today's, which is what a new game would open.
    if (this.#isOfAnotherDay) return { ...card, again: t('todaysGame') };
    const share = card.actions.find(({ id }) => id === 'shareResult');
    return { ...card, remarks: [...card.remarks, outlook(this.#log, t)], next: card.next ?? share };
  }

  notices(): Notice[] {
    const { notice } = this.#spoilers;
    return [...(notice ? [notice] : []), ...this.#otherDays()];
  }

  /** From another day's game to today's, and back to an attempt that midnight has cut short. */
  #otherDays(): Notice[] {
    const { game, askNewGame, locale } = this.#context;
    const { t, language } = locale;
    const { localGame, inProgress, setup, definition } = game;
    if (!localGame) return [];
    if (inProgress && this.#isOfAnotherDay) {
      const text = t('earlierDay', {
        date: dateText(dateOf(localGame.session.seed), language, 'long'),
      });
      return [{ text, action: { label: t('todaysGame'), run: () => askNewGame() }, isBelow: true }];
    }
    const date = utcDate(Date.parse(localDate()) - DAY_MS);
    const attempt = setup.mode === CHALLENGE && !localGame.session.begun && this.#log.on(date);
    const seed = datedGame(definition, setup, date)?.seed;
    if (!attempt || attempt.result || this.#shelf?.slotFor(setup, seed).game?.id !== attempt.id)
      return [];
    const run = (): void => game.switchTo(setup, seed);
    return [{ text: t('yesterdayWaits'), action: { label: t('continue'), run }, isBelow: true }];
  }

  /** Also for a page's own game with `seed="daily"`. */
  get #isOfAnotherDay(): boolean {
    const { setup, session } = this.#context.game;
    const today = setup.mode === CHALLENGE ? localDate() : isDaily(setup.seed) && utcDate();
    return !!today && dateOf(session.seed) !== today;
  }

  /** An untouched board then turns to the new day's. */
  #awaitMidnight(): void {
    const { game, host } = this.#context;
    if (game.setup.mode !== CHALLENGE) return this.#midnight.clear();
    this.#midnight.set(msToMidnight(), () => {
      game.catchUp();
      host.requestUpdate();
    });
  }

  #renderBar(): unknown {
    const { game, dialogs, locale } = this.#context;
    const { t, language } = locale;
    if (game.localGame?.setup.mode !== CHALLENGE || game.screen === 'start') return undefined;
    const { session, counts } = game.localGame;
    const date = dateOf(session.seed);
    const { medals } = this.#challenge;
    const sofar = scoreOf(game.definition, session);
    const ahead = session.outcome ? undefined : medalAhead(medals, sofar);
    const won = medalFor(medals, sofar);
    const standing = ahead ? markText(medals, ahead, t) : won && t(`medal.${won}`);
    const share = { label: t('shareResult'), run: () => this.#share(() => dialogs.close()) };
    const result = !counts && this.#log.on(date)?.result;
    // Whoever comes back to a finished day must not think its result lost.
    const detail =
      result && !session.begun
        ? `${t('mode.daily')}: ${resultText(medals, result, t)}`
        : [standing, counts && t('oneAttempt')].filter(Boolean).join(' · ');
    return renderBar(
      `${t(counts ? 'mode.daily' : 'practice')} · ${dateText(date, language, 'day')}`,
      detail,
      result ? share : undefined,
    );
  }

  #share(back: () => void): void {
    this.#skill?.finish();
    shareResult(this.#context, this.#log, this.#challenge.medals, back);
  }

  /** The medals are its one benchmark, in place of the player's best. Practice earns none. */
  #withMedal(card: EndingCard): EndingCard {
    const { game, locale } = this.#context;
    const { t } = locale;
    const { medals } = this.#challenge;
    const medal = medalFor(medals, scoreOf(game.definition, game.session));
    const above = medalAbove(medal);
    const isWon = medal && game.localGame?.counts;
    return {
      ...card,
      tone: isWon ? 'won' : card.tone,
      lead: isWon
        ? [
            ...card.lead,
            html`<p class="medal ${medal}">${drawMedal(medal)}${t(`medal.${medal}`)}</p>`,
          ]
        : card.lead,
      praise: undefined,
      again: t('practice'),
      remark: above && t('medal.next', { mark: markText(medals, above, t) }),
    };
  }
}
