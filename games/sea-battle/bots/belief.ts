/**
 * Where the ships afloat probably are. Only + - * / decide anything here, so that every
 * JavaScript engine comes to the same belief and the same shot.
 *
 * List and weigh each length's berths, allow for a liking of the rim, explain the hits, and add
 * the weights up by cell. That stands in for sampling whole layouts, at a small part of the cost.
 */
import { cellsMarked, type Chart } from './chart.js';
import { allowForRim } from './rim.js';
import {
  scale,
  shipGroupOf,
  total,
  EPSILON,
  type Candidate,
  type ShipGroup,
} from './ship-group.js';

/** Chances by cell, in row order. */
interface Belief {
  /** That it holds a deck of a ship already hit. */
  wounded: Float64Array;
  /** That it holds a deck of a ship not yet found. */
  hidden: Float64Array;
  /** That it is water which the sinking of a ship not yet found would mark. */
  beside: Float64Array;
}

/** Enough to settle even a tangle of touching ships. A fixed number bounds the work. */
const ROUNDS = 8;

export function believe(chart: Chart): Belief {
  const groups = weighBerths(chart);
  explainHits(chart, groups);

  const zeros = (): Float64Array => new Float64Array(chart.marks.length);
  const belief = { wounded: zeros(), hidden: zeros(), beside: zeros() };
  for (const { count, hidden, wounded } of groups) {
    for (const { berth, weight } of wounded) spread(belief.wounded, berth.decks, weight);
    const stillHidden = Math.max(EPSILON, 1 - total(wounded) / count);
    for (const { berth, weight } of hidden) {
      spread(belief.hidden, berth.decks, weight * stillHidden);
      if (!chart.rules.touching) spread(belief.beside, berth.around, weight * stillHidden);
    }
  }
  return belief;
}

export function weighBerths(chart: Chart): ShipGroup[] {
  const groups = [...new Set(chart.afloat)].map((length) => shipGroupOf(chart, length));
  allowForRim(chart, groups);
  return groups;
}

/**
 * Iterative proportional fitting. Each hit lies on exactly one ship, so the berths through it are
 * scaled to add up to 1; then no length may explain more hits than it has ships.
 */
function explainHits(chart: Chart, groups: ShipGroup[]): void {
  const suspects = new Map<number, Candidate[]>(cellsMarked(chart, 'x').map((cell) => [cell, []]));
  for (const candidate of groups.flatMap(({ wounded }) => wounded)) {
    for (const cell of candidate.berth.decks) suspects.get(cell)?.push(candidate);
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const candidates of suspects.values()) scale(candidates, 1 / total(candidates));
    for (const { count, wounded } of groups) scale(wounded, Math.min(1, count / total(wounded)));
  }
}

export function spread(chances: Float64Array, cells: readonly number[], weight: number): void {
  for (let index = 0; index < cells.length; index++) chances[cells[index]] += weight;
}
