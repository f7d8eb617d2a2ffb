/** Moodle's worksheet on its way back, with grades and feedback. */
import { percentOf } from '../../../features/assignment/index.js';
import { GAMES } from '../../../games.js';
import { toCsv } from '../../../platform/index.js';
import type { Row } from '../rows.js';
import type { Sheet } from '../sheets/sheet.js';
import { pointsIn, type Worksheet } from '../sheets/worksheet.js';
import type { Translate } from '../texts.js';
import { rowsByEntry } from './csv-files.js';

const OUR_FEEDBACK = /(<br ?\/?>)?\[Recess Games: [^\]]*\]/g;
/** By these, the next grading tells a Grade of ours from one that the teacher gave. */
const OUR_POINTS = /\[Recess Games: ([\d.]+)\//;
/** In HTML, an entity can stand for what would make a formula, where an apostrophe would show. */
const FORMULA_START = /(?<=(?:^|[;\t\r\n])[\s"]*)[=+\-@]+/g;

/** A student's line of the worksheet. */
interface Line {
  /** A copy, to be filled in. */
  readonly cells: string[];
  readonly row: Row | undefined;
  readonly points: number | undefined;
  /** The teacher's own Grade, where `points` would change it. */
  readonly ownGrade: string | undefined;
}

export function linesOf(sheet: Sheet, rows: readonly Row[]): Line[] {
  const { grade, feedback, points: most } = sheet.worksheet as Worksheet;
  const rowOf = rowsByEntry(rows);
  return sheet.students.map((student) => {
    const cells = Array.from(
      { length: sheet.width },
      (_, at) => sheet.rows[student.index][at] ?? '',
    );
    const row = rowOf.get(student);
    // Rounded down, like the percentage, so that only a pass has full marks.
    const points =
      row?.grade !== undefined && most
        ? percentOf((percentOf(row.grade) * most) / 100) / 100
        : undefined;
    const written = cells[grade].trim();
    const given = pointsIn(written);
    const isOurs = given === points || given === Number(OUR_POINTS.exec(cells[feedback])?.[1]);
    const ownGrade = points !== undefined && written && !isOurs ? written : undefined;
    return { cells, row, points, ownGrade };
  });
}

/** With commas in any language, as Moodle's upload expects. No other cell changes. */
export function exportWorksheet(
  sheet: Sheet,
  rows: readonly Row[],
  replacesOwnGrades: boolean,
  t: Translate,
): string {
  const { heading, grade, feedback, points: most } = sheet.worksheet as Worksheet;
  const filled = linesOf(sheet, rows).map(({ cells, row, points, ownGrade }) => {
    if (row && row.standing !== 'waiting' && (!ownGrade || replacesOwnGrades)) {
      const outOf = points === undefined ? '' : `${points}/${most}${t('stop')}`;
      if (outOf) cells[grade] = `${points}`;
      if (feedback >= 0) cells[feedback] = withFeedback(cells[feedback], outOf, row, t);
    }
    return cells.map((cell, at) =>
      at === feedback ? cell.replace(FORMULA_START, entities) : cell,
    );
  });
  return toCsv([sheet.rows[heading], ...filled], ',');
}

/** Those who handed something in, and whose grade the worksheets cannot take. */
export function missingFrom(worksheets: readonly Sheet[], rows: readonly Row[]): Row[] {
  const listed = new Set<object>(worksheets.flatMap(({ students }) => students));
  return rows.filter(
    ({ student: { entries, works } }) => works[0] && !entries.some(({ id }) => listed.has(id)),
  );
}

/** Moodle shows it to the student, as HTML. Ours takes the place of our last, and the teacher's stays. */
function withFeedback(written: string, outOf: string, row: Row, t: Translate): string {
  const { tag = '', score, remarks } = row;
  const name = t(GAMES.get(tag)?.lowerIsBetter ? 'shots' : 'score');
  const result = score === undefined ? '' : t('term', { name, value: score }) + t('stop');
  const ours = [outOf, result, ...remarks]
    .filter(Boolean)
    .join(' ')
    .replace(/[<>&\]]/g, entities);
  const all = [written.replace(OUR_FEEDBACK, ''), ours && `[Recess Games: ${ours}]`];
  return all.filter(Boolean).join('<br>');
}

function entities(text: string): string {
  return [...text].map((sign) => `&#${sign.charCodeAt(0)};`).join('');
}
