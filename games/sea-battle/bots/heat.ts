import type { SeaBattleView } from '../types.js';
import { believe } from './belief.js';
import { chartOf } from './chart.js';

/** The chance of a ship in each cell of `view.target`, as `heat[y][x]`; 0 in opened cells. */
export function heat(view: SeaBattleView): number[][] {
  const { wounded, hidden } = believe(chartOf(view));
  const chance = (cell: number): number =>
    Math.min(1, wounded[cell] + Math.max(0, 1 - wounded[cell]) * hidden[cell]);
  return view.target.map((row, y) =>
    Array.from(row, (mark, x) => (mark === '.' ? chance(y * row.length + x) : 0)),
  );
}
