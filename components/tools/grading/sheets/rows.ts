/** Finds the records in a table, and joins the lines that one of them is wrapped over. */
import { codeIn, type Work } from '../work/work.js';
import { findRecords, type Found } from './find-records.js';
import type { Table } from './tables.js';

interface Cell {
  /** As it came. */
  readonly text: string;
  /** What is left of that without its work. */
  readonly words: string;
  readonly works: readonly Work[];
}

export interface Row {
  /** Without the empty ones at the end. */
  readonly cells: readonly Cell[];
  /** Whether it is a line with a record and nothing else, not even a separator. */
  readonly isBareRecord: boolean;
}

/** It cannot be in a record, nor in a table. */
const CELL_END = '\0';
/** What follows the record in an LMS's report, which may have cut it short. */
const PACKED_WORK = /\[work:[\w+/=]*(\]|\.{3}|…)?/g;
const TAG = /<\/?[a-z][^<>]*>|&nbsp;/gi;

/** The table is searched as one text, since a record may end on a later line than it began. */
export function* rowsOf(table: Table['lines']): Generator<void, Row[]> {
  const lines = table.map((cells) =>
    cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1).join(CELL_END),
  );
  const text = lines.join('\n');
  const search = findRecords(text);
  const rows: Row[] = [];
  let next = search.next().value;
  let found: Found[] = [];
  let [start, end] = [0, -1];
  for (const [index, line] of lines.entries()) {
    end += line.length + 1;
    for (; next && next.start < end; next = search.next().value) {
      found.push(next);
      yield;
    }
    if ((found.at(-1)?.end ?? 0) > end) continue;
    const cells = cellsOf(text.slice(start, end), start, found);
    const isAlone = table[index].length === 1 && cells.length === 1;
    rows.push({ cells, isBareRecord: isAlone && found.length > 0 && !cells[0].words });
    [start, found] = [end + 1, []];
    yield;
  }
  return rows;
}

/** `offset` is where the line begins in the text that was searched. */
function cellsOf(line: string, offset: number, found: readonly Found[]): Cell[] {
  let [start, taken] = [offset, 0];
  return (line ? line.split(CELL_END) : []).map((text) => {
    const end = start + text.length;
    const works: Work[] = [];
    let words = '';
    for (; found[taken]?.start < end; start = found[taken++].end) {
      works.push({ record: found[taken].record, label: found[taken].label });
      words += `${line.slice(start - offset, found[taken].start - offset)} `;
    }
    words += line.slice(start - offset, end - offset);
    start = end + 1;
    if (works.length === 0) {
      const code = codeIn(text);
      return code ? { text, words: '', works: [code] } : { text, words: text.trim(), works };
    }
    // An online text box wraps its answer in markup, and mail quotes it.
    const plain = words.replace(TAG, ' ').replace(PACKED_WORK, '');
    return { text, words: plain.replace(/^[\s>]+/, '').trim(), works };
  });
}

export function hasWork({ cells }: Row): boolean {
  return cells.some(({ works }) => works.length > 0);
}

export function isFilled(row: Row): boolean {
  return hasWork(row) || row.cells.some(({ words }) => words);
}
