/** Small pieces that endings, statistics and the start screen have in common. */
import { html, type TemplateResult } from 'lit';
import type { Translate } from '../platform/texts/texts.js';
import type { Score } from '../features/statistics/results.js';

export type Figure = readonly [label: string, value: unknown];

export const MOST_STARS = 3;

export function renderFigures(figures: readonly Figure[]): TemplateResult {
  return html`<dl class="numbers">
    ${figures.map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

export function renderStars(count: number, t: Translate): TemplateResult {
  const star = (_: unknown, index: number): TemplateResult => html`
    <svg class=${index < count ? 'earned' : ''} viewBox="0 0 24 24">
      <path d="m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
    </svg>
  `;
  return html`<span class="stars" role="img" aria-label=${t('stars', { count })}
    >${Array.from({ length: MOST_STARS }, star)}</span
  >`;
}

export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, '0')}`;
}

/** A score with its unit, as in "48 shots". */
export function scoreText({ score, seconds = 0 }: Score, t: Translate): string {
  return t('scoreText', { count: score, time: clockText(seconds) });
}

export function dateText(
  date: string,
  language: string,
  dateStyle: 'day' | 'medium' | 'long',
): string {
  const style = dateStyle === 'day' ? ({ day: 'numeric', month: 'short' } as const) : { dateStyle };
  return new Date(date).toLocaleDateString(language, { ...style, timeZone: 'UTC' });
}
