import Papa from 'papaparse';
import type { Slots } from '../../shared/controllers/locale.js';
import type { Failed, Passed } from './check.js';
import type { Entry } from './entries.js';

export const COLUMNS = [
  'name',
  'outcome',
  'score',
  'game',
  'rules',
  'seed',
  'moves',
  'helped',
  'remark',
] as const;
export type Column = (typeof COLUMNS)[number];
export type Row = Entry & (Passed | Failed);
export type Cells = Partial<Record<Column, string | number>>;
type Translate = (key: string, slots?: Slots) => string;

/** A row as the table and the export both show it. */
export function cellsOf(row: Row, t: Translate, language: string): Cells {
  const { name } = row;
  const outcome = t(`verdict.${row.verdict}`);
  if (row.verdict === 'failed') {
    const { code, message } = row;
    // The library's message is in English. Only for an illegal record does it add much: which move.
    const translated = code === 'illegal-record' ? `${t(code)} ${message}` : t(code);
    return { name, outcome, remark: (language === 'en' && message) || translated };
  }
  const { tag, rules, seed, score, moves, assisted, computer } = row;
  const remark = computer && t(`computer.${computer.finding}`, { move: computer.move ?? 0 });
  return {
    name,
    game: t(`${tag}:title`),
    rules,
    seed,
    outcome,
    score,
    moves,
    helped: t(assisted ? 'yes' : 'no'),
    remark,
  };
}

export function toCsv(rows: { cells: Cells; record: string }[], t: Translate): string {
  const fields = [...COLUMNS, 'record'].map((column) => t(column));
  const data = rows.map(({ cells, record }) => [...COLUMNS.map((column) => cells[column]), record]);
  // The library's own pattern misses a formula that has a line break. Excel needs the mark for UTF-8.
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: /^[=+\-@\t\r]/ })}`;
}
