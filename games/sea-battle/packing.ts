/** The search that fits fleets too dense to be scattered, and so decides which are allowed. */
import { Random } from '../core/random.js';
import { shipsLeft, type FleetRules } from './ships.js';
import type { Ship } from './types.js';

// These decide which fleets are too crowded: a change to them is a new edition of the rules.
const ATTEMPTS = 50;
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
  const missing = shipsLeft(rules.fleet, placed);
  /** How many ships of each length are still to be placed. */
  const left = new Int8Array(side + 1);
  for (const length of missing) left[length]++;
  /** The taken cells, a bit each, with a wall to the right and below. */
  const rows = new Int32Array(side + 2).fill(1 << side).fill(-1, side);
  let lengths: number[] = [];
  let steps = 0;

  /** Takes the cells of a ship's box, or frees them again. */
  function toggle({ x, y, length, vertical }: Ship): void {
    const bits = ((1 << ((vertical ? 1 : length) + margin)) - 1) << x;
    for (let row = y; row < y + (vertical ? length : 1) + margin; row++) rows[row] ^= bits;
  }

  /** The longest ship whose box fits with its corner at that cell. */
  function room(x: number, y: number, vertical: boolean): number {
    let run = 0;
    if (vertical) while (!(rows[y + run] & ((2 * margin + 1) << x))) run++;
    else while (!((rows[y] | rows[y + margin]) & (1 << (x + run)))) run++;
    return run - margin;
  }

  function search(x: number, y: number, spare: number): boolean {
    if (ships.length === rules.fleet.length) return true;
    while (y < side && rows[y] & (1 << x)) {
      x = (x + 1) % (side + 1);
      if (x === 0) y++;
    }
    if (spare < 0 || y === side || steps-- <= 0) return false;
    const first = random.fraction() < 0.5;
    const rooms = [room(x, y, first), room(x, y, !first)];
    for (const length of lengths) {
      for (let turn = 0; turn < (length > 1 ? 2 : 1) && left[length] && steps > 0; turn++) {
        if (length > rooms[turn]) continue;
        const ship = { x, y, length, vertical: length > 1 && first === (turn === 0) };
        toggle(ship);
        ships.push(ship);
        left[length]--;
        if (search(x + 1, y, spare)) return true;
        left[length]++;
        ships.pop();
        toggle(ship);
      }
    }
    return search(x + 1, y, spare - 1);
  }

  placed.forEach(toggle);
  const area = rules.fleet.reduce((sum, length) => sum + (length + margin) * (1 + margin), 0);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    steps = STEPS_AN_ATTEMPT;
    lengths = [...new Set(attempt % 2 ? random.shuffled(missing) : missing)];
    if (search(0, 0, side * side - area)) return ships;
  }
  return undefined;
}
