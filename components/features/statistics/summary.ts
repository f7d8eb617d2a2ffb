/** One category's figures, chart and table. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { FeatureContext } from '../../element/feature.js';
import type { Mode } from '../../model/definition.js';
import type { Translate } from '../../platform/texts/texts.js';
import { clockText, renderFigures, type Figure, type Summary } from '../../ui/figures.js';
import type { Category } from './categories.js';
import type { Result } from './results.js';
import type { Context } from './texts.js';

const BEST_ROWS = 10;
const OTHER_ROWS = 5;
const BARS = 20;

/** A feature whose mode keeps a record of its own, which is `undefined` while it is empty. */
export interface Summed<G extends GameTypes> {
  readonly mode: Mode<G>;
  summary(context: FeatureContext<G, string>): Summary | undefined;
}

export function renderSummary<G extends GameTypes>(
  { locale: { t } }: Context<G>,
  summary: Summary | undefined,
): unknown {
  if (!summary) return html`<p>${t('noResults')}</p>`;
  const { figures, scores } = summary;
  return [
    renderFigures(figures),
    scores &&
      renderChart(
        scores,
        scores.some(({ won }) => won),
        t,
      ),
  ];
}

export function renderResults<G extends GameTypes>(
  context: Context<G>,
  category: Category<G>,
  results: Result[],
): unknown {
  const { definition } = context.game;
  const { t } = context.locale;
  if (results.length === 0) return renderSummary(context, undefined);
  const scored = definition.isScored?.(category.terms.options) !== false;
  const inOrder = results.toSorted((a, b) => a.time - b.time);
  const runs = inOrder
    .map(({ won }) => (won ? 'w' : ' '))
    .join('')
    .split(' ')
    .map(({ length }) => length);
  const wins = results.filter(({ won }) => won).length;
  const canBeWon = wins > 0 || definition.people > 1;
  const figures: (Figure | false)[] = [
    [t('games'), results.length],
    canBeWon && [t('winCount'), wins],
    scored && [t('bestScore'), results[0].ranked ? results[0].score : '–'],
    canBeWon && [t('streak'), runs[runs.length - 1]],
    canBeWon && [t('longestStreak'), Math.max(...runs)],
  ];
  return [
    renderFigures(figures.filter((figure) => !!figure)),
    scored ? renderChart(inOrder, canBeWon, t) : nothing,
    renderTable(context, results, scored),
  ];
}

/** The latest scores, oldest first. Where games can be won, a loss is hollow. */
function renderChart(
  all: NonNullable<Summary['scores']>,
  marksLosses: boolean,
  t: Translate<'recentScores'>,
): TemplateResult {
  const recent = all.slice(-BARS);
  const highest = Math.max(1, ...recent.map(({ score }) => score));
  const bar = ({ score, won }: (typeof recent)[number], index: number): TemplateResult => {
    const height = Math.max(1, (score / highest) * 30);
    return svg`<rect class=${marksLosses && !won ? 'lost' : ''} x=${index * 10 + 1} y=${31 - height} width="8" height=${height} rx="1.5"><title>${score}</title></rect>`;
  };
  const scores = recent.map(({ score }) => score);
  const range = new Set([Math.min(...scores), Math.max(...scores)]);
  const label = `${t('recentScores')}: ${scores.join(', ')}`;
  return html`<small>${t('recentScores')}: ${[...range].join('–')}</small>
    <svg class="chart" role="img" aria-label=${label} viewBox="0 0 ${BARS * 10} 32">
      ${recent.map(bar)}
    </svg>`;
}

/** The best results, then the latest of those that set no best. */
function renderTable<G extends GameTypes>(
  { game: { definition }, locale }: Context<G>,
  results: Result[],
  scored: boolean,
): TemplateResult {
  const { t } = locale;
  const shown = [
    ...results.filter(({ ranked }) => ranked).slice(0, BEST_ROWS),
    ...results.filter(({ ranked }) => !ranked).slice(0, OTHER_ROWS),
  ];
  const row = (
    { score, seconds, time, assisted, ranked, won, repeat }: Result,
    index: number,
  ): TemplateResult => {
    const onlyWinsRank = definition.lowerIsBetter || !scored;
    const marks = [
      seconds && clockText(seconds),
      onlyWinsRank && !ranked && t(won ? 'result.won' : 'result.lost'),
      repeat && t('result.repeat'),
      assisted && t('assisted'),
    ];
    return html`<tr>
      <td>${ranked ? index + 1 : '–'}</td>
      <td><b>${scored ? score : nothing}</b> <small>${marks.filter(Boolean).join(', ')}</small></td>
      <td>${new Date(time).toLocaleDateString(locale.language, { dateStyle: 'medium' })}</td>
    </tr>`;
  };
  return html`<table aria-label=${t('results')}>
    <tr>
      <th>#</th>
      <th>${t(scored ? 'score' : 'result')}</th>
      <th>${t('date')}</th>
    </tr>
    ${shown.map(row)}
  </table>`;
}
