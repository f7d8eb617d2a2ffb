/** From text and from workbooks to tables of cells. */
import Papa from 'papaparse';
import { LIMITS, Refusal } from '../refusal.js';
import { unpacker } from '../unpack/unpacker.js';

export interface Table {
  /** Of its file, and of its tab if the workbook has several. */
  readonly name: string;
  readonly lines: readonly (readonly string[])[];
  readonly delimiter?: string;
  /** The first row, from 1, whose quotation marks are not those of CSV. */
  readonly strayQuoteRow?: number | undefined;
}

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_CHARACTERS = 200_000;

export function tableOfText(text: string, name = ''): Table {
  const lines = text.replaceAll('\0', '').replace(/\r\n?/g, '\n').trimEnd();
  const delimiter = delimiterOf(lines);
  const config = { delimiter, preview: LIMITS.cells + 1 };
  const csv = Papa.parse(lines, config);
  // In typed lines a quotation mark is only text, and must not swallow the students after it.
  const strayQuote = csv.errors.find(({ type }) => type === 'Quotes');
  const { data } = strayQuote ? Papa.parse(lines, { ...config, fastMode: true }) : csv;
  // Every row is filled up to the widest, so one wide row makes a large sheet.
  if (widthOf(data) * data.length > LIMITS.cells) throw new Refusal('largeSheet');
  return { name, lines: data, delimiter, strayQuoteRow: strayQuote && (strayQuote.row ?? 0) + 1 };
}

/** One for each tab that is in use. */
export async function tablesOfWorkbook(workbook: Blob, name: string): Promise<Table[]> {
  const cells = (count: number, address: string): void => {
    if (count > LIMITS.cells) throw new Refusal('farCell', address);
  };
  const tabs = await (await unpacker()).readWorkbook(workbook, { bytes: checkBytes, cells });
  const inUse = tabs.filter(({ lines }) => lines.length > 0);
  return inUse.map((tab) => ({ ...tab, name: inUse.length > 1 ? `${name}/${tab.name}` : name }));
}

export function widthOf(lines: readonly (readonly unknown[])[]): number {
  return lines.reduce((most, { length }) => Math.max(most, length), 0);
}

export function checkBytes(size: number): void {
  if (size > LIMITS.sheetMb * 1e6) throw new Refusal('largeSheet');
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
