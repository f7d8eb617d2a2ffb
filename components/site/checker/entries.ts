import Papa from 'papaparse';
import { GameError } from '../../../games/core/errors.js';
import { parseRecord } from '../../../games/core/record.js';
import { tidy } from '../../../games/core/text.js';

export interface Entry {
  name: string;
  /** Empty if the line has none. */
  record: string;
}

/** Where a record begins, with its link if it is in one. */
const RECORD = /(?:\b(?:https?|file):\S*#\S*?)?RG\d+\.[\w-]/;
const HEADING = /record|replay|запис|记录/i;

/**
 * Reads names and records from lines as typed or as a spreadsheet saves them: in any order of
 * columns, with a heading or without, and with records that mail has wrapped.
 */
export function readEntries(text: string): { entries: Entry[]; openQuoteLine: number | undefined } {
  const { data, errors } = Papa.parse(text.replace(/\r\n?/g, '\n'), {
    skipEmptyLines: 'greedy',
    delimitersToGuess: [',', ';', '\t', '|'],
  });
  const rows = data.map((row) => row.map((cell) => cell.trim()).filter(Boolean));
  const firstRecord = rows.findIndex((row) => row.some((cell) => RECORD.test(cell)));
  const heading = rows
    .slice(0, Math.max(firstRecord, 0))
    .findLastIndex((row) => row.some((cell) => HEADING.test(cell)));

  const entries: Entry[] = [];
  for (let index = heading + 1; index < rows.length; index++) {
    const found = entriesOf(rows[index]);
    const last = found[found.length - 1];
    const rest = last.record ? wrappedRest(last.record, rows, index + 1) : [];
    last.record += rest.join('');
    index += rest.length;
    entries.push(...found);
  }
  const openQuote = errors.find(({ type }) => type === 'Quotes');
  return { entries, openQuoteLine: openQuote && (openQuote.row ?? 0) + 1 };
}

/** One entry for each record in the row. All that is not a record is the name. */
function entriesOf(row: string[]): Entry[] {
  const starts = row.map((cell) => cell.search(RECORD));
  const name = row
    .map((cell, column) =>
      starts[column] < 0 ? cell : tidy(cell.slice(0, starts[column])).replace(/[\s,;:|<(-]+$/, ''),
    )
    .filter(Boolean)
    .join(', ');
  const records = row.flatMap((cell, column) =>
    starts[column] < 0 ? [] : [cell.slice(starts[column])],
  );
  return (records.length > 0 ? records : ['']).map((record) => ({ name, record }));
}

/** The lines that complete a record, if it is incomplete and the lines after it do. */
function wrappedRest(start: string, rows: string[][], from: number): string[] {
  const lines: string[] = [];
  for (let index = from; !isWhole(start + lines.join('')); index++) {
    const [line, more] = rows[index] ?? [];
    if (!line || more || RECORD.test(line)) return [];
    lines.push(line);
  }
  return lines;
}

function isWhole(record: string): boolean {
  // Most lines do not end like a checksum, which spares hashing the record for each of them.
  if (!/\.[a-z\d]{7}\W*$/.test(record.slice(-20))) return false;
  try {
    parseRecord(record);
    return true;
  } catch (error) {
    if (error instanceof GameError) return false;
    throw error;
  }
}
