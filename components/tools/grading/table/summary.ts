/** The line that sums a class up, and the histogram of its scores. */
import { html, nothing, type TemplateResult } from 'lit';
import { STANDINGS, type Mark } from '../mark.js';
import type { Row } from '../rows.js';
import type { Translate } from '../texts.js';

interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const MOST_BINS = 8;

export function renderSummary(rows: readonly Row[], t: Translate): TemplateResult {
  const counts = [...STANDINGS, 'copy' as const].flatMap((kind) => {
    const { length: count } = rows.filter((row) =>
      kind === 'copy' ? row.isCopy : row.standing === kind,
    );
    return count > 0 ? t(`count.${kind}`, { count }) : [];
  });
  return html`<div class="summary">
    <p role="status">${counts.join(t('comma')) || html`<small>${t('noRows')}</small>`}</p>
    ${renderHistogram(binsOf(rows), t)}
  </div>`;
}

/** Empty unless the scores are all of one game. A bin's width is 1, 2 or 5 times a power of ten. */
export function binsOf(marks: readonly Mark[]): Bin[] {
  const comparable = marks.filter(({ merit }) => merit !== undefined);
  if (new Set(comparable.map(({ tag }) => tag)).size !== 1) return [];
  const scores = comparable.map(({ score = 0 }) => score).sort((a, b) => a - b);
  const [least, most] = [scores[0], scores[scores.length - 1]];
  const binCount = (width: number): number =>
    Math.floor(most / width) - Math.floor(least / width) + 1;
  let width = 1;
  for (let step = 0; binCount(width) > MOST_BINS; step++) width *= [2, 2.5, 2][step % 3];
  return Array.from({ length: binCount(width) }, (_, index) => {
    const from = (Math.floor(least / width) + index) * width;
    const count = scores.filter((score) => score >= from && score < from + width).length;
    return { from, to: from + width - 1, count };
  });
}

function renderHistogram(bins: readonly Bin[], t: Translate): TemplateResult | typeof nothing {
  if (bins.length === 0) return nothing;
  const tallest = Math.max(...bins.map(({ count }) => count));
  const bar = ({ from, to, count }: Bin): TemplateResult => {
    const label = t('bin', { scores: from === to ? from : `${from}–${to}`, count });
    return html`<div role="img" aria-label=${label} title=${label}>
      ${count || nothing}<i style="height: ${(3 * count) / tallest}em"></i><small>${from}</small>
    </div>`;
  };
  return html`<figure>
    <div class="histogram">${bins.map(bar)}</div>
    <figcaption><small>${t('histogram')}</small></figcaption>
  </figure>`;
}
