/** The students on screen: sorted, and a page at a time. */
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { button, ICONS } from '../../../ui/index.js';
import { compareMarks } from '../mark.js';
import type { Row } from '../rows.js';
import type { Wording } from '../wording.js';
import { cellOf, COLUMNS, type Column } from './csv-files.js';

const PAGE_ROWS = 100;
const MOST_SHOWN_CHARACTERS = 300;

export class GradeTable {
  readonly #host: ReactiveControllerHost;
  #order: { column?: Column; sign: number } = { sign: 1 };
  #page = 0;
  #sorted: { from?: readonly Row[]; rows: readonly Row[] } = { rows: [] };

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  render(rows: readonly Row[], wording: Wording, open: (row: Row) => void): TemplateResult {
    const { t, language } = wording;
    if (this.#sorted.from !== rows) this.#sorted = { from: rows, rows: this.#sort(rows, wording) };
    this.#page = Math.min(this.#page, Math.ceil(rows.length / PAGE_ROWS) - 1);
    const [first, count] = [this.#page * PAGE_ROWS, rows.length];
    const shown = this.#sorted.rows.slice(first, first + PAGE_ROWS);
    const to = first + shown.length;
    const line = (row: Row): TemplateResult =>
      html`<tr data-standing=${row.standing} @click=${() => open(row)}>
        <th scope="row"><button>${row.student.name}</button></th>
        <td class="outcome">${t(row.outcome)}</td>
        <td class="score">${row.score?.toLocaleString(language)}</td>
        <td class="grade">${row.grade === undefined ? nothing : `${cellOf(row, 'grade', t)}%`}</td>
        <td class="remarks">
          <em>${row.suspicions.join(' ')}</em> ${shorten(row.remarks.join(' '))}
        </td>
      </tr>`;
    const turn = (by: number) => (): void => this.#turnTo(this.#page + by);
    return html`${
        count > PAGE_ROWS
          ? html`<div class="row">
              ${button({ label: t('previousRows'), icon: ICONS.back, disabled: first === 0, run: turn(-1) }, 'tool')}
              <span aria-live="polite">${t('shownRows', { from: first + 1, to, count })}</span>
              ${button({ label: t('nextRows'), icon: ICONS.forward, disabled: to === count, run: turn(1) }, 'tool')}
            </div>`
          : nothing
      }
      <table>
        <tr>
          ${COLUMNS.map((column) => this.#renderHeading(column, t(column)))}
        </tr>
        ${shown.map(line)}
      </table>`;
  }

  #renderHeading(column: Column, label: string): TemplateResult {
    const sign = this.#order.column === column ? this.#order.sign : 0;
    const sort = (): void => {
      this.#order = { column, sign: -sign || 1 };
      this.#sorted = { rows: [] };
      this.#turnTo(0);
    };
    // Scores and grades come best first.
    const direction = 1 + (isFigure(column) ? -sign : sign);
    return html`<th
      scope="col"
      class=${column}
      aria-sort=${['descending', 'none', 'ascending'][direction]}
    >
      <button @click=${sort}>
        ${label}<span aria-hidden="true">${['▼', '', '▲'][direction]}</span>
      </button>
    </th>`;
  }

  #turnTo(page: number): void {
    this.#page = page;
    this.#host.requestUpdate();
  }

  /** Empty cells come last in either direction. */
  #sort(rows: readonly Row[], { t, language }: Wording): readonly Row[] {
    const { column, sign } = this.#order;
    if (!column) return rows;
    const { compare } = new Intl.Collator(language, { numeric: true });
    const lines = rows.map((row) => ({ row, cell: cellOf(row, column, t) }));
    lines.sort(
      (a, b) =>
        Number(a.cell === undefined) - Number(b.cell === undefined) ||
        sign * (isFigure(column) ? compareMarks(a.row, b.row) : compare(`${a.cell}`, `${b.cell}`)),
    );
    return lines.map(({ row }) => row);
  }
}

function isFigure(column: Column): boolean {
  return column === 'score' || column === 'grade';
}

function shorten(text: string): string {
  return text.length > MOST_SHOWN_CHARACTERS ? `${text.slice(0, MOST_SHOWN_CHARACTERS)}…` : text;
}
