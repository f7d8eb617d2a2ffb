import { cellAt } from '../../core/grid.js';
import type { Cell } from '../../core/grid.js';
import type { Random } from '../../core/random.js';
import { berths } from '../berths.js';
import { cellsMarked } from './chart.js';
import type { Chart } from './chart.js';

/** The chance of a ship in each cell, in row order, by counting the berths that cover it. */
export function chances({ rules, marks, afloat }: Chart): number[] {
  const result = Array.from(marks, () => 0);
  for (const length of afloat) {
    const weighed = berths(rules, length).map(({ decks, around }) => {
      const open = decks.every((cell) => '.x'.includes(marks[cell]));
      const apart = rules.touching || around.every((cell) => marks[cell] !== 'x');
      const hits = decks.filter((cell) => marks[cell] === 'x').length;
      return { decks, weight: open && apart && hits < length ? 1 + 200 * hits * hits : 0 };
    });
    const total = weighed.reduce((sum, { weight }) => sum + weight, 0) || 1;
    for (const { decks, weight } of weighed) {
      for (const cell of decks) result[cell] += ((1 - result[cell]) * weight) / total;
    }
  }
  return result;
}

export function expertShot(chart: Chart, random: Random): Cell {
  const chance = chances(chart);
  const cells = random.shuffled(cellsMarked(chart, '.'));
  const best = cells.reduce((a, b) => (chance[b] > chance[a] ? b : a));
  return cellAt(best, chart.rules.size);
}
