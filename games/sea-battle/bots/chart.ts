import type { FleetRules } from '../ships.js';
import type { Field, SeaBattleView } from '../types.js';

/** The opponent's field as the shooter knows it, with the rules that its fleet obeys. */
export interface Chart extends Field {
  readonly rules: FleetRules;
}

export function chartOf({ rules, target, afloat, sunk }: SeaBattleView): Chart {
  return { rules, marks: target.join(''), afloat, sunk };
}

/** The indices of the cells that bear a mark. */
export function cellsMarked({ marks }: Chart, mark: string): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === mark) cells.push(cell);
  return cells;
}
