/** The buttons that save the grades, and what the teacher should settle first. */
import { html, nothing, type TemplateResult } from 'lit';
import { download, localSeparator } from '../../../platform/index.js';
import { button, type Action } from '../../../ui/index.js';
import type { Row } from '../rows.js';
import type { Sheet } from '../sheets/sheet.js';
import type { Translate } from '../texts.js';
import { exportGrades, exportWorksheet, missingFrom } from './csv-files.js';

const MOST_NAMES = 12;

export function renderExports(
  sheets: readonly Sheet[],
  rows: readonly Row[],
  disabled: boolean,
  t: Translate,
): TemplateResult[] {
  const own = sheets.filter(({ worksheet }) => !worksheet);
  const others = own.length > 0 ? own : sheets;
  const saving = (
    label: string,
    named: readonly Sheet[],
    ending: string,
    csv: () => string,
  ): Action => {
    const stem =
      named.length === 1
        ? named[0].name
            .replace(/\.\w+(\/[^/.]*)?$/, '')
            .split('/')
            .at(-1)
        : '';
    return {
      label,
      disabled,
      run: () => download(`${stem && `${stem}-`}${ending}.csv`, csv(), 'text/csv'),
    };
  };
  const actions = [
    ...sheets
      .filter(({ worksheet }) => worksheet)
      .map((sheet, _, all) =>
        saving(t('saveWorksheet') + (all[1] ? `: ${sheet.name}` : ''), [sheet], 'to-upload', () =>
          exportWorksheet(sheet, rows, t),
        ),
      ),
    saving(t('exportCsv'), others, 'grades', () => exportGrades(others, rows, localSeparator(), t)),
  ];
  return actions.map((action, at) => button(action, at ? '' : 'primary'));
}

/** Each student in them opens their row, where it is put right. */
export function renderNotices(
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
    worksheets.some(({ worksheet }) => worksheet && !worksheet.points) && note(t('noMaximum')),
    worksheets[0] && rows.some(({ suspicions }) => suspicions[0]) && note(t('keptBack')),
  ].filter(Boolean);
}
