// For the tests and the benchmark of Check results: its reading in Node, and records to give it.
import { strToU8, zipSync } from 'fflate';
import { register } from 'tsx/esm/api';

register();
const load = (name) => import(`../../components/tools/checker/${name}.ts`);
const { checkSize, tableOfText } = await load('tables');
const { readSheet } = await load('sheet');
const { checkSheet } = await load('results');
const { markAll } = await load('marks');
const { cellOf, COLUMNS, exportSheet } = await load('columns');
const { catalog } = await load('texts');
const { Texts } = await import('../../components/platform/texts/texts.ts');
const { GAMES } = await import('../../components/games.ts');
export const { lines, seaBattle, tanks } = await import('../../games/index.ts');
export const checker = {
  ...(await load('tables')),
  ...(await load('assignment')),
  ...(await load('summary')),
  ...(await load('marks')),
};

const texts = new Texts(catalog);
const t = (key, slots) => texts.translate(['en'], key, slots);

function finish(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** `input` is text, or tables. */
export function sheetOf(input, hasHeading) {
  const tables = typeof input === 'string' ? [tableOfText(input)] : input;
  checkSize(tables);
  return finish(readSheet(tables, hasHeading));
}

/** The marks, each with its added cells, and the export. */
export function checked(input, assignment) {
  const results = finish(checkSheet(sheetOf(input)));
  const marks = markAll(results, assignment);
  const cellsOf = (mark) => COLUMNS.map((column) => [column, cellOf(mark, column, t)]);
  const rows = marks.map((mark) => ({ mark, ...Object.fromEntries(cellsOf(mark)) }));
  return { marks, rows, csv: exportSheet(results.sheet, marks, t) };
}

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

/** The notes of a Sea Battle against the computer. */
export function versus(level, revision = GAMES.get('sea-battle').bots.revisions[level]) {
  return { opponents: [{ player: 1, level, revision }] };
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
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}

export const textCell = (text, address) =>
  `<c${address ? ` r="${address}"` : ''} t="inlineStr"><is><t>${text}</t></is></c>`;
