/** Reads an .xlsx file's worksheets as text. */
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { columnName } from '../../../games/core/cell-names.js';

export interface Worksheet {
  readonly name: string;
  readonly lines: string[][];
}

const ROW_OR_CELL = /<((?:\w+:)?(row|c))([\s/][^<>]*)?>/g;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** `checkSize` hears the size so far before each part is unpacked, and may throw. */
export async function readWorkbook(
  bytes: Uint8Array,
  checkSize: (bytes: number) => void,
): Promise<Worksheet[]> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }): boolean {
      const isNeeded = /\.(xml|rels)$/.test(name);
      if (isNeeded) checkSize((size += originalSize));
      return isNeeded;
    },
  });
  for (const name of Object.keys(parts).filter((part) => part.includes('worksheets/'))) {
    parts[name] = strToU8(withAddresses(strFromU8(parts[name])));
  }
  const sheets = await readXlsx(new Blob([zipSync(parts, { level: 0 })]), { trim: false });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    lines: data.map((row) => row.map(textOf)),
  }));
}

/** The format lets a cell that follows another leave out its address, but the library needs it. */
function withAddresses(worksheet: string): string {
  let [row, column] = [0, 0];
  return worksheet.replace(ROW_OR_CELL, (tag, name: string, kind: string, attributes = '') => {
    const [, letters, digits] = /\sr=["']([A-Z]*)(\d+)/.exec(attributes) ?? [];
    if (kind === 'row') [row, column] = [digits ? Number(digits) : row + 1, 0];
    else if (letters)
      column = [...letters].reduce((sum, letter) => sum * 26 + LETTERS.indexOf(letter) + 1, 0);
    else return `<${name} r="${columnName(column++)}${row}"${attributes}>`;
    return tag;
  });
}

/** A workbook's times have no zone, and the library gives them as UTC. */
function textOf(value: unknown): string {
  if (!(value instanceof Date)) return `${value ?? ''}`;
  const toSecond = new Date(Math.round(value.getTime() / 1000) * 1000);
  return (toSecond.toJSON() ?? '').replace(/(T00:00:00)?\.000Z/, '').replace('T', ' ');
}
