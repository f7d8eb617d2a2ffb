import { berths, type Berth } from '../berths.js';
import { countMarks } from '../field.js';
import { totalDecks } from '../ships.js';
import type { Chart } from './chart.js';
import { SHOOTING } from './tuning.js';

export interface Candidate {
  readonly berth: Berth;
  weight: number;
}

/** The ships afloat of one length, and the berths that the marks leave them. */
export interface ShipGroup {
  readonly length: number;
  readonly count: number;
  /** Berths with no hit in them, and berths with some. */
  readonly hidden: Candidate[];
  readonly wounded: Candidate[];
}

/** Stands in for 0, so that nothing is divided by it. */
export const EPSILON = 1e-9;

/**
 * Keeps the berths that cross no miss, wreck or marked water and, where ships may not touch, lie
 * next to no hit. There it also weighs each by the room that it leaves: if the other ships' decks
 * fill a share d of the unknown cells, they miss its n unknown neighbours with chance (1 - d)^n.
 * At the start of `russian`, that makes a four-decker four times as likely in a corner as in the
 * middle. Counting berths alone looks in the middle far too much.
 * The weights are scaled so that the hidden berths' add up to the number of ships.
 */
export function shipGroupOf({ rules, marks, afloat }: Chart, length: number): ShipGroup {
  const unhit = totalDecks(afloat) - countMarks(marks, 'x');
  const clear = clearChance(unhit - length, countMarks(marks, '.'));
  // What each cell does to a berth's weight by lying under it, and by lying next to it.
  const under = new Float64Array(marks.length);
  const next = new Float64Array(marks.length);
  for (let cell = 0; cell < marks.length; cell++) {
    const mark = marks[cell];
    under[cell] = mark === '.' ? 1 : mark === 'x' ? SHOOTING.hitWeight : 0;
    next[cell] = mark === '.' ? clear : mark === 'x' ? 0 : 1;
  }

  const hidden: Candidate[] = [];
  const wounded: Candidate[] = [];
  for (const berth of berths(rules, length)) {
    const byHits = product(under, berth.decks);
    const weight = byHits && !rules.touching ? byHits * product(next, berth.around) : byHits;
    if (weight === 0) continue;
    if (byHits === 1) hidden.push({ berth, weight });
    // A ship that is hit in every deck would have been announced as sunk.
    else if (berth.decks.some((cell) => marks[cell] === '.')) wounded.push({ berth, weight });
  }
  const count = afloat.filter((other) => other === length).length;
  const factor = count / (total(hidden) || EPSILON * total(wounded));
  scale(hidden, factor);
  scale(wounded, factor);
  return { length, count, hidden, wounded };
}

function product(factors: Float64Array, cells: readonly number[]): number {
  let result = 1;
  for (let index = 0; index < cells.length && result > 0; index++) result *= factors[cells[index]];
  return result;
}

/** The chance that one of those cells holds none of those decks, kept from 0 on a crowded field. */
export function clearChance(decks: number, cells: number): number {
  return Math.max(0.3, 1 - Math.max(0, decks) / cells);
}

export function total(candidates: Candidate[]): number {
  let sum = 0;
  for (const { weight } of candidates) sum += weight;
  return sum;
}

export function scale(candidates: Candidate[], factor: number): void {
  for (const candidate of candidates) candidate.weight *= factor;
}
