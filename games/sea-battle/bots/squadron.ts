import { berths } from '../berths.js';
import type { Berth } from '../berths.js';
import { countMarks } from '../field.js';
import { totalDecks } from '../ships.js';
import type { Chart } from './chart.js';

export interface Candidate {
  readonly berth: Berth;
  weight: number;
}

/** The ships afloat of one length, and the berths that the marks leave them. */
export interface Squadron {
  readonly length: number;
  readonly count: number;
  /** Berths with no hit in them, and berths with some. */
  readonly hidden: Candidate[];
  readonly wounded: Candidate[];
}

/** Balancing hit by hit underrates one ship as the cause of several hits; this makes up for it. */
const WEIGHT_A_HIT = 3;
/** Stands in for nothing where nothing would be divided by. */
export const TRACE = 1e-9;

/**
 * Weighs a berth by the room that it leaves to the other ships: they must miss each unknown cell
 * round it. Counting berths alone forgets that, and so looks in the middle far too much.
 * The weights are scaled so that the hidden berths' add up to the number of ships.
 */
export function squadronOf(chart: Chart, length: number): Squadron {
  const { rules, marks, afloat } = chart;
  const unhit = totalDecks(afloat) - countMarks(marks, 'x');
  const clear = clearChance(unhit - length, countMarks(marks, '.'));
  const hidden: Candidate[] = [];
  const wounded: Candidate[] = [];
  for (const berth of berths(rules, length)) {
    let weight = 1;
    let hits = 0;
    for (const cell of berth.decks) {
      if (marks[cell] === '.') continue;
      // A ship that is hit in every deck would have been announced as sunk.
      weight *= marks[cell] === 'x' && ++hits < length ? WEIGHT_A_HIT : 0;
      if (!weight) break;
    }
    if (weight && !rules.touching) {
      for (const cell of berth.around) {
        if (marks[cell] === '.') weight *= clear;
        else if (marks[cell] === 'x') weight = 0;
      }
    }
    if (weight) (hits ? wounded : hidden).push({ berth, weight });
  }
  const count = afloat.filter((other) => other === length).length;
  const factor = count / (total(hidden) || TRACE * total(wounded));
  scale(hidden, factor);
  scale(wounded, factor);
  return { length, count, hidden, wounded };
}

/** The chance that one of those cells holds none of those decks, kept from 0 on a crowded field. */
export function clearChance(decks: number, cells: number): number {
  return Math.max(0.3, 1 - Math.max(0, decks) / cells);
}

export function total(candidates: Candidate[]): number {
  return candidates.reduce((all, { weight }) => all + weight, 0);
}

export function scale(candidates: Candidate[], factor: number): void {
  for (const candidate of candidates) candidate.weight *= factor;
}
