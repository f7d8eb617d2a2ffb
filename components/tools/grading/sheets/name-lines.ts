/** Typed text may give a name and its record a line each, in either order. */
import { labelledName } from '../work/work.js';
import { hasWork, isFilled, type Row } from './rows.js';

const STEPS = { above: -1, below: 1 };
export type Side = keyof typeof STEPS;

/** The sides on which every such record finds a name. Empty lines part students, if that fits. */
export function sidesThatFit(rows: readonly Row[]): Side[] {
  const fitting = (lines: readonly Row[]): Side[] =>
    (['above', 'below'] as const).filter((side) =>
      lines.every((row, at) => !needsName(row) || isName(lines[at + STEPS[side]])),
    );
  if (!rows.some(needsName) || !rows.some(isName)) return ['above'];
  const close = fitting(rows);
  return close.length > 0 ? close : fitting(rows.filter(isFilled));
}

export function withNamesJoined(rows: readonly Row[], side: Side): Row[] {
  const joined: Row[] = [];
  let last = -1;
  for (const row of side === 'above' ? rows : rows.toReversed()) {
    if (needsName(row) && isName(joined[last]))
      joined[last] = { cells: [...joined[last].cells, ...row.cells], isBareRecord: false };
    else if (joined.push(row) && isFilled(row)) last = joined.length - 1;
  }
  return side === 'above' ? joined : joined.reverse();
}

function needsName({ isBareRecord, cells }: Row): boolean {
  return isBareRecord && !labelledName(cells[0].works);
}

function isName(row: Row | undefined): boolean {
  return !!row && isFilled(row) && !hasWork(row);
}
