/** From pasted text and from files to tables of cells. */
import Papa from 'papaparse';
import type { Separator } from '../../platform/index.js';
import { Refusal } from './refusal.js';
import { readWorkbook } from './workbook.js';

export interface Table {
  /** Of its file or worksheet. */
  readonly name: string;
  readonly lines: readonly (readonly string[])[];
  readonly separator: Separator;
  /** The first row, from 1, whose quotation marks are not those of CSV. */
  readonly strayQuoteRow?: number | undefined;
}

export interface OpenedFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

const MOST_MEGABYTES = 20;
const MOST_CELLS = 500_000;
const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_CHARACTERS = 200_000;

export function tableOfText(text: string, name = ''): Table {
  checkBytes(text.length);
  const lines = text.replace(/\r\n?/g, '\n').trimEnd();
  const config = { delimiter: delimiterOf(lines), preview: MOST_CELLS + 1 };
  const csv = Papa.parse(lines, config);
  // In typed lines a quotation mark is only text, and must not swallow the students after it.
  const strayQuote = csv.errors.find(({ type }) => type === 'Quotes');
  const { data } = strayQuote ? Papa.parse(lines, { ...config, fastMode: true }) : csv;
  const separator = config.delimiter === ';' ? ';' : ',';
  return { name, lines: data, separator, strayQuoteRow: strayQuote && (strayQuote.row ?? 0) + 1 };
}

export async function openFiles(files: readonly File[]): Promise<OpenedFile[]> {
  checkBytes(files.reduce((total, { size }) => total + size, 0));
  const open = async (file: File): Promise<OpenedFile> => {
    const { name } = file;
    const buffer = await file.arrayBuffer().catch(() => Promise.reject(notSheet(name)));
    return { name, bytes: new Uint8Array(buffer) };
  };
  return Promise.all(files.map(open));
}

/** Whether the teacher must choose an encoding for it. */
export function needsEncoding({ name, bytes }: OpenedFile): boolean {
  if (isWorkbook(name)) return false;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).includes('\0');
  } catch {
    return true;
  }
}

/** `encoding` is for a file that needs one. A workbook has a table for each worksheet in use. */
export async function tablesOfFile(file: OpenedFile, encoding: string): Promise<Table[]> {
  const { name, bytes } = file;
  if (!isWorkbook(name)) {
    const text = new TextDecoder(needsEncoding(file) ? encoding : 'utf-8').decode(bytes);
    if (text.includes('\0')) throw notSheet(name);
    return [tableOfText(text, name)];
  }
  const sheets = await readWorkbook(bytes, checkBytes).catch((error) => {
    throw error instanceof Refusal ? error : notSheet(name);
  });
  const inUse = sheets.filter(({ lines }) => lines.length > 0);
  return inUse.map((sheet) => ({
    name: inUse.length > 1 ? sheet.name : name,
    lines: sheet.lines,
    separator: ',',
  }));
}

export function widthOf(tables: readonly Table[]): number {
  return tables
    .flatMap(({ lines }) => lines)
    .reduce((most, { length }) => Math.max(most, length), 0);
}

/** Every row is filled up to the widest, so one wide row makes a large sheet. */
export function checkSize(tables: readonly Table[]): void {
  const height = tables.reduce((total, { lines }) => total + lines.length, 0);
  if (widthOf(tables) * height > MOST_CELLS) throw tooLarge();
}

/**
 * The one that cuts most rows into one number of cells, and then into the most cells. The library's
 * own guess gives up on a sheet of two columns that has a title, an empty row or a wrapped record.
 */
function delimiterOf(text: string): string {
  const shapes = DELIMITERS.flatMap((delimiter) => {
    const { data } = Papa.parse(text.slice(0, SAMPLE_CHARACTERS), { delimiter, preview: 50 });
    const widths = data.map(({ length }) => length).filter((width) => width > 1);
    return widths.map((width) => ({
      delimiter,
      width,
      rows: widths.filter((other) => other === width).length,
    }));
  });
  return shapes.sort((a, b) => b.rows - a.rows || b.width - a.width)[0]?.delimiter ?? ',';
}

function isWorkbook(name: string): boolean {
  return /\.xlsx$/i.test(name);
}

function checkBytes(size: number): void {
  if (size > MOST_MEGABYTES * 1e6) throw tooLarge();
}

function tooLarge(): Refusal {
  return new Refusal('tooLarge', { megabytes: MOST_MEGABYTES, cells: MOST_CELLS });
}

function notSheet(name: string): Refusal {
  return new Refusal('notSheet', { name });
}
