/** The teacher's sheet: all its rows in order, and which of them are students. */
import { distinct, type Work } from '../work/work.js';
import { sidesThatFit, withNamesJoined, type Side } from './name-lines.js';
import { hasWork, isFilled, rowsOf, type Row } from './rows.js';
import { widthOf, type Table } from './tables.js';
import { worksheetIn, type Worksheet } from './worksheet.js';

/** The teacher's word, where a file alone leaves doubt. */
export interface Answers {
  readonly encoding?: string | undefined;
  readonly hasHeading?: boolean | undefined;
  readonly namesStand?: Side | undefined;
}

export interface StudentRow {
  /** Its place among the sheet's rows. */
  readonly index: number;
  /** It may be empty. */
  readonly name: string;
  readonly email: string | undefined;
  /** What else tells it from a namesake's: an ID, or else its other cells but the times. */
  readonly details: string;
  readonly works: readonly Work[];
}

export interface Sheet extends Omit<Table, 'lines'> {
  readonly rows: readonly (readonly string[])[];
  readonly width: number;
  /** Its place, or -1. */
  readonly heading: number;
  readonly nameColumn: number;
  readonly students: readonly StudentRow[];
  /** Whether its lines do not show if the names stand above their records or below. */
  readonly isAmbiguous: boolean;
  /** If it is Moodle's grading worksheet. */
  readonly worksheet: Worksheet | undefined;
}

/** Whole cells, so that "lost my record" makes no heading. */
const NAME_HEADING =
  /^((full|first|last|family|given|your|student|sur|vor|nach)[ _]?)?name$|^(student|pupil|schüler|(pré)?nom|élève|nombre|apellidos?|nome|alum?no|имя|фамилия|фио|ученик|студент|ім['’]я|прізвище|姓名|名字|学生|氏名|名前|الاسم)$/i;
const ID_HEADING = /^((student|user)[ _]?)?id( number)?$|^学号$/i;
const OTHER_HEADING = /^(e-?mail( address)?|timestamp|record|replay|запись|记录)$/i;
const HEADINGS = [NAME_HEADING, ID_HEADING, OTHER_HEADING];
const EMAIL = /^[^\s@]+@[^\s@]+$/;
const TIME = /\d:\d\d|^\d+[./-]\d+[./-]\d+$/;
const LONGEST_NAME = 60;

export function* readSheet(
  { lines, ...table }: Table,
  answers: Answers = {},
): Generator<void, Sheet> {
  const found = yield* rowsOf(lines);
  const worksheet = worksheetIn(found.map(wordsOf));
  const heading = worksheet?.heading ?? headingIn(found, answers.hasHeading);
  const below = found.slice(heading + 1);
  const sides = sidesThatFit(below);
  const isAmbiguous = sides.length !== 1;
  const side = isAmbiguous ? answers.namesStand : sides[0];
  const body = side ? withNamesJoined(below, side) : below;
  const columnsLike = (pattern: RegExp): number[] =>
    wordsOf(found[heading]).flatMap((title, at) => (pattern.test(title) ? at : []));
  const titled = worksheet
    ? [worksheet.name < 0 ? worksheet.id : worksheet.name]
    : columnsLike(NAME_HEADING);
  const [names, ids] = [
    titled.length > 0 ? titled : [likeliestNames(body)],
    columnsLike(ID_HEADING),
  ];
  const answered = new Set(body.map(({ cells }) => cells.findIndex(({ works }) => works[0])));
  const students: StudentRow[] = [];
  for (const [place, row] of body.entries()) {
    if (!isFilled(row)) continue;
    const words = wordsOf(row);
    const pick = (columns: number[]): string =>
      columns
        .map((at) => words[at])
        .join(' ')
        .trim();
    const isDetail = (text: string, at: number): boolean =>
      !names.includes(at) && !answered.has(at) && !TIME.test(text);
    // In typed lines, a name may stand in any cell.
    const name = pick(names) || (heading < 0 && words.find(Boolean)) || '';
    students.push({
      index: heading + 1 + place,
      name: name.slice(0, LONGEST_NAME).replace(/[\s,;:-]+$/, ''),
      email: words.find((text) => EMAIL.test(text))?.toLowerCase(),
      details: pick(ids) || words.filter(isDetail).join(' ').trim(),
      works: distinct(row.cells.flatMap(({ works }) => works)),
    });
    yield;
  }
  const rows = [...found.slice(0, heading + 1), ...body].map(({ cells }) =>
    cells.map(({ text }) => text),
  );
  const width = Math.max(widthOf(lines), widthOf(rows));
  return { ...table, rows, width, heading, nameColumn: names[0], students, isAmbiguous, worksheet };
}

/** Its place, or -1. In doubt there is none: a heading among the students does no harm. */
function headingIn(rows: readonly Row[], isPromised: boolean | undefined): number {
  if (isPromised === false) return -1;
  const firstWork = rows.findIndex(hasWork);
  const above = (firstWork < 0 ? rows : rows.slice(0, firstWork)).map(wordsOf);
  const named = above.findIndex((words) =>
    HEADINGS.some((kind) => words.some((title) => kind.test(title))),
  );
  if (named >= 0 || !isPromised) return named;
  const first = above.findIndex((words) => words.filter(Boolean).length > 1);
  return first >= 0 ? first : above.findIndex((words) => words.some(Boolean));
}

/** The first column that has over half as many different words as the most varied one. */
function likeliestNames(rows: readonly Row[]): number {
  const columns: Set<string>[] = [];
  for (const [at, text] of rows.flatMap((row) => [...wordsOf(row).entries()])) {
    columns[at] ??= new Set();
    if (/\p{L}/u.test(text) && !EMAIL.test(text) && !TIME.test(text)) columns[at].add(text);
  }
  const most = columns.reduce((largest, { size }) => Math.max(largest, size), 0);
  return Math.max(
    0,
    columns.findIndex(({ size }) => size > most / 2),
  );
}

function wordsOf(row: Row | undefined): string[] {
  return row?.cells.map(({ words }) => words) ?? [];
}
