/** What stands round the board and in the dialogs. */
import { html, nothing, type TemplateResult } from 'lit';
import { pointsFor } from '../../games/lines/turn.js';
import type { LinesOptions, LinesView } from '../../games/lines/types.js';
import { renderBall, renderTile } from './ball.js';
import { nameBall } from './narration.js';
import type { Key, Translate } from './texts.js';

/** More of the next balls than this need the label's room on a phone. */
const MOST_BESIDE_LABEL = 4;
const SCORED_EXAMPLES = 5;
const POSTER = [...['0300050', '2111014', '0040100'].join('')].map(Number);

export function renderNext(t: Translate, { next }: LinesView): unknown {
  const colors = next.map(({ color }) => color);
  if (colors.length === 0) return '';
  return html`<div class="next">
    <small class=${colors.length > MOST_BESIDE_LABEL ? 'unseen' : ''}>${t('next')}</small>
    ${renderBalls(t, colors)}
  </div>`;
}

/** A line about to be finished. */
export function renderPoster(): TemplateResult {
  return html`<div class="poster" aria-hidden="true">
    ${POSTER.map((color) => renderTile(color))}
  </div>`;
}

/** Without `translate="no"`, a page translator would swap the value for a copy that never updates. */
export function renderFigure(label: string, value: unknown, part?: string): TemplateResult {
  return html`<div part=${part ?? nothing}>
    <small>${label}</small> <b translate="no">${value}</b>
  </div>`;
}

export function renderHelp(t: Translate, options: LinesOptions): TemplateResult {
  const { line, spawn, preview } = options;
  const balls = Array.from({ length: SCORED_EXAMPLES }, (_, more) => line + more);
  const points = balls.map((count) => pointsFor(options, count));
  const slots = { line, balls: balls.join(', '), points: points.join(', ') };
  const paragraph = (key: Key): TemplateResult => html`<p>${t(key, slots)}</p>`;
  const rest: Key[] = spawn ? ['helpScore', 'helpSpawn'] : ['puzzle'];
  return html`${renderBalls(t, Array(line).fill(1))}
    ${(['helpMove', 'helpLine', ...rest] as const).map(paragraph)}
    ${spawn && preview === 'board' ? paragraph('helpSmall') : ''}
    <p class="keys">${t('helpKeys')}</p>`;
}

function renderBalls(t: Translate, colors: number[]): TemplateResult {
  return html`<div
    class="balls"
    role="img"
    aria-label=${colors.map((color) => nameBall(t, color)).join(', ')}
  >
    ${colors.map((color) => html`<span class="color-${color}">${renderBall(color)}</span>`)}
  </div>`;
}
