/** Knows Moodle's grading worksheet, in any language: its headings are translated, but keep their order. */

export interface WorksheetColumns {
  /** The place of its heading row. The rest are columns. */
  readonly heading: number;
  readonly name: number;
  /** The grade stands before it. It is -1 where grades are words on a scale. */
  readonly maximum: number;
  /** -1 if feedback comments are turned off. */
  readonly feedback: number;
}

/** "Participant 12". */
export const IDENTIFIER = /^\D{3,}(\d+)\s*$/;
const POINTS = /^\d+([.,]\d+)?$/;
/** As in "Last modified (grade)", after which come only the fields for feedback. */
const BRACKET = /[(（]/;

export function worksheetColumns(
  rows: readonly (readonly string[])[],
): WorksheetColumns | undefined {
  const heading = rows.findIndex((cells) => cells.filter(Boolean).length > 3);
  const students = rows.slice(heading + 1).filter((cells) => cells.length > 0);
  if (heading < 0 || !students[0] || !students.every(([id]) => IDENTIFIER.test(id)))
    return undefined;
  const titles = rows[heading];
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
  if (titles[0] === 'Identifier') {
    const [name, most, feedback] = ['Full name', 'Maximum Grade', 'Feedback comments'].map(
      (english) => titles.findIndex((title) => title.toLowerCase() === english.toLowerCase()),
    );
    return { heading, name: Math.max(0, name), maximum: most, feedback };
  }
  if (maximum < 0 || modified < maximum) return undefined;
  // Blind marking leaves out the name, so that only the status stands before the grade.
  const name = maximum > 3 ? 1 : 0;
  return { heading, name, maximum, feedback: titles[modified + 1] ? modified + 1 : -1 };
}
