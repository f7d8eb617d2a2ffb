/** Reads an .xlsx file's worksheets as text. */
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { columnName } from '../../../../games/core/cell-names.js';

/** Each hears a total so far, before the memory for it is taken, and may throw. */
interface Checks {
  bytes(count: number): void;
  cells(count: number, lastAddress: string): void;
}

const ROW_OR_CELL = /<((?:\w+:)?(row|c))([\s/][^<>]*)?>/g;
/** Only formats reach this far, often to the sheet's very end. */
const EMPTY_ROW_OR_EXTENT = /<(?:\w+:)?(?:dimension[^<>]*|row[^<>]*(?:\/|>\s*<\/(?:\w+:)?row))>/g;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export async function readWorkbook(
  workbook: Blob,
  check: Checks,
): Promise<{ name: string; lines: string[][] }[]> {
  let [size, cells] = [0, 0];
  const parts = unzipSync(new Uint8Array(await workbook.arrayBuffer()), {
    filter({ name, originalSize }): boolean {
      const isNeeded = /\.(xml|rels)$/.test(name);
      if (isNeeded) check.bytes((size += originalSize));
      return isNeeded;
    },
  });
  for (const name of Object.keys(parts).filter((part) => part.includes('worksheets/'))) {
    const earlier = cells;
    const xml = withAddresses(strFromU8(parts[name]), (own, address) =>
      check.cells((cells = earlier + own), address),
    );
    parts[name] = strToU8(xml.replace(EMPTY_ROW_OR_EXTENT, ''));
  }
  const repacked = new Blob([zipSync(parts, { level: 0 })]);
  const sheets = await readXlsx(repacked, { trim: false, parseNumber: digitsOf });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    lines: data.map((row) => row.map(textOf)),
  }));
}

/** The format lets a row or cell leave out its address, but the library needs it. Empty cells go. */
function withAddresses(worksheet: string, checkCells: Checks['cells']): string {
  let [row, column, width] = [0, 0, 0];
  return worksheet.replace(ROW_OR_CELL, (tag, name: string, kind: string, attributes = '') => {
    const [, letters, digits] = /\sr=["']([A-Z]*)(\d+)/.exec(attributes) ?? [];
    if (kind === 'row') {
      [row, column] = [digits ? Number(digits) : row + 1, 0];
      return digits ? tag : `<${name} r="${row}"${attributes}>`;
    }
    column = letters ? numberOfColumn(letters) : column + 1;
    if (attributes.endsWith('/')) return '';
    const address = letters ? letters + digits : `${columnName(column - 1)}${row}`;
    checkCells(row * (width = Math.max(width, column)), address);
    return letters ? tag : `<${name} r="${address}"${attributes}>`;
  });
}

function numberOfColumn(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + LETTERS.indexOf(letter) + 1, 0);
}

/** As a number, a long ID would be rounded. Any other has the 15 digits that a spreadsheet shows. */
function digitsOf(stored: string): string {
  if (/^\d+$/.test(stored)) return stored;
  return Number(stored).toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 15 });
}

/** A workbook's times have no zone, and the library gives them as UTC. */
function textOf(value: unknown): string {
  if (!(value instanceof Date)) return `${value ?? ''}`;
  const toSecond = new Date(Math.round(value.getTime() / 1000) * 1000);
  return (toSecond.toJSON() ?? '').replace(/(T00:00:00)?\.000Z/, '').replace('T', ' ');
}
