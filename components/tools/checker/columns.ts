/** The columns that are added to the sheet, as the table and the export both show them. */
import { percentOf } from '../../features/assignment/index.js';
import { toCsv, type Cell } from '../../platform/index.js';
import type { Game } from './check.js';
import type { Mark } from './marks.js';
import type { Sheet, SheetRow } from './sheet.js';
import type { Key, Translate } from './texts.js';

export const COLUMNS = ['outcome', 'score', 'grade', 'remarks'] as const;
export type Column = (typeof COLUMNS)[number];

export function cellOf(mark: Mark, column: Column, t: Translate): Cell {
  const { game, grade, standing, remarks } = mark;
  switch (column) {
    case 'outcome':
      return t(game ? outcomeOf(game) : standing === 'missing' ? 'noRecord' : 'badRecord');
    case 'score':
      return game?.definition.isScored?.(game.options) === false ? undefined : game?.score;
    case 'grade':
      return grade === undefined ? undefined : percentOf(grade);
    case 'remarks':
      return remarks.map((remark) => t(...remark)).join(' ') || undefined;
  }
}

/** Every row of the sheet in its own order, however the table is sorted. */
export function exportSheet(sheet: Sheet, marks: readonly Mark[], t: Translate): string {
  const markOf = new Map<SheetRow, Mark>(marks.map((mark) => [mark.student, mark]));
  const rows = sheet.rows.map((row) => {
    const mark = markOf.get(row);
    const theirs = Array.from({ length: sheet.width }, (_, column) => row.cells[column]?.text);
    const ours = COLUMNS.map((column) =>
      row.kind === 'heading' ? t(column) : mark && cellOf(mark, column, t),
    );
    return [...theirs, ...ours];
  });
  return toCsv(rows, sheet.separator);
}

function outcomeOf({ outcome }: Game): Key {
  if (!outcome) return 'outcome.unfinished';
  if (outcome.winners.length > 0)
    return outcome.winners.includes(0) ? 'outcome.won' : 'outcome.lost';
  if (['move-limit', 'time'].includes(outcome.reason)) return 'outcome.limit';
  return outcome.reason === 'draw' ? 'outcome.draw' : 'outcome.over';
}
