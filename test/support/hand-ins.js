// What students hand in, for the tests and the benchmark of Grade.
import { strToU8, zipSync } from 'fflate';

/** A game between built-in bots. `student` seeds player 0's, so that each plays its own way. */
export function played(
  game,
  options,
  { student = 0, level = 'easy', against = 'easy', steps = Infinity, notes } = {},
) {
  const match = game.start(options);
  const bots = [game.bot(level, `student ${student}`), game.bot(against, options.seed)];
  for (let step = 0; !match.outcome && step < steps; step++) {
    match.play(bots[match.turn](match.view()));
  }
  Object.assign(match.notes, notes);
  return match;
}

/** Each file is text or bytes. */
export function zipOf(files) {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: '2026-03-02' });
}

/** Moodle's grading worksheet. Each student is a number, a name, and any grade and feedback so far. */
export function worksheetOf(students, maximum = '10.00') {
  const heading =
    '\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"';
  const row = ([number, name, grade = '', feedback = '']) =>
    `"Participant ${number}","${name}",p${number}@school.example,"Submitted for grading",${grade},"${maximum}",Yes,-,-,"${feedback}"`;
  return [heading, ...students.map(row), ''].join('\n');
}

/** As mail wraps it. */
export const wrapped = (text, width = 70, lineBreak = '\n') =>
  text.match(new RegExp(`.{1,${width}}`, 'g')).join(lineBreak);

/** An .xlsx file with one worksheet for each piece of markup. Style 1 is a date and time. */
export function workbook(...worksheets) {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write) => worksheets.map((_, index) => write(index + 1)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((n) => `<sheet name="Class ${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${type}/styles" Target="styles.xml"/>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
  };
  for (const [index, rows] of worksheets.entries()) {
    parts[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  }
  return zipOf(parts);
}

export const textCell = (text, address) =>
  `<c${address ? ` r="${address}"` : ''} t="inlineStr"><is><t>${text}</t></is></c>`;
