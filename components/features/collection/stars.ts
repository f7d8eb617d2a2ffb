import { html, type TemplateResult } from 'lit';
import type { Translate } from '../../platform/texts/texts.js';

export const MOST_STARS = 3;

export function renderStars(count: number, t: Translate<'stars'>): TemplateResult {
  const star = (_: unknown, index: number): TemplateResult => html`
    <svg class=${index < count ? 'earned' : ''} viewBox="0 0 24 24">
      <path d="m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
    </svg>
  `;
  return html`<span class="stars" role="img" aria-label=${t('stars', { count })}
    >${Array.from({ length: MOST_STARS }, star)}</span
  >`;
}
