import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { checkerStyles } from '../../../styles/tools/checker/checker.js';
import { Alarm, download } from '../../platform/index.js';
import { button, fileButton, fileDrop, ICONS, inputOf } from '../../ui/index.js';
import { ToolElement } from '../common/index.js';
import { createGame } from '../site-page/index.js';
import { AssignmentFields, TYPING_PAUSE_MS } from './assignment-fields.js';
import type { Assignment } from './assignment.js';
import type { Game } from './check.js';
import { exportSheet } from './columns.js';
import { markAll, type Mark } from './marks.js';
import type { Results } from './results.js';
import { SheetLoader } from './sheet-loader.js';
import { SheetTable } from './sheet-table.js';
import type { Student } from './sheet.js';
import { binsOf, renderCounts, renderHistogram } from './summary.js';
import { catalog, type Translate } from './texts.js';

const SHEET_TYPES = '.csv,.tsv,.txt,.xlsx,text/*';

/** Replays the records in a teacher's sheet, and gives the sheet back with grades. */
export class ResultChecker extends ToolElement {
  static override styles = [ToolElement.styles, checkerStyles];
  readonly #translate = this.locale.withCatalog(catalog);
  /** A slot named `game` is given a tag, and shows that game's title. */
  readonly #t: Translate = (key, slots) =>
    this.#translate(
      key,
      slots?.game ? { ...slots, game: this.gameText(`${slots.game}`, 'title') } : slots,
    );
  readonly #loader = new SheetLoader(this);
  readonly #fields = new AssignmentFields(this, this.#t);
  readonly #table = new SheetTable(
    this,
    this.#t,
    (student, game) => void this.#watch(student, game),
  );
  readonly #typingPause = new Alarm(this);
  #marked: { results?: Results | undefined; assignment?: Assignment | undefined; marks: Mark[] } = {
    marks: [],
  };
  #watched: { name: string; game: HTMLElement } | undefined;

  protected override willUpdate(): void {
    super.willUpdate();
    const { results } = this.#loader;
    const { assignment } = this.#fields;
    if (results !== this.#marked.results) this.#table.reset();
    else if (assignment === this.#marked.assignment) return;
    this.#marked = { results, assignment, marks: results ? markAll(results, assignment) : [] };
  }

  protected override render(): TemplateResult {
    const t = this.#t;
    const { results, progress } = this.#loader;
    const { marks } = this.#marked;
    const shown = marks.length > 0 ? results : undefined;
    const drop = fileDrop((files) => this.#open(files));
    return html`
      <div class="frame ${this.theme}" @dragover=${drop} @drop=${drop}>
        <div class="halves">${this.#renderSheetInput()} ${this.#fields.render()}</div>
        ${progress === undefined ? nothing : html`<progress aria-label=${t('checking')} value=${progress}></progress>`}
        <div class="halves summary">
          <div>
            <p role="status">${renderCounts(marks, t)}</p>
            ${shown && button({ label: t('exportCsv'), run: () => this.#export(shown) }, 'primary')}
          </div>
          ${renderHistogram(binsOf(marks), t)}
        </div>
        ${shown && this.#table.render(shown, marks)}
        <p><b>${t('proves')}</b> ${t('provesNot')}</p>
        ${this.#renderWatched()}
      </div>
    `;
  }

  #renderSheetInput(): TemplateResult {
    const t = this.#t;
    const loader = this.#loader;
    const { files, hasHeading, problem, encodingMenu } = loader;
    const setHeading = (event: Event): void => loader.setHeading(inputOf(event).checked);
    return html`<section>
      <h3><label for="entries">${t('entries')}</label></h3>
      <textarea
        id="entries"
        rows="4"
        wrap="off"
        spellcheck="false"
        placeholder=${t('entriesHint')}
        @input=${this.#typed}
      ></textarea>
      <div class="row">
        ${fileButton(t('openFile'), SHEET_TYPES, (chosen) => this.#open(chosen))}
        <small class="clipped">${files.map(({ name }) => name).join(', ')}</small>
        ${
          hasHeading === undefined
            ? nothing
            : html`<label class="check"
                ><input
                  type="checkbox"
                  .checked=${live(hasHeading)}
                  @change=${setHeading}
                />${t('hasHeading')}</label
              >`
        }
      </div>
      ${encodingMenu?.render(t, () => loader.decodeAgain())}
      ${problem && html`<p class="problem" role="alert">${t(...problem)}</p>`}
    </section>`;
  }

  #renderWatched(): TemplateResult {
    const t = this.#t;
    const closed = (): void => {
      this.#watched = undefined;
      this.requestUpdate();
    };
    const close = (): void => this.renderRoot.querySelector('dialog')?.close();
    return html`<dialog aria-labelledby="watched" @close=${closed}>
      <div class="heading">
        <b id="watched">${this.#watched?.name}</b>
        ${button({ label: t('close'), icon: ICONS.close, run: close }, 'tool')}
      </div>
      ${this.#watched?.game}
    </dialog>`;
  }

  #typed(event: Event): void {
    const box = inputOf(event);
    this.#typingPause.set(TYPING_PAUSE_MS, () => this.#loader.takeText(box.value));
  }

  #open(files: File[]): void {
    const page = files.find(({ name }) => /\.html?$/i.test(name));
    const sheets = files.filter((file) => file !== page);
    if (page) void this.#fields.takePage(page);
    if (sheets.length === 0) return;
    this.#typingPause.clear();
    this.#loader.takeFiles(sheets);
  }

  async #watch({ name, number }: Student, { definition, record }: Game): Promise<void> {
    const game = createGame(definition.rules.id, [
      ['replay', record],
      ['theme', this.theme],
    ]);
    this.#watched = { name: name || `#${number}`, game };
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  #export({ sheet }: Results): void {
    const { files } = this.#loader;
    const stem = files.length === 1 ? `${files[0].name.replace(/\.\w+$/, '')}-` : '';
    download(`${stem}results.csv`, exportSheet(sheet, this.#marked.marks, this.#t), 'text/csv');
  }
}
