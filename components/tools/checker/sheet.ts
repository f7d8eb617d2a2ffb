/** The teacher's sheet: all its rows in order, and which of them are students. */
import type { Label } from '../../features/assignment/index.js';
import type { Separator } from '../../platform/index.js';
import { plainCell, rowsOf, type Cell, type Row } from './rows.js';
import { widthOf, type Table } from './tables.js';

export interface SheetRow {
  /** A `note` is an empty row, or a title above the heading. */
  readonly kind: 'student' | 'heading' | 'note';
  readonly cells: readonly Cell[];
}

export interface Student extends SheetRow {
  /** From 1, as in the exported sheet. */
  readonly number: number;
  /** Only for remarks and labels. It may be empty. */
  readonly name: string;
  /** Each once: a link and its text are one record. */
  readonly records: readonly string[];
  /** By record. */
  readonly labels: ReadonlyMap<string, Label>;
}

export interface Sheet {
  readonly rows: readonly SheetRow[];
  readonly students: readonly Student[];
  readonly width: number;
  readonly separator: Separator;
}

/** Whole cells, so that "lost my record" makes no heading. */
const NAME_HEADING =
  /^((full|first|last|family|given|your|student)[ _]?)?name$|^(surname|student|pupil|имя|фамилия|фио|ученик|студент|姓名|名字|学生)$/i;
const OTHER_HEADING = /^(id|e-?mail( address)?|timestamp|record|replay|запись|记录|学号)$/i;
const LONGEST_NAME = 40;

/**
 * Several tables become one sheet, with their names in a first column. `hasHeading` is the
 * teacher's word, where there is one.
 */
export function* readSheet(tables: readonly Table[], hasHeading?: boolean): Generator<void, Sheet> {
  const areSeveral = tables.length > 1;
  const width = widthOf(tables) + Number(areSeveral);
  const rows: SheetRow[] = [];
  const students: Student[] = [];
  for (const table of tables) {
    const found = yield* rowsOf(table);
    const heading = hasHeading === false ? -1 : headingIn(found, !!hasHeading);
    const source = areSeveral ? [plainCell(table.name)] : [];
    for (const [index, { cells }] of found.slice(0, heading + 1).entries()) {
      const blank = source.map(() => plainCell(''));
      rows.push({ kind: index === heading ? 'heading' : 'note', cells: [...blank, ...cells] });
    }
    const nameColumns = (found[heading]?.cells ?? []).flatMap(({ words }, column) =>
      NAME_HEADING.test(words) ? [column] : [],
    );
    for (const row of withNamesAbove(found.slice(heading + 1))) {
      const cells = [...source, ...row.cells];
      const name = nameIn(row, nameColumns) || labelledName(row) || (source[0]?.words ?? '');
      const records = [...new Set(cells.flatMap((cell) => cell.records))];
      const labels = new Map(cells.flatMap((cell) => [...(cell.labels ?? [])]));
      const student = {
        kind: 'student',
        cells,
        number: rows.length + 1,
        name,
        records,
        labels,
      } as const;
      if (filledIn(row) > 0) students.push(student);
      rows.push(filledIn(row) > 0 ? student : { kind: 'note', cells });
      yield;
    }
  }
  // A record that has moved up beside its name may need one more column.
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.length), width);
  return { rows, students, width: widest, separator: tables[0]?.separator ?? ',' };
}

/** Its place, or -1. In doubt there is none: a heading among the students does no harm. */
function headingIn(rows: readonly Row[], isPromised: boolean): number {
  const firstRecord = rows.findIndex(hasRecord);
  const above = firstRecord < 0 ? rows : rows.slice(0, firstRecord);
  const named = above.findIndex(({ cells }) =>
    cells.some(({ words }) => NAME_HEADING.test(words) || OTHER_HEADING.test(words)),
  );
  if (named >= 0) return named;
  const first = above.findIndex((row) => filledIn(row) > 1);
  if (isPromised) return first >= 0 ? first : above.findIndex(filledIn);
  // In any other language: a first row of three or more cells, as full as a student's.
  const isFull = (row: Row): boolean => filledIn(row) >= Math.max(3, filledIn(rows[firstRecord]));
  return first >= 0 && firstRecord >= 0 && isFull(above[first]) ? first : -1;
}

/** A record on a line of its own belongs to the name above it, unless that has one already or it is handed in under another. */
function withNamesAbove(rows: readonly Row[]): Row[] {
  const joined: Row[] = [];
  for (const row of rows) {
    const above = row.isBareRecord ? joined.findLastIndex(filledIn) : -1;
    const name = labelledName(row).toLowerCase();
    const isAnothers = above >= 0 && name && name !== nameIn(joined[above], []).toLowerCase();
    if (above < 0 || hasRecord(joined[above]) || isAnothers) joined.push(row);
    else joined[above] = { cells: [...joined[above].cells, ...row.cells], isBareRecord: false };
  }
  return joined;
}

function nameIn({ cells }: Row, nameColumns: readonly number[]): string {
  const named = nameColumns
    .map((column) => cells[column]?.words ?? '')
    .join(' ')
    .trim();
  const name = named || (cells.find(({ words }) => words)?.words ?? '');
  return name.slice(0, LONGEST_NAME).replace(/[\s,;:-]+$/, '');
}

function labelledName({ cells }: Row): string {
  return cells.flatMap(({ labels }) => [...(labels?.values() ?? [])])[0]?.student ?? '';
}

function hasRecord({ cells }: Row): boolean {
  return cells.some(({ records }) => records.length > 0);
}

function filledIn({ cells }: Row): number {
  return cells.filter(({ words, records }) => words || records.length > 0).length;
}
