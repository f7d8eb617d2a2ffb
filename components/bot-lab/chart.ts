import { html, nothing, svg } from 'lit';
import type { TemplateResult } from 'lit';
import type { Locale } from '../shared/controllers/locale.js';
import type { Measurement, Summary } from './measure.js';
import type { Key, Translate } from './messages.js';
import { CONTENDERS } from './runner.js';
import type { ContenderName, Runner } from './runner.js';

export function nameOf(who: ContenderName, t: Translate): string {
  return t(who === 'yours' ? who : `level.${who}`);
}

export function meanAndError({ mean, error }: Summary, language: string): string {
  const digits = mean < 250 ? 1 : 0;
  const { format } = new Intl.NumberFormat(language, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return `${format(mean)} ± ${format(error)}`;
}

/** A table whose rows are also bars, all from 0 and to one scale. */
export function renderChart(runner: Runner, { t, language }: Locale<Key>): TemplateResult {
  const { exercise, results, activity } = runner;
  const { subject, options, seeds, moves } = exercise;
  const unit = subject.unit(options);
  const most = Math.max(1, ...Object.values(results).map(({ mean, error }) => mean + error));
  const limit = t(subject.rules.tick ? 'limit.ticks' : 'limit.moves', { count: moves ?? 0 });

  const row = (who: ContenderName): TemplateResult => {
    const result = results[who];
    const underWay = activity.type === 'measuring' && activity.who === who && !result;
    const picture = underWay
      ? html`<progress aria-label=${nameOf(who, t)} .value=${activity.share}></progress>`
      : html`<svg aria-hidden="true">${result && bar(result, most)}</svg>`;
    return html`<tr class=${who}>
      <th scope="row">${nameOf(who, t)}</th>
      <td class="bar">${picture}</td>
      <td class="figure">${result ? meanAndError(result, language) : '–'}</td>
    </tr>`;
  };

  return html`<div part="chart">
    <table>
      <caption>
        <b>${t(`unit.${unit}`)}</b>
        <small>${t(unit === 'shots' ? 'fewerIsBetter' : 'moreIsBetter')}</small>
      </caption>
      ${CONTENDERS.map(row)}
    </table>
    <small>${t('method', { count: seeds.length })} ${moves ? limit : nothing}</small>
  </div>`;
}

function bar({ mean, error }: Measurement, most: number): TemplateResult {
  const at = (score: number): string => `${(99 * Math.max(0, score)) / most}%`;
  const [low, high] = [at(mean - error), at(mean + error)];
  return svg`
    <rect width=${at(mean)} height="100%" rx="4" />
    <line x1=${low} x2=${high} y1="50%" y2="50%" />
    ${[low, high].map((x) => svg`<line x1=${x} x2=${x} y1="22%" y2="78%" />`)}
  `;
}
