/** The line that sums a class up, and the histogram of its scores. */
import { html, nothing, type TemplateResult } from 'lit';
import { isComparable, STANDINGS, type Mark } from './marks.js';
import type { Translate } from './texts.js';

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const MOST_BINS = 8;

/** A line may break between counts, but not inside one. */
export function renderCounts(marks: readonly Mark[], t: Translate): TemplateResult[] {
  const counts = STANDINGS.flatMap((standing) => {
    const count = marks.filter((mark) => mark.standing === standing).length;
    return count > 0 ? [t(`count.${standing}`, { count })] : [];
  });
  return counts.map(
    (count, index) => html`<span>${count}${index < counts.length - 1 ? t('comma') : ''}</span>`,
  );
}

/** Empty unless the scores are all of one game. A bin's width is 1, 2 or 5 times a power of ten. */
export function binsOf(marks: readonly Mark[]): Bin[] {
  const games = marks.filter(isComparable).flatMap(({ game }) => game ?? []);
  const scores = games
    .filter(({ definition, options }) => definition.isScored?.(options) !== false)
    .map(({ score }) => score)
    .sort((a, b) => a - b);
  if (scores.length === 0 || games.some(({ definition }) => definition !== games[0].definition))
    return [];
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

export function renderHistogram(
  bins: readonly Bin[],
  t: Translate,
): TemplateResult | typeof nothing {
  if (bins.length === 0) return nothing;
  const tallest = Math.max(...bins.map(({ count }) => count));
  const bar = ({ from, to, count }: Bin): TemplateResult => {
    const label = t('bin', { scores: from === to ? from : `${from}–${to}`, count });
    return html`<div role="img" aria-label=${label} title=${label}>
      ${count || nothing}<i style="height: ${(4.5 * count) / tallest}em"></i><small>${from}</small>
    </div>`;
  };
  return html`<figure>
    <div class="histogram">${bins.map(bar)}</div>
    <figcaption><small>${t('histogram')}</small></figcaption>
  </figure>`;
}
