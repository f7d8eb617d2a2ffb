import { html, nothing } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { copyText } from '../../platform/clipboard.js';
import { linkToMode } from '../../platform/links.js';
import { DAILY, DAY_MS, dateOf } from '../../model/setup.js';
import { dateText, scoreText } from '../../ui/figures.js';
import { inputOf } from '../../ui/fields.js';
import type { Parts } from '../../element/parts.js';

const MINUTE_MS = 60_000;

/** The streak, and the time to the next challenge. */
export function dailyOutlook<G extends GameTypes>({ progress, locale: { t } }: Parts<G>): string {
  const minutes = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / MINUTE_MS);
  const next = t('nextDaily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return `${t('dayStreak', { count: progress.daily.streak.current })} · ${next}`;
}

/** Hands the day's result to the device's share sheet, or else to the clipboard, and shows it. */
export function shareDaily<G extends GameTypes>(parts: Parts<G>, back: () => void): void {
  const { dialogs, locale, announcer } = parts;
  const { t } = locale;
  const text = resultLines(parts).join('\n');
  let message: string | undefined;
  const copy = async (): Promise<void> => {
    message = t(await copyText(text));
    announcer.say(message);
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
        @focus=${(event: Event) => inputOf(event).select()}
      ></textarea>
      <p>${message ? html`<b>${message}</b>` : nothing} <small>${dailyOutlook(parts)}</small></p>
    `,
    buttons: [
      { label: t('copy'), run: copy },
      { label: t('close'), run: back },
    ],
    dismiss: back,
  }));
  // A sheet that was closed needs nothing more. One that is barred, as in a frame, gives way.
  const shared = navigator
    .share?.({ text })
    .catch(({ name }) => (name === 'AbortError' ? undefined : copy()));
  if (!shared) void copy();
}

function resultLines<G extends GameTypes>({
  host,
  play,
  progress,
  par,
  locale,
}: Parts<G>): string[] {
  const { t, language } = locale;
  const date = dateOf(play.session.seed);
  const result = progress.daily.on(date)?.result;
  const bots = par.of(play.session);
  const scores = [result && scoreText(result, t), bots && t('par', { score: scoreText(bots, t) })];
  return [
    `${t('title')} · ${t('mode.daily')} · ${dateText(date, language, 'medium')}`,
    scores.filter(Boolean).join(' · '),
    result?.squares ?? '',
    linkToMode(host, DAILY),
  ];
}
