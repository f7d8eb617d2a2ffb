/** Knows Moodle's grading worksheet: by its headings in English, and in any other language by their order. */

/** Each is a column, or -1 if there is none. */
interface Columns {
  readonly id: number;
  readonly name: number;
  readonly grade: number;
  readonly maximum: number;
  readonly feedback: number;
}

export interface Worksheet extends Columns {
  /** The place of its heading row. */
  readonly heading: number;
  /** What full marks are worth. There are none where grades are words on a scale. */
  readonly points: number | undefined;
}

type Cells = readonly string[];

const ENGLISH = ['identifier', 'full name', 'grade', 'maximum grade', 'feedback comments'];
const POINTS = /^\d+([.,]\d+)?$/;
/** As in "Last modified (grade)", after which come only the fields for feedback. */
const BRACKET = /[(（]/;

/** The 12 of "Participant 12", which is also in the name of that student's folder. */
export function participantIn(cell = ''): string | undefined {
  return /^\D{3,}(\d+)$/.exec(cell.normalize('NFKC').trim())?.[1];
}

/** Moodle writes the decimal sign of the teacher's language. */
export function pointsIn(cell: string): number {
  return Number(cell.replace(',', '.'));
}

export function worksheetIn(rows: readonly Cells[]): Worksheet | undefined {
  const heading = rows.findIndex((cells) => cells.filter(Boolean).length > 3);
  const titles = rows[heading] ?? [];
  const [id, name, grade, maximum, feedback] = ENGLISH.map((english) =>
    titles.findIndex((title) => title.toLowerCase() === english),
  );
  const students = rows.slice(heading + 1).filter((cells) => participantIn(cells[Math.max(0, id)]));
  if (students.length === 0) return undefined;
  const columns =
    id >= 0 && grade >= 0 ? { id, name, grade, maximum, feedback } : byOrder(titles, students);
  const most = students
    .map((cells) => cells[columns?.maximum ?? -1])
    .find((cell) => POINTS.test(cell));
  return columns && { ...columns, heading, points: most ? pointsIn(most) : undefined };
}

/** The maximum is the same for all, and stands between the grade and a yes or no. */
function byOrder(titles: Cells, students: readonly Cells[]): Columns | undefined {
  const maximum = titles.findIndex((_, at) =>
    students.every(
      (cells) =>
        cells[at] === students[0][at] &&
        POINTS.test(cells[at]) &&
        !POINTS.test(cells[at + 1]) &&
        (!cells[at - 1] || POINTS.test(cells[at - 1])),
    ),
  );
  const modified = titles.findLastIndex((title) => BRACKET.test(title));
  if (maximum < 0 || modified < maximum) return undefined;
  // Blind marking leaves out the name, so that only the status stands before the grade.
  const name = maximum > 3 ? 1 : -1;
  return {
    id: 0,
    name,
    grade: maximum - 1,
    maximum,
    feedback: titles[modified + 1] ? modified + 1 : -1,
  };
}
