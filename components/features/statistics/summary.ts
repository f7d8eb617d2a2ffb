/** One category's figures, chart and table. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Translate } from '../../platform/texts/texts.js';
import { DAILY } from '../../model/setup.js';
import { compareScores, type Result, type Score } from './results.js';
import { clockText, MOST_STARS, renderFigures, type Figure } from '../../ui/figures.js';
import type { Parts } from '../../element/parts.js';
import type { Category } from './categories.js';

const BEST_ROWS = 10;
const OTHER_ROWS = 5;
const BARS = 20;

export function renderSummary<G extends GameTypes>(
  parts: Parts<G>,
  category: Category<G>,
): unknown {
  if (category.setup.mode === DAILY) return renderDaily(parts);
  if (category.setup.entry !== undefined) return renderCollection(parts);
  const { definition, progress, locale } = parts;
  const { t } = locale;
  const results = progress.results.list(category.terms);
  if (results.length === 0) return html`<p>${t('noResults')}</p>`;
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
    renderTable(parts, results, scored),
  ];
}

function renderDaily<G extends GameTypes>({
  definition,
  progress,
  locale: { t },
}: Parts<G>): unknown {
  const results = progress.daily.all.flatMap(({ result }) => result ?? []);
  if (results.length === 0) return html`<p>${t('noResults')}</p>`;
  const { current, longest } = progress.daily.streak;
  const [best] = results.toSorted((a, b) => compareScores(definition, a, b));
  const wins = results.filter(({ won }) => won).length;
  const figures: (Figure | false)[] = [
    [t('games'), results.length],
    wins > 0 && [t('winCount'), wins],
    [t('bestScore'), best.score],
    [t('streak'), current],
    [t('longestStreak'), longest],
  ];
  return [renderFigures(figures.filter((figure) => !!figure)), renderChart(results, wins > 0, t)];
}

function renderCollection<G extends GameTypes>({
  progress: { awards },
  locale: { t },
}: Parts<G>): unknown {
  const won = awards.filter((award) => !!award);
  const stars = won.reduce((sum, award) => sum + award.stars, 0);
  return renderFigures([
    [t('winCount'), `${won.length} / ${awards.length}`],
    [t('starCount'), `${stars} / ${MOST_STARS * awards.length}`],
  ]);
}

/** The latest scores, oldest first. Where games can be won, a loss is hollow. */
function renderChart(
  all: (Score & { won?: boolean })[],
  marksLosses: boolean,
  t: Translate,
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
  { definition, locale }: Parts<G>,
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
