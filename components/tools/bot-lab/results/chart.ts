import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Locale } from '../../../platform/index.js';
import { meanAndError, summarize, type Summary } from '../engine/summary.js';
import { CONTENDERS, type ContenderName, type Runner } from '../runner.js';
import type { Key, Translate } from '../texts.js';

/** The scores of one bot, seed by seed. */
export interface Series {
  id: string;
  name: string;
  scores: number[];
}

interface Row {
  id: string;
  name: string;
  result: Summary | undefined;
}

export function nameOf(who: ContenderName, t: Translate): string {
  return t(who === 'yours' ? who : `level.${who}`);
}

/** A table whose rows are also bars, all from 0 and to one scale. */
export function renderChart(
  runner: Runner,
  kept: Series[],
  { t, language }: Locale<Key>,
): TemplateResult {
  const { exercise, results, activity } = runner;
  const { subject, options, seeds, moves } = exercise;
  const unit = subject.unit(options);
  const limit = t(subject.rules.tick ? 'limit.ticks' : 'limit.moves', { count: moves ?? 0 });
  const [yours, ...levels] = CONTENDERS.map((id) => ({
    id,
    name: nameOf(id, t),
    result: results[id],
  }));
  const rows: Row[] = [
    yours,
    ...kept.map(({ name, scores }) => ({ id: 'kept', name, result: summarize(scores) })),
    ...levels,
  ];
  const most = Math.max(1, ...rows.map(({ result }) => (result ? result.mean + result.error : 0)));

  const row = ({ id, name, result }: Row): TemplateResult => {
    const underWay = activity.type === 'measuring' && activity.who === id;
    const placeholder = underWay ? '…' : '–';
    return html`<tr class=${id}>
      <th scope="row">${name}</th>
      <td class="bar"><svg aria-hidden="true">${result && bar(result, most)}</svg></td>
      <td class="figure">${result ? meanAndError(result, language) : placeholder}</td>
    </tr>`;
  };

  return html`<table>
      <caption>
        <b>${t(`unit.${unit}`)}</b>
        <small>${t(unit === 'shots' ? 'fewerIsBetter' : 'moreIsBetter')}</small>
      </caption>
      ${rows.map(row)}
    </table>
    <small>${t('method', { count: seeds.length })} ${moves ? limit : nothing}</small>`;
}

function bar({ mean, error }: Summary, most: number): TemplateResult {
  const at = (score: number): string => `${(99 * Math.max(0, score)) / most}%`;
  const [low, high] = [at(mean - error), at(mean + error)];
  return svg`
    <rect width=${at(mean)} height="100%" rx="4" />
    <line x1=${low} x2=${high} y1="50%" y2="50%" />
    ${[low, high].map((x) => svg`<line x1=${x} x2=${x} y1="22%" y2="78%" />`)}
  `;
}
