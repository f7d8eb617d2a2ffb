/** The table's cells, and the teacher's sheets with them added. */
import { percentOf } from '../../../features/assignment/index.js';
import { toCsv, type Cell, type Separator } from '../../../platform/index.js';
import type { Row } from '../rows.js';
import type { Sheet } from '../sheets/sheet.js';
import type { Translate } from '../texts.js';

export const COLUMNS = ['name', 'outcome', 'score', 'grade', 'remarks'] as const;
export type Column = (typeof COLUMNS)[number];

const ADDED = COLUMNS.slice(1);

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

export function rowsByEntry(rows: readonly Row[]): Map<object, Row> {
  return new Map(rows.flatMap((row) => row.student.entries.map(({ id }) => [id, row] as const)));
}

function filesOf({ student }: Row): string {
  return [...new Set(student.entries.map(({ path }) => path))].filter(Boolean).join(', ');
}
