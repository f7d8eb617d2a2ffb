/** Placing fleets at random. */
import type { Random } from '../core/random.js';
import { berthOf, Layout, type Berth } from './berths.js';
import { pack } from './packing.js';
import { shipsLeft, type FleetRules } from './ships.js';
import type { Ship } from './types.js';

/** Chooses among the free berths of one ship, given the ships already there. */
export type ChooseBerth = (free: Berth[], ships: readonly Ship[]) => Berth;

const ATTEMPTS = 10;

/** Adds the missing ships to `placed`, longest first, starting over at a dead end. */
export function scatter(
  rules: FleetRules,
  placed: readonly Ship[],
  choose: ChooseBerth,
): Ship[] | undefined {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const layout = new Layout(rules, placed);
    const ships = [...placed];
    for (const length of shipsLeft(rules.fleet, placed)) {
      const free = layout.freeBerths(length);
      if (free.length === 0) break;
      const berth = choose(free, ships);
      layout.add(berth);
      ships.push({ ...berth.ship });
    }
    if (ships.length === rules.fleet.length) return ships;
  }
  return undefined;
}

/** The ships in `placed` followed by the missing ones, or nothing if no room is found for those. */
export function completeFleet(
  rules: FleetRules,
  placed: readonly Ship[],
  random: Random,
): Ship[] | undefined {
  const scattered = scatter(rules, placed, (free) => random.pick(free));
  if (scattered) return scattered;
  const packed = pack(rules, placed, random);
  return packed && loosen(rules, packed, placed.length, random);
}

/** A whole fleet at random. It never fails for options that the rules have accepted. */
export function shuffleFleet(rules: FleetRules, random: Random): Ship[] {
  const fleet = completeFleet(rules, [], random) ?? loosen(rules, pack(rules) as Ship[], 0, random);
  // Packing leaves its gaps at the bottom, so turn the field to any of its eight positions.
  const [flipX, flipY, swap] = [random.below(2), random.below(2), random.below(2)];
  return fleet.map(({ x, y, length, vertical }) => {
    if (flipX) x = rules.size - x - (vertical ? 1 : length);
    if (flipY) y = rules.size - y - (vertical ? length : 1);
    return swap
      ? { x: y, y: x, length, vertical: !vertical && length > 1 }
      : { x, y, length, vertical };
  });
}

/** Moves each ship but the first `fixed` to any berth that is free for it, its own included. */
function loosen(rules: FleetRules, ships: Ship[], fixed: number, random: Random): Ship[] {
  const layout = new Layout(rules, ships);
  return ships.map((ship, index) => {
    if (index < fixed) return ship;
    layout.remove(berthOf(rules, ship));
    const berth = random.pick(layout.freeBerths(ship.length));
    layout.add(berth);
    return { ...berth.ship };
  });
}
