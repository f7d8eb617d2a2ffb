/** What lies behind the replay's slider: any graph, and a sign at each of the lesson's moments. */
import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Moment } from './lesson.js';

export function renderTrack<G extends GameTypes>(
  moments: readonly Moment<G>[],
  steps: number,
  graph: unknown,
): TemplateResult {
  const renderSign = ({ at, span, isGood }: Moment<G>): TemplateResult =>
    html`<i
      class=${isGood ? 'good' : ''}
      .style=${`left:${(100 * (span?.peak ?? at)) / (steps || 1)}%`}
    ></i>`;
  return html`<div class="track">${graph} ${moments.map(renderSign)}</div>`;
}
