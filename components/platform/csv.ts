/** Writes a table for a spreadsheet, in which no text may become a formula. */
import Papa from 'papaparse';
import { intlTag } from './texts/texts.js';

export type Cell = string | number | undefined;
export type Separator = ',' | ';';

/** A sign alone, or a signed number, is no formula, and a gradebook wants it back as it was. */
const FORMULA = /^[\s"]*[=+\-@]/;
const HARMLESS = /^\s*[+-][\d.,]*\s*$/;
/** Where a spreadsheet that expects the other separator would cut a cell. */
const CUTS = { ',': /([;\t\r\n])/, ';': /([,\t\r\n])/ };

/**
 * What the reader's spreadsheet splits on: a semicolon where the comma is for decimals. The browser
 * knows the region, and languages that the page lacks, so the page's counts only if it was chosen.
 */
export function localSeparator(
  page = document.documentElement.lang,
  browser = navigator.language,
): Separator {
  const isChosen = page && !page.startsWith('en') && !browser.startsWith(page);
  return (0.5).toLocaleString(intlTag(isChosen ? page : browser)).includes(',') ? ';' : ',';
}

export function toCsv(rows: readonly (readonly Cell[])[], separator = localSeparator()): string {
  const defused = rows.map((row) =>
    row.map((cell, column) => {
      if (typeof cell === 'number' && separator === ';' && cell % 1)
        return `${cell}`.replace('.', ',');
      if (typeof cell !== 'string') return cell;
      // Such a spreadsheet heeds only the quotes of the first column.
      return column === 0 ? asText(cell) : cell.split(CUTS[separator]).map(asText).join('');
    }),
  );
  const quotes = (cell: unknown): boolean => typeof cell === 'string';
  // Excel needs the byte order mark to read UTF-8.
  return `\ufeff${Papa.unparse(defused, { delimiter: separator, quotes })}\r\n`;
}

function asText(text: string): string {
  return FORMULA.test(text) && !HARMLESS.test(text) ? `'${text}` : text;
}
