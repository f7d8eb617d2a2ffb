/** Every place where a ship can lie, worked out once, for the searches that try many. */
import { cellAt } from '../core/grid.js';
import { footprint, type FleetRules } from './ships.js';
import type { Ship } from './types.js';

/** A place for one ship. Cells are indices in row order. */
export interface Berth {
  readonly ship: Ship;
  readonly decks: readonly number[];
  /** The cells that touch it. */
  readonly around: readonly number[];
  /** The cells that it denies to other ships. */
  readonly claimed: readonly number[];
}

const known = new Map<string, Berth[]>();

export function berthOf({ size, touching }: FleetRules, ship: Ship): Berth {
  const { decks, around } = footprint(ship, size);
  return { ship, decks, around, claimed: touching ? decks : decks.concat(around) };
}

/** All berths of one length on an empty field, in row order. */
export function berths(rules: FleetRules, length: number): readonly Berth[] {
  const { size, touching } = rules;
  const key = `${size} ${touching} ${length}`;
  let all = known.get(key);
  if (!all) {
    known.set(key, (all = []));
    for (let index = 0; index < size * size; index++) {
      const { x, y } = cellAt(index, size);
      if (x + length <= size) all.push(berthOf(rules, { x, y, length, vertical: false }));
      if (y + length <= size && length > 1) {
        all.push(berthOf(rules, { x, y, length, vertical: true }));
      }
    }
  }
  return all;
}

/** A field that ships are put on and taken off. */
export class Layout {
  readonly #rules: FleetRules;
  /** How many ships deny each cell to others. */
  readonly #claims: Int8Array;

  constructor(rules: FleetRules, ships: readonly Ship[]) {
    this.#rules = rules;
    this.#claims = new Int8Array(rules.size * rules.size);
    for (const ship of ships) this.add(berthOf(rules, ship));
  }

  add(berth: Berth): void {
    for (const cell of berth.claimed) this.#claims[cell]++;
  }

  remove(berth: Berth): void {
    for (const cell of berth.claimed) this.#claims[cell]--;
  }

  freeBerths(length: number): Berth[] {
    const claims = this.#claims;
    return berths(this.#rules, length).filter(({ decks }) => decks.every((cell) => !claims[cell]));
  }
}
