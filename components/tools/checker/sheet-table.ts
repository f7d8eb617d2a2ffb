/** The sheet on screen, with the added columns: sorted, and a page at a time. */
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { GameError } from '../../../games/core/errors.js';
import type { Cell } from '../../platform/index.js';
import { button, ICONS } from '../../ui/index.js';
import type { Game } from './check.js';
import { cellOf, COLUMNS, type Column } from './columns.js';
import { compareMarks, type Mark } from './marks.js';
import type { Results } from './results.js';
import type { Student } from './sheet.js';
import type { Translate } from './texts.js';

/** One of ours, the rows' numbers, or one of the sheet's own by its place. */
type SortKey = Column | 'number' | number;

const PAGE_ROWS = 100;
const MOST_SHOWN_CHARACTERS = 300;
const MOST_SHOWN_RECORDS = 5;

export class SheetTable {
  readonly #host: ReactiveControllerHost;
  readonly #t: Translate;
  readonly #watch: (student: Student, game: Game) => void;
  #order: { key: SortKey; sign: number } = { key: 'number', sign: 1 };
  #page = 0;

  constructor(
    host: ReactiveControllerHost,
    t: Translate,
    watch: (student: Student, game: Game) => void,
  ) {
    this.#host = host;
    this.#t = t;
    this.#watch = watch;
  }

  /** For another sheet. */
  reset(): void {
    this.#order = { key: 'number', sign: 1 };
    this.#page = 0;
  }

  render(results: Results, marks: readonly Mark[]): TemplateResult {
    const t = this.#t;
    const { rows, width } = results.sheet;
    const heading = rows.find(({ kind }) => kind === 'heading');
    const titles = rows
      .slice(0, heading ? rows.indexOf(heading) : 0)
      .flatMap(({ cells }) => cells.map(({ words }) => words).filter(Boolean));
    const labels = Array.from(
      { length: width },
      (_, column) => heading?.cells[column]?.words || t('column', { number: column + 1 }),
    );
    const first = this.#page * PAGE_ROWS;
    const shown = this.#sorted(marks).slice(first, first + PAGE_ROWS);
    return html`${titles.length > 0 ? html`<p>${shorten(titles.join(' · '))}</p>` : nothing}
      ${this.#renderPager(marks.length)}
      <div class="scroller">
        <table>
          <tr>
            ${this.#renderHeading('number', '#')}
            ${labels.map((label, column) => this.#renderHeading(column, label))}
            ${COLUMNS.map((column) => this.#renderHeading(column, t(column), `ours ${column}`))}
          </tr>
          ${shown.map((mark) => this.#renderRow(mark, results))}
        </table>
      </div>`;
  }

  #renderHeading(key: SortKey, label: string, classes = ''): TemplateResult {
    const sign = this.#order.key === key ? this.#order.sign : 0;
    const sort = (): void => {
      this.#order = { key, sign: -sign || 1 };
      this.#turnTo(0);
    };
    // Scores and grades come best first.
    const direction = 1 + (isFigure(key) ? -sign : sign);
    return html`<th
      scope="col"
      class=${classes}
      aria-sort=${['descending', 'none', 'ascending'][direction]}
    >
      <button title=${shorten(label)} @click=${sort}>
        <span class="clipped">${shorten(label)}</span
        ><span aria-hidden="true">${['▼', '', '▲'][direction]}</span>
      </button>
    </th>`;
  }

  #renderRow(mark: Mark, { sheet, games }: Results): TemplateResult {
    const { student, standing, game: counted } = mark;
    const label = `${this.#t('watch')}: ${student.name || `#${student.number}`}`;
    const watch = (game: Game): TemplateResult =>
      button({ label, icon: ICONS.play, run: () => this.#watch(student, game) }, 'tool');
    // The record that counts is watched from its outcome, which stays in view in a wide sheet.
    const renderRecord = (record: string): TemplateResult => {
      const game = games.get(record);
      const isOther = game && game !== counted && !(game instanceof GameError);
      return isOther ? watch(game) : html`<small>${record.slice(0, 7)}…</small>`;
    };
    const theirs = Array.from({ length: sheet.width }, (_, column) => {
      const { words: own, records = [], labels } = student.cells[column] ?? {};
      const words = own || labels?.get(records[0])?.student;
      return html`<td>
        <div class="cell">
          ${records.slice(0, MOST_SHOWN_RECORDS).map(renderRecord)}
          <span class="clipped" title=${shorten(words)}>${shorten(words)}</span>
        </div>
      </td>`;
    });
    const ours = COLUMNS.map((column) => {
      const text = shorten(cellOf(mark, column, this.#t));
      // On a narrow page a figure is not under its heading.
      const figureLabel = text && isFigure(column) ? this.#t(column) : nothing;
      return html`<td class="ours ${column}" data-label=${figureLabel}>
        ${column === 'outcome' && counted ? html`<div class="cell">${text}${watch(counted)}</div>` : text}
      </td>`;
    });
    return html`<tr data-standing=${standing}>
      <td class="number">${student.number}</td>
      ${theirs}${ours}
    </tr>`;
  }

  #renderPager(count: number): TemplateResult | typeof nothing {
    if (count <= PAGE_ROWS) return nothing;
    const t = this.#t;
    const page = this.#page;
    const [from, to] = [page * PAGE_ROWS + 1, Math.min(count, (page + 1) * PAGE_ROWS)];
    return html`<div class="row">
      ${button({ label: t('previousRows'), icon: ICONS.back, disabled: page === 0, run: () => this.#turnTo(page - 1) }, 'tool')}
      <span aria-live="polite">${t('shownRows', { from, to, count })}</span>
      ${button({ label: t('nextRows'), icon: ICONS.forward, disabled: to === count, run: () => this.#turnTo(page + 1) }, 'tool')}
    </div>`;
  }

  #turnTo(page: number): void {
    this.#page = page;
    this.#host.requestUpdate();
  }

  /** Empty cells come last in either direction. */
  #sorted(marks: readonly Mark[]): Mark[] {
    const { key, sign } = this.#order;
    if (key === 'number') return sign > 0 ? [...marks] : marks.toReversed();
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const valueOf = (mark: Mark): Cell =>
      typeof key === 'number'
        ? mark.student.cells[key]?.words || undefined
        : cellOf(mark, key, this.#t);
    const lines = marks.map((mark) => ({ mark, value: valueOf(mark) }));
    const filled = lines
      .filter(({ value }) => value !== undefined)
      .sort(
        (a, b) =>
          sign *
          (typeof a.value === 'number'
            ? compareMarks(a.mark, b.mark)
            : compare(`${a.value}`, `${b.value}`)),
      );
    return [...filled, ...lines.filter(({ value }) => value === undefined)].map(({ mark }) => mark);
  }
}

function isFigure(key: SortKey): boolean {
  return key === 'score' || key === 'grade';
}

function shorten(value: Cell): string {
  const text = `${value ?? ''}`;
  return text.length > MOST_SHOWN_CHARACTERS ? `${text.slice(0, MOST_SHOWN_CHARACTERS)}…` : text;
}
