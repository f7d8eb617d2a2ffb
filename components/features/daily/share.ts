import { html, nothing } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { DailyLog, DailyResult } from '../../element/progress/daily-log.js';
import { dateOf } from '../../model/setup.js';
import { copyText, shareOrCopy, type Copied } from '../../platform/clipboard.js';
import { canLinkTo, linkToMode } from '../../platform/links.js';
import { selectAll } from '../../ui/fields.js';
import { dateText, scoreText } from '../../ui/figures.js';
import { CHALLENGE } from './challenge.js';
import { medalFor, type Medals } from './medals.js';
import { streakOf } from './streak.js';
import type { Context, Translate } from './texts.js';

const MINUTE_MS = 60_000;
const EMOJI = { bronze: '🥉', silver: '🥈', gold: '🥇' };

export function msToMidnight(): number {
  const now = Date.now();
  return new Date(now).setHours(24, 0, 0, 0) - now;
}

/** The streak, and the time to the next challenge. */
export function outlook(log: DailyLog, t: Translate): string {
  const minutes = Math.ceil(msToMidnight() / MINUTE_MS);
  const next = t('nextDaily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return `${t('dayStreak', { count: streakOf(log.all).current })} · ${next}`;
}

/** A result as it is shared: the medal and the figures, and the squares. */
export function resultLines(result: DailyResult, medals: Medals, t: Translate): string[] {
  const medal = medalFor(medals, result);
  const scores = [
    medal && `${EMOJI[medal]} ${t(`medal.${medal}`)}`,
    scoreText(result, t),
    typeof result.skill === 'number' && `${t('skill')} ${result.skill}`,
  ];
  return [scores.filter(Boolean).join(' · '), result.squares ?? ''];
}

/** Hands the day's result to the device's share sheet, or else to the clipboard, and shows it. */
export function shareResult<G extends GameTypes>(
  { host, game, dialogs, announce, locale }: Context<G>,
  log: DailyLog,
  medals: Medals,
  back: () => void,
): void {
  const { t, language } = locale;
  const date = dateOf(game.session.seed);
  const result = log.on(date)?.result;
  const text = [
    `${t('title')} · ${t('mode.daily')} · ${dateText(date, language, 'medium')}`,
    ...(result ? resultLines(result, medals, t) : []),
    ...(canLinkTo(host) ? [linkToMode(host, CHALLENGE)] : []),
  ].join('\n');
  let copied: Copied | undefined;
  const tell = (how: Copied | undefined): void => {
    if (how) announce(t((copied = how)));
  };
  dialogs.open(() => ({
    title: t('shareResult'),
    body: html`
      <textarea
        class="lines"
        readonly
        rows="5"
        aria-label=${t('result')}
        .value=${text}
        @focus=${selectAll}
      ></textarea>
      <p>${copied ? html`<b>${t(copied)}</b>` : nothing} <small>${outlook(log, t)}</small></p>
    `,
    buttons: [{ label: t('copy'), run: () => void copyText(text).then(tell) }],
    dismiss: back,
  }));
  void shareOrCopy('text', text).then(tell);
}
