/** The files that go back: the teacher's sheets with grades added, and Moodle's worksheet. */
import { percentOf } from '../../../features/assignment/index.js';
import { GAMES } from '../../../games.js';
import { toCsv, type Cell, type Separator } from '../../../platform/index.js';
import type { Row } from '../rows.js';
import type { Sheet } from '../sheets/sheet.js';
import type { Worksheet } from '../sheets/worksheet.js';
import type { Translate } from '../texts.js';

export const COLUMNS = ['name', 'outcome', 'score', 'grade', 'remarks'] as const;
export type Column = (typeof COLUMNS)[number];

const ADDED = COLUMNS.slice(1);
const OUR_FEEDBACK = /(<br ?\/?>)?\[Recess Games: [^\]]*\]/g;
/** In HTML, an entity can stand for what would make a formula, where an apostrophe would show. */
const FORMULA_START = /(?<=(?:^|[;\t\r\n])[\s"]*)[=+\-@]+/g;

export function cellOf(row: Row, column: Column, t: Translate): Cell {
  const { student, outcome, score, grade, remarks, suspicions } = row;
  switch (column) {
    case 'name':
      return student.name;
    case 'outcome':
      return t(outcome);
    case 'score':
      return score;
    case 'grade':
      return grade === undefined ? undefined : percentOf(grade);
    case 'remarks':
      return [...suspicions, ...remarks].join(' ') || undefined;
  }
}

/** Each sheet with its rows and columns in place, and after them the students who are in none. */
export function exportGrades(
  sheets: readonly Sheet[],
  rows: readonly Row[],
  separator: Separator,
  t: Translate,
): string {
  const rowOf = rowsByEntry(rows);
  const width = Math.max(1, ...sheets.map((sheet) => sheet.width));
  const line = (cells: readonly string[], added: Cell[] = []): Cell[] =>
    Array.from({ length: width + ADDED.length + 1 }, (_, at) =>
      at < width ? cells[at] : added[at - width],
    );
  const graded = (cells: readonly string[], row: Row | undefined): Cell[] =>
    line(cells, row && [...ADDED.map((column) => cellOf(row, column, t)), filesOf(row)]);
  const inNameColumn = (sheet: Sheet | undefined, text: string): string[] =>
    Object.assign([], { [sheet?.nameColumn ?? 0]: text });
  const headed = (cells: readonly string[]): Cell[] =>
    line(
      cells,
      [...ADDED, 'file' as const].map((column) => t(column)),
    );
  const inSheets = new Set(
    sheets.flatMap(({ students }) => students.map((student) => rowOf.get(student))),
  );
  const lines = [
    ...(sheets[0]?.heading >= 0 ? [] : [headed(inNameColumn(sheets[0], t('name')))]),
    ...sheets.flatMap(({ rows: own, heading, students }) => {
      const rowAt = new Map(students.map((student) => [student.index, rowOf.get(student)]));
      return own.map((cells, index) =>
        index === heading ? headed(cells) : graded(cells, rowAt.get(index)),
      );
    }),
    ...rows
      .filter((row) => !inSheets.has(row))
      .map((row) => graded(inNameColumn(sheets.at(-1), row.student.name), row)),
  ];
  // A sheet with semicolons came from a spreadsheet that wants them.
  return toCsv(lines, sheets[0]?.delimiter === ';' ? ';' : separator);
}

/** With commas in any language, as Moodle's upload expects. No other cell changes. */
export function exportWorksheet(
  { rows: lines, students, width, worksheet }: Sheet,
  rows: readonly Row[],
  t: Translate,
): string {
  const { heading, grade, points, feedback } = worksheet as Worksheet;
  const rowOf = rowsByEntry(rows);
  const filled = students.map((student) => {
    const cells = Array.from({ length: width }, (_, at) => lines[student.index][at] ?? '');
    const row = rowOf.get(student);
    // Rounded down, like the percentage, so that only a pass has full marks.
    if (row?.grade !== undefined && points)
      cells[grade] = `${percentOf((percentOf(row.grade) * points) / 100) / 100}`;
    if (row && row.standing !== 'waiting' && feedback >= 0)
      cells[feedback] = withFeedback(cells[feedback], row, t);
    return cells;
  });
  return toCsv([lines[heading], ...filled], ',');
}

/** Those who handed something in, and whose grade the worksheets cannot take. */
export function missingFrom(worksheets: readonly Sheet[], rows: readonly Row[]): Row[] {
  const listed = new Set<object>(worksheets.flatMap(({ students }) => students));
  return rows.filter(
    ({ student: { entries, works } }) => works[0] && !entries.some(({ id }) => listed.has(id)),
  );
}

/** Moodle shows it to the student, as HTML. Ours takes the place of our last, and the teacher's stays. */
function withFeedback(written: string, { tag = '', score, remarks }: Row, t: Translate): string {
  const entities = (text: string): string =>
    [...text].map((sign) => `&#${sign.charCodeAt(0)};`).join('');
  const name = t(GAMES.get(tag)?.lowerIsBetter ? 'shots' : 'score');
  const result = score === undefined ? [] : [t('term', { name, value: score }) + t('stop')];
  const ours = [...result, ...remarks].join(' ').replace(/[<>&\]]/g, entities);
  const all = [written.replace(OUR_FEEDBACK, ''), ours && `[Recess Games: ${ours}]`];
  return all.filter(Boolean).join('<br>').replace(FORMULA_START, entities);
}

function rowsByEntry(rows: readonly Row[]): Map<object, Row> {
  return new Map(rows.flatMap((row) => row.student.entries.map(({ id }) => [id, row] as const)));
}

function filesOf({ student }: Row): string {
  return [...new Set(student.entries.map(({ path }) => path))].filter(Boolean).join(', ');
}
