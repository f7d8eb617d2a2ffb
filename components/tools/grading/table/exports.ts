/** The buttons that save the grades, and what the teacher should settle first. */
import { html, nothing, type TemplateResult } from 'lit';
import { download, localSeparator } from '../../../platform/index.js';
import { button, checkField, type Action } from '../../../ui/index.js';
import type { Row } from '../rows.js';
import type { Sheet } from '../sheets/sheet.js';
import type { Translate } from '../texts.js';
import { exportGrades } from './csv-files.js';
import { exportWorksheet, linesOf, missingFrom } from './filled-worksheet.js';

const MOST_NAMES = 12;

export class Exports {
  /** The table as it was last saved. */
  saved: readonly Row[] | undefined;
  /** The worksheets in which the teacher lets their own grades be replaced. */
  readonly #replacing = new WeakSet<Sheet>();

  renderButtons(
    sheets: readonly Sheet[],
    rows: readonly Row[],
    disabled: boolean,
    t: Translate,
  ): TemplateResult[] {
    const own = sheets.filter(({ worksheet }) => !worksheet);
    const others = own.length > 0 ? own : sheets;
    const saving = (label: string, name: string, csv: () => string): Action => ({
      label,
      disabled,
      run: () => {
        this.saved = rows;
        download(`${name}.csv`, csv(), 'text/csv');
      },
    });
    const actions = [
      // The latest download comes first.
      ...sheets
        .filter(({ worksheet }) => worksheet)
        .reverse()
        .map((sheet, _, all) =>
          saving(
            t('saveWorksheet') + (all[1] ? `: ${sheet.name}` : ''),
            namedAfter([sheet], 'to-upload'),
            () => exportWorksheet(sheet, rows, this.#replacing.has(sheet), t),
          ),
        ),
      saving(t('exportCsv'), namedAfter(others, 'grades'), () =>
        exportGrades(others, rows, localSeparator(), t),
      ),
    ];
    return actions.map((action, at) => button(action, at ? '' : 'primary'));
  }

  /** Each student in them opens their row, where it is put right. */
  renderNotices(
    sheets: readonly Sheet[],
    rows: readonly Row[],
    t: Translate,
    open: (row: Row) => void,
  ): unknown[] {
    const worksheets = sheets.filter(({ worksheet }) => worksheet);
    const unclear = rows.filter(({ student }) => student.isUnclear);
    const outside = worksheets[0]
      ? missingFrom(worksheets, rows).filter(({ student }) => !student.isUnclear)
      : [];
    const about = (text: string, listed: readonly Row[]): unknown =>
      listed[0] &&
      html`<div class="problem row" role="status">
        ${text}
        ${listed.slice(0, MOST_NAMES).map((row) => button({ label: row.student.name, run: () => open(row) }))}
        ${listed.length > MOST_NAMES ? `+${listed.length - MOST_NAMES}` : nothing}
      </div>`;
    const note = (text: string): TemplateResult => html`<p class="notice">${text}</p>`;
    return [
      about(t('whoseAreThese'), unclear),
      about(t('notInWorksheet'), outside),
      ...worksheets.map((sheet) => this.#renderOwnGrades(sheet, rows, t)),
      worksheets.some(({ worksheet }) => worksheet && !worksheet.points) && note(t('noMaximum')),
      worksheets[0] && rows.some(({ suspicions }) => suspicions[0]) && note(t('keptBack')),
    ].filter(Boolean);
  }

  #renderOwnGrades(sheet: Sheet, rows: readonly Row[], t: Translate): unknown {
    const changes = linesOf(sheet, rows).flatMap(({ row, ownGrade, points }) =>
      row && ownGrade ? `${row.student.name} (${ownGrade} → ${points})` : [],
    );
    const choose = (on: boolean): void => void this.#replacing[on ? 'add' : 'delete'](sheet);
    return (
      changes[0] &&
      html`<div class="notice own-grades">
        ${t('alreadyGraded', { name: sheet.name })} ${changes.join(t('comma'))}
        ${checkField(t('replaceGrades'), this.#replacing.has(sheet), choose)}
      </div>`
    );
  }
}

function namedAfter([sheet, another]: readonly Sheet[], ending: string): string {
  const path = sheet && !another ? sheet.name.replace(/\.\w+(\/[^/.]*)?$/, '') : '';
  return [path.split('/').at(-1), ending].filter(Boolean).join('-');
}
