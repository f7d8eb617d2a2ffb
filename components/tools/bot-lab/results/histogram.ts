import { html, svg, type TemplateResult } from 'lit';

const MOST_BINS = 12;
const MOST_LABELS = 5;

interface Bins {
  /** The lowest score of the first bin. */
  start: number;
  width: number;
  /** For each list of scores, how many fall in each bin. */
  counts: number[][];
}

/** Sorts lists of whole scores into the same bins, whose width is a round number. */
export function binsOf(lists: number[][]): Bins {
  const [low, high] = [Math.min(...lists.flat()), Math.max(...lists.flat())];
  const power = 10 ** Math.floor(Math.log10(Math.max(1, (high - low) / MOST_BINS)));
  const width = power * ([1, 2, 5].find((step) => step * power * MOST_BINS > high - low) ?? 10);
  const start = Math.floor(low / width) * width;
  const binOf = (score: number): number => Math.floor((score - start) / width);
  const counts = lists.map((scores) => {
    const bins = Array<number>(binOf(high) + 1).fill(0);
    for (const score of scores) bins[binOf(score)]++;
    return bins;
  });
  return { start, width, counts };
}

/** The lists as histograms, one over the other. `axis` names what the heights count. */
export function renderHistogram(lists: number[][], label: string, axis: string): TemplateResult {
  const { start, width, counts } = binsOf(lists);
  const { length } = counts[0];
  const tallest = Math.max(...counts.flat());
  const outline = (bins: number[]): string =>
    `M0 0${bins.map((count, bin) => `V${-count}H${bin + 1}`).join('')}V0`;
  const every = Math.ceil(length / MOST_LABELS);
  const edges = Array.from({ length: Math.floor(length / every) + 1 }, (_, index) => index * every);
  return html`<div class="histogram" role="img" aria-label=${label}>
    <small>${axis}</small>
    <small class="counts"><span>${tallest}</span><span>0</span></small>
    <svg class="plot" viewBox="0 ${-tallest} ${length} ${tallest}" preserveAspectRatio="none">
      ${counts.map((bins, index) => svg`<path class="series-${index}" d=${outline(bins)} />`)}
    </svg>
    <svg class="scale">
      ${edges.map((edge) => svg`<text x="${(100 * edge) / length}%" y="1.1em">${start + edge * width}</text>`)}
    </svg>
  </div>`;
}
