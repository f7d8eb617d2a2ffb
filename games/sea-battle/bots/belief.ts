/**
 * Where the ships afloat probably are. Only + - * / decide anything here, so that every
 * JavaScript engine comes to the same belief and the same shot.
 */
import { cellsMarked } from './chart.js';
import type { Chart } from './chart.js';
import { allowForRim } from './rim.js';
import { scale, squadronOf, total, TRACE } from './squadron.js';
import type { Candidate, Squadron } from './squadron.js';

/** Chances by cell, in row order. */
export interface Belief {
  /** That it holds a deck of a ship already hit. */
  wounded: Float64Array;
  /** That it holds a deck of a ship not yet found. */
  hidden: Float64Array;
  /** That it is water which the sinking of a ship not yet found would mark. */
  beside: Float64Array;
}

const ROUNDS = 8;

export function believe(chart: Chart): Belief {
  const squadrons = [...new Set(chart.afloat)].map((length) => squadronOf(chart, length));
  allowForRim(chart, squadrons);
  explainHits(chart, squadrons);

  const zeros = (): Float64Array => new Float64Array(chart.marks.length);
  const belief = { wounded: zeros(), hidden: zeros(), beside: zeros() };
  for (const { count, hidden, wounded } of squadrons) {
    for (const { berth, weight } of wounded) spread(belief.wounded, berth.decks, weight);
    const stillHidden = Math.max(TRACE, 1 - total(wounded) / count);
    for (const { berth, weight } of hidden) {
      spread(belief.hidden, berth.decks, weight * stillHidden);
      if (!chart.rules.touching) spread(belief.beside, berth.around, weight * stillHidden);
    }
  }
  return belief;
}

/** Balances the wounded berths until each hit has one ship on it, and no ship is used twice. */
function explainHits(chart: Chart, squadrons: Squadron[]): void {
  const suspects = new Map<number, Candidate[]>(cellsMarked(chart, 'x').map((cell) => [cell, []]));
  for (const candidate of squadrons.flatMap(({ wounded }) => wounded)) {
    for (const cell of candidate.berth.decks) suspects.get(cell)?.push(candidate);
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const candidates of suspects.values()) scale(candidates, 1 / total(candidates));
    for (const { count, wounded } of squadrons) scale(wounded, Math.min(1, count / total(wounded)));
  }
}

function spread(chances: Float64Array, cells: readonly number[], weight: number): void {
  for (let index = 0; index < cells.length; index++) chances[cells[index]] += weight;
}
