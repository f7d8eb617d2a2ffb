/** What opens for a row: the student's games, their code, and whose each file is. */
import { html, nothing, type TemplateResult } from 'lit';
import { button, inputOf } from '../../../ui/index.js';
import type { Mark } from '../mark.js';
import type { Row } from '../rows.js';
import type { Shown } from '../viewer.js';
import type { Wording } from '../wording.js';
import type { Entry } from '../work/entries.js';
import { isCode } from '../work/work.js';

interface RowOptions {
  /** Whether to begin with the question whose work it is. */
  readonly isAsked: boolean;
  /** Gives the entry to the student who has `target`. */
  move(entry: Entry, target: Entry): void;
  runAgain(): void;
}

/** More than these are of no use, and slow. */
const MOST_CHOICES = 1000;
const MOST_ENTRIES = 20;
const MOST_LINES = 5000;

export function detailsOf(
  row: Row,
  rows: readonly Row[],
  { t }: Wording,
  options: RowOptions,
): Shown {
  const { student, marks, suspicions, remarks } = row;
  const others = rows
    .filter((other) => other !== row)
    .slice(0, MOST_CHOICES)
    .map((other) => other.student);
  others.sort((a, b) => a.name.localeCompare(b.name));
  const whose = (entry: Entry): TemplateResult => {
    const file = entry.path || t('pasted');
    const move = (event: Event): void => {
      const { value } = inputOf(event).previousElementSibling as HTMLSelectElement;
      if (value) options.move(entry, others[Number(value)]?.entries[0] ?? entry);
    };
    const place = entry.row ? t('inRow', { file, row: entry.row }) : file;
    // A button confirms, since arrow keys change a list's value at each step.
    return html`<div class="row">
      <span>${place}</span>
      <select aria-label=${place}>
        <option value="">${t('choose')}</option>
        <option value="alone">${t('ownStudent')}</option>
        ${others.map(({ name }, at) => html`<option value=${at}>${name}</option>`)}
      </select>
      <button @click=${move}>${t('move')}</button>
    </div>`;
  };
  const counted = marks.toSorted(
    (a, b) => Number(b.work === row.work) - Number(a.work === row.work),
  );
  const said = [...suspicions, ...remarks].join(' ');
  const hasFailed = row.work && isCode(row.work) && row.standing === 'failed';
  return {
    title: student.name,
    replays: counted.flatMap(({ replays = [] }) => replays),
    lead: html`${said ? html`<p>${said}</p>` : nothing} ${counted.map(renderCode)}
    ${hasFailed ? button({ label: t('runAgain'), run: options.runAgain }) : nothing}`,
    rest: html`<details ?open=${options.isAsked}>
      <summary>${t('whose')}</summary>
      ${student.entries.slice(0, MOST_ENTRIES).map(whose)}
    </details>`,
  };
}

function renderCode({ work, line }: Mark): unknown {
  if (!work || !isCode(work)) return nothing;
  const lines = work.code
    .trimEnd()
    .split(/\r\n?|\n/)
    .slice(0, MOST_LINES);
  const renderLine = (text: string, at: number): TemplateResult =>
    html`<li class=${at + 1 === line ? 'faulty' : ''}>${text}</li>`;
  return html`<ol class="code" tabindex="0">
    ${lines.map(renderLine)}
  </ol>`;
}
