// Grade with no page round it: files and a task in, the table and the exports out.
import Papa from 'papaparse';
import { COMMON_CATALOGS } from '../../components/element/index.ts';
import { GAMES } from '../../components/games.ts';
import { Texts } from '../../components/platform/index.ts';
import { catalog as labCatalog } from '../../components/tools/bot-lab/texts.ts';
import { Grader } from '../../components/tools/grading/grader.ts';
import * as csv from '../../components/tools/grading/table/csv-files.ts';
import { exportWorksheet } from '../../components/tools/grading/table/filled-worksheet.ts';
import { embedInText } from '../../components/tools/grading/task/sources.ts';
import { readTask } from '../../components/tools/grading/task/task.ts';
import { catalog } from '../../components/tools/grading/texts.ts';
import '../../components/tools/grading/unpack/index.ts';
import { listed } from '../../components/tools/grading/work/files.ts';
import { Pile } from '../../components/tools/grading/work/pile.ts';

const inEnglish = (texts) => (key, slots) => texts.translate(['en'], key, slots);
const t = inEnglish(new Texts(catalog, ...COMMON_CATALOGS));
export const wording = {
  t,
  lab: inEnglish(new Texts(labCatalog)),
  language: 'en',
  game: (tag, key) => inEnglish(GAMES.get(tag).texts)(key),
};

/** `values` are changed in the form. */
export function taskIn(text, values = {}) {
  const embed = embedInText(text);
  return embed && readTask({ ...embed, values: { ...embed.values, ...values } }, 'secret');
}

export const cellsOf = (text, delimiter = ',') => Papa.parse(text.trimEnd(), { delimiter }).data;

let lastModified = 0;
export const filesOf = (files) =>
  Object.entries(files).map(([path, content]) =>
    listed(new File([content].flat(), path, { lastModified: ++lastModified }), path),
  );

/** Each input is text to paste, files to drop by their paths, or something to do to the pile. */
export async function pileOf(...inputs) {
  let settle;
  const pile = new Pile(
    () => pile.isReading || settle?.(),
    () => false,
  );
  for (const input of inputs) {
    if (typeof input === 'string') pile.type(input);
    else if (typeof input === 'function') input(pile);
    else pile.add(filesOf(input));
    if (pile.isReading) await new Promise((resolve) => (settle = resolve));
  }
  return pile;
}

export async function graded(task, ...inputs) {
  const pile = await pileOf(...inputs);
  const grader = new Grader({ renderRoot: document.body, requestUpdate() {} });
  await grader.grade({ ...pile, task, seconds: 300, wording });
  const { rows } = grader;
  const { sheets } = pile;
  return {
    pile,
    rows,
    table: rows.map((row) =>
      Object.fromEntries(csv.COLUMNS.map((column) => [column, csv.cellOf(row, column, t)])),
    ),
    exported: (separator = ',') => csv.exportGrades(sheets, rows, separator, t),
    worksheet: (replacesOwnGrades = false) =>
      cellsOf(
        exportWorksheet(
          sheets.find((each) => each.worksheet),
          rows,
          replacesOwnGrades,
          t,
        ),
      ),
  };
}

/** Each student's name, with a `?` if the teacher is asked, and their records or code. */
export async function studentsIn(...inputs) {
  const { rows } = await graded(undefined, ...inputs);
  return rows.map(({ student: { name, isUnclear, works } }) => [
    isUnclear ? `${name} ?` : name,
    ...works.map(({ record, code }) => record ?? code),
  ]);
}

export const answering = (answers) => (pile) => pile.answer(pile.drops.at(-1)[0].file, answers);
