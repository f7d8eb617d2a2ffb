import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { button, ICONS } from '../../shared/buttons.js';
import { Alarm } from '../../shared/controllers/alarm.js';
import type { Slots } from '../../shared/controllers/locale.js';
import { inputOf } from '../../shared/fields.js';
import { createGame } from '../games.js';
import { SiteElement } from '../site-element.js';
import { check } from './check.js';
import { cellsOf, COLUMNS, toCsv } from './columns.js';
import type { Cells, Column, Row } from './columns.js';
import { readEntries } from './entries.js';
import type { Entry } from './entries.js';

const MOST_MEGABYTES = 20;
const SLICE_MS = 30;
const TYPING_PAUSE_MS = 250;

/** Turns many lines of "name, record" into a table, replaying them in slices. */
export class ResultChecker extends SiteElement {
  #entries: Entry[] = [];
  #rows: Row[] = [];
  /** How much of the record after the last row has been replayed. */
  #fraction = 0;
  #trouble: [key: string, slots: Slots] | undefined;
  #order: { column: Column; sign: number } | undefined;
  #watched: { name: string; game: HTMLElement } | undefined;
  readonly #work = new Alarm(this);

  protected override render(): TemplateResult {
    const { t } = this;
    const [done, count] = [this.#rows.length, this.#entries.length];
    const chooseFile = (): void =>
      this.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
    return html`
      <div class="frame ${this.theme}" @dragover=${acceptFiles} @drop=${this.#drop}>
        <h3><label for="entries">${t('entries')}</label></h3>
        <textarea
          id="entries"
          rows="6"
          wrap="off"
          spellcheck="false"
          @input=${this.#typed}
        ></textarea>
        <input type="file" hidden multiple accept=".csv,.tsv,.txt,text/*" @change=${this.#picked} />
        <div class="row">
          ${button({ label: t('openFile'), run: chooseFile })}
          ${button({ label: t('exportCsv'), run: () => this.#export(), disabled: count === 0 || done < count })}
          <span role="status">${count ? t('checked', { done, count }) : nothing}</span>
          ${done < count ? html`<progress aria-label=${t('loading')} max=${count} value=${done + this.#fraction}></progress>` : nothing}
        </div>
        ${this.#trouble && html`<p class="problem" role="alert">${t(...this.#trouble)}</p>`}
        ${done ? this.#renderTable() : nothing}
        ${
          this.#watched &&
          html`<h3>${t('watch')}: ${this.#watched.name}</h3>
            ${this.#watched.game}`
        }
        <p><b>${t('proves')}</b> ${t('provesNot')}</p>
      </div>
    `;
  }

  #renderTable(): TemplateResult {
    const { t } = this;
    const heading = (column: Column): TemplateResult => {
      const sign = this.#order?.column === column ? this.#order.sign : 0;
      const sort = (): void => {
        this.#order = { column, sign: -sign || 1 };
        this.requestUpdate();
      };
      return html`<th scope="col" aria-sort=${['descending', 'none', 'ascending'][sign + 1]}>
        <button @click=${sort}>
          ${t(column)} <span aria-hidden="true">${['▼', '', '▲'][sign + 1]}</span>
        </button>
      </th>`;
    };
    const line = ({ row, cells }: { row: Row; cells: Cells }): TemplateResult => {
      const suspect = row.verdict === 'failed' || row.computer?.finding === 'altered';
      return html`<tr class=${suspect ? 'failed' : ''}>
        ${COLUMNS.map((column) => html`<td class=${typeof cells[column] === 'string' ? 'words' : ''}>${cells[column]}</td>`)}
        <td>
          ${row.verdict === 'failed' ? nothing : button({ label: `${t('watch')}: ${row.name}`, icon: ICONS.play, run: () => this.#watch(row) }, 'tool')}
        </td>
      </tr>`;
    };
    return html`<div class="scroller">
      <table>
        <tr>
          ${COLUMNS.map(heading)}
          <th scope="col">${t('watch')}</th>
        </tr>
        ${this.#sorted().map(line)}
      </table>
    </div>`;
  }

  /** Empty cells come last in either direction. */
  #sorted(): { row: Row; cells: Cells }[] {
    const { language } = this.locale;
    const lines = this.#rows.map((row) => ({ row, cells: cellsOf(row, this.t, language) }));
    if (!this.#order) return lines;
    const { column, sign } = this.#order;
    const { compare } = new Intl.Collator(language, { numeric: true });
    return lines.sort(({ cells: { [column]: a } }, { cells: { [column]: b } }) =>
      a === undefined || b === undefined
        ? Number(a === undefined) - Number(b === undefined)
        : sign * compare(`${a}`, `${b}`),
    );
  }

  #typed(event: Event): void {
    const box = inputOf(event);
    this.#work.set(TYPING_PAUSE_MS, () => this.#start([box.value]));
  }

  #picked(event: Event): void {
    const picker = inputOf(event);
    void this.#open([...(picker.files ?? [])]);
    // Otherwise the same file, corrected, could not be chosen again.
    picker.value = '';
  }

  #drop(event: DragEvent): void {
    if (acceptFiles(event)) void this.#open([...(event.dataTransfer?.files ?? [])]);
  }

  async #open(files: File[]): Promise<void> {
    if (this.#refusesSize(files.reduce((total, { size }) => total + size, 0))) return;
    const texts = await Promise.all(files.map(readText));
    const garbled = files.find(
      (_, index) => texts[index].includes('\ufffd') || texts[index].includes('\0'),
    );
    if (garbled) return this.#complain('notText', { name: garbled.name });
    this.#start(texts);
  }

  /** Each text is read by itself, since two files may have different delimiters. */
  #start(texts: string[]): void {
    if (this.#refusesSize(texts.join('').length)) return;
    const read = texts.map(readEntries);
    const line = read.find(({ openQuoteLine }) => openQuoteLine)?.openQuoteLine;
    this.#trouble = line ? ['openQuote', { line }] : undefined;
    this.#entries = read.flatMap(({ entries }) => entries);
    this.#rows = [];
    this.#watched = undefined;
    this.#continue(this.#checkAll());
  }

  *#checkAll(): Generator<number, void> {
    for (const entry of this.#entries) {
      this.#rows.push({ ...entry, ...(yield* check(entry.record)) });
      yield 0;
    }
  }

  #continue(work: Generator<number, void>): void {
    this.requestUpdate();
    this.#work.clear();
    for (const deadline = performance.now() + SLICE_MS; performance.now() < deadline;) {
      const { done, value } = work.next();
      if (done) return;
      this.#fraction = value;
    }
    this.#work.set(0, () => this.#continue(work));
  }

  #refusesSize(size: number): boolean {
    const refuses = size > MOST_MEGABYTES * 1e6;
    if (refuses) this.#complain('tooLong', { megabytes: MOST_MEGABYTES });
    return refuses;
  }

  #complain(key: string, slots: Slots): void {
    this.#trouble = [key, slots];
    this.requestUpdate();
  }

  async #watch({ name, record, tag }: Row & { tag: string }): Promise<void> {
    const game = createGame(tag, [
      ['replay', record],
      ['theme', this.theme],
    ]);
    this.#watched = { name, game };
    this.requestUpdate();
    await this.updateComplete;
    game.scrollIntoView({ block: 'start' });
  }

  #export(): void {
    const rows = this.#sorted().map(({ row, cells }) => ({ cells, record: row.record }));
    const href = URL.createObjectURL(new Blob([toCsv(rows, this.t)], { type: 'text/csv' }));
    Object.assign(document.createElement('a'), { href, download: 'results.csv' }).click();
    URL.revokeObjectURL(href);
  }
}

/** Dropped text is left to the text box. */
function acceptFiles(event: DragEvent): boolean {
  const hasFiles = !!event.dataTransfer?.types.includes('Files');
  if (hasFiles) event.preventDefault();
  return hasFiles;
}

/** Unlike `File.text`, this reader heeds a byte order mark, as on Excel's "Unicode text". */
function readText(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => {
    // A folder, or a file that has gone, reads as the mark of what cannot be decoded.
    reader.onloadend = () => resolve((reader.result as string | null) ?? '\ufffd');
  });
}
