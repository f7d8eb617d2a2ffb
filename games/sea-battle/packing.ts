/** The search that fits fleets too dense to be scattered, and so decides which are allowed. */
import { cellAt } from '../core/grid.js';
import { Random } from '../core/random.js';
import { shipsLeft } from './ships.js';
import type { FleetRules } from './ships.js';
import type { Ship } from './types.js';

// These decide which fleets are too crowded: a change to them is a new edition of the rules.
const ATTEMPTS = 100;
const STEPS_AN_ATTEMPT = 500;

/**
 * Adds the missing ships to `placed`, as close together as they go.
 *
 * Ships that may not touch are boxes with a margin below and to the right, which only must not
 * overlap, on a field with the same margin. The search decides each free cell in row order: it is
 * the corner of a box, or it stays empty while there is area to spare. It never recovers from a
 * bad beginning, so it starts over often, with the ships in a new order.
 */
export function pack(
  rules: FleetRules,
  placed: readonly Ship[] = [],
  random = Random.from('packing'),
): Ship[] | undefined {
  const margin = rules.touching ? 0 : 1;
  const side = rules.size + margin;
  const ships = [...placed];
  /** The taken cells, a bit each. */
  const rows = new Int32Array(side);
  let steps = 0;

  /** Calls `visit` with each row of a ship's box and its bits there, until that returns false. */
  function eachRow(ship: Ship, visit: (row: number, bits: number) => boolean): boolean {
    const [width, height] = ship.vertical ? [1, ship.length] : [ship.length, 1];
    if (ship.x + width > rules.size || ship.y + height > rules.size) return false;
    const bits = ((1 << (width + margin)) - 1) << ship.x;
    for (let row = ship.y; row < ship.y + height + margin; row++) {
      if (!visit(row, bits)) return false;
    }
    return true;
  }

  function toggle(ship: Ship): void {
    eachRow(ship, (row, bits) => (rows[row] ^= bits) >= 0);
  }

  function search(index: number, lengths: number[], spare: number): boolean {
    if (lengths.length === 0) return true;
    if (spare < 0 || index === side * side) return false;
    const { x, y } = cellAt(index, side);
    if (rows[y] & (1 << x)) return search(index + 1, lengths, spare);
    if (steps-- <= 0) return false;
    const first = random.below(2) === 0;
    for (const length of new Set(lengths)) {
      for (const vertical of length > 1 ? [first, !first] : [false]) {
        const ship = { x, y, length, vertical };
        if (!eachRow(ship, (row, bits) => !(rows[row] & bits))) continue;
        toggle(ship);
        ships.push(ship);
        if (search(index + 1, shipsLeft(lengths, [ship]), spare)) return true;
        ships.pop();
        toggle(ship);
      }
    }
    return search(index + 1, lengths, spare - 1);
  }

  placed.forEach(toggle);
  const missing = shipsLeft(rules.fleet, placed);
  const area = rules.fleet.reduce((sum, length) => sum + (length + margin) * (1 + margin), 0);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    steps = STEPS_AN_ATTEMPT;
    const order = attempt % 2 ? random.shuffled(missing) : missing;
    if (search(0, order, side * side - area)) return ships;
  }
  return undefined;
}
