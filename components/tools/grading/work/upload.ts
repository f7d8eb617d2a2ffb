/** Reads one file: as a sheet of many students, or as what one of them handed in. */
import { digest } from '../../../../games/core/text.js';
import { asRefusal, LIMITS, Refusal } from '../refusal.js';
import { decode, encodingChoices, isWide } from '../sheets/encodings.js';
import { findRecords } from '../sheets/find-records.js';
import { readSheet, type Answers, type Sheet } from '../sheets/sheet.js';
import { checkBytes, tableOfText, tablesOfWorkbook } from '../sheets/tables.js';
import { inSlices } from '../slices.js';
import type { Listed } from '../unpack/zip.js';
import { lmsOwner } from './owners.js';
import { codeIn, codeWork, distinct, labelledName, type Work } from './work.js';
import { READABLE } from './zips.js';

export interface Upload {
  readonly file: Listed;
  /** The same if the file is added again, unchanged. */
  readonly identity: string;
  /** What the teacher has said of it. */
  readonly answers: Answers;
  readonly sheets: readonly Sheet[];
  /** What is in no sheet. */
  readonly works: readonly Work[];
  readonly refusal?: Refusal;
  /** For a sheet that is not UTF-8: each encoding, with how the names then read. */
  readonly encodings?: [encoding: string, label: string][] | undefined;
}

const CODE = /\.(?:(py)|[mc]?js)$/i;
const TABLE = /\.(csv|tsv|xlsx)$/i;
const BEFORE_CODE_LABEL = /^(?=(?:\/\/|#) \[.*\?embed=)/m;

export async function readUpload(file: Listed, answers: Answers = {}): Promise<Upload> {
  const content = await contentOf(file, answers).catch((error) => ({ refusal: asRefusal(error) }));
  // Some zips give all their files one time.
  const identity = [
    file.path,
    file.size,
    file.modified,
    file.path.includes('/') && digest(content),
  ].join();
  return { file, identity, answers, sheets: [], works: [], ...content };
}

/** As a file with no name. */
export function pasted(text: string): Listed {
  const blob = new Blob([text]);
  return { path: '', size: blob.size, modified: NaN, open: async () => blob };
}

/** Whether it is the teacher's own, read or not, and so no student's. */
export function isSheet({ file: { path }, sheets, works, encodings }: Upload): boolean {
  const isTable = TABLE.test(path) && !lmsOwner(path) && works.length === 0;
  return sheets.length > 0 || !!encodings || isTable;
}

async function contentOf({ path, size, open }: Listed, answers: Answers): Promise<Partial<Upload>> {
  const [isCode, isPython] = CODE.exec(path) ?? [];
  if (size > 0 && path && !READABLE.test(path)) throw new Refusal('otherFormat');
  if (isCode && size > LIMITS.codeKb * 1e3) throw new Refusal('largeCode');
  checkBytes(size);
  const blob = await open();
  const isOneStudents = !!lmsOwner(path) || /\.html?$/i.test(path);
  if (/\.xlsx$/i.test(path)) {
    const tables = await tablesOfWorkbook(blob, path);
    if (isOneStudents) return { works: recordsIn(tables.flatMap(({ lines }) => lines).join('\n')) };
    return { sheets: await Promise.all(tables.map((tab) => inSlices(readSheet(tab, answers)))) };
  }
  const unaided = await decode(blob);
  const text = answers.encoding ? await decode(blob, answers.encoding) : unaided;
  if (isCode) return { works: [codeWork(text, isPython ? 'python' : 'javascript')] };
  const isTable = TABLE.test(path);
  const code = isTable ? [] : text.split(BEFORE_CODE_LABEL).flatMap((part) => codeIn(part) ?? []);
  if (code.length > 0 || isOneStudents) return { works: [...code, ...recordsIn(text)] };
  // A letter with no record in it is no list of names.
  if (path && !isTable && !isWide(text) && findRecords(text).next().done) return {};
  const encodings = await encodingChoices(blob, unaided);
  if (encodings && (!answers.encoding || isWide(text))) return { encodings };
  const sheet = await inSlices(readSheet(tableOfText(text, path), answers));
  const { students } = sheet;
  const isOnlyWork = students.every(
    ({ name, works }) => !name && (students.length === 1 || labelledName(works)),
  );
  if (isOnlyWork && !isTable) return { works: students.flatMap(({ works }) => works) };
  return { sheets: [sheet], encodings };
}

function recordsIn(text: string): Work[] {
  return distinct([...findRecords(text)]);
}
