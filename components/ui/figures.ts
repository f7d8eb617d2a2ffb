/** Small pieces that endings, statistics and the start screen have in common. */
import { html, type TemplateResult } from 'lit';
import type { Translate } from '../platform/texts/texts.js';

export type Figure = readonly [label: string, value: unknown];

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

export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, '0')}`;
}

/** A score with its unit, as in "48 shots". */
export function scoreText({ score }: { score: number }, t: Translate<'scoreText'>): string {
  return t('scoreText', { count: score });
}

export function dateText(
  date: string,
  language: string,
  dateStyle: 'day' | 'medium' | 'long',
): string {
  const style = dateStyle === 'day' ? ({ day: 'numeric', month: 'short' } as const) : { dateStyle };
  return new Date(date).toLocaleDateString(language, { ...style, timeZone: 'UTC' });
}

/** A player's record in one mode. */
export interface Summary {
  readonly figures: readonly Figure[];
  /** Oldest first. */
  readonly scores?: readonly { score: number; won?: boolean | undefined }[];
}
