/**
 * How the expert places. Long ships are soon found wherever they lie; what takes shots is the
 * hunt for single decks. So it leaves those as much open water as it can, in a new way each game.
 */
import type { Random } from '../../core/random.js';
import { scatter, shuffleFleet } from '../arrange.js';
import { berthOf } from '../berths.js';
import type { Berth } from '../berths.js';
import { isOnRim } from '../ships.js';
import type { FleetRules } from '../ships.js';
import type { Ship } from '../types.js';

/** What a style dislikes about a berth, counted in cells of open water. */
type Style = (ship: Ship) => number;

/** Where ships may touch, they had better not: finishing one would find the other. */
const TOUCH_COST = 9;
/** A single deck goes almost anywhere, leaning only slightly to where its wreck marks less. */
const LOOSE_THRIFT = 0.005;

export function expertFleet(rules: FleetRules, random: Random): Ship[] {
  const { size, fleet, touching } = rules;
  const anchor = { x: random.below(size), y: random.below(size) };
  const shore = random.below(2) * size;
  const styles: Style[] = [
    () => 0,
    (ship) => (isOnRim(ship, size) ? 0 : 2),
    ({ x }) => Math.abs(x - shore) / 2,
    ({ y }) => Math.abs(y - shore) / 2,
    ({ x, y }) => (Math.abs(x - anchor.x) + Math.abs(y - anchor.y)) / 2,
  ];
  const style = random.pick(styles);
  // In some games one ship ignores the style, so that finding the rest never gives it away.
  const stray = random.below(3 * fleet.length);
  const whim = touching ? 10 : 1;

  const choose = (free: Berth[], ships: readonly Ship[]): Berth => {
    const near = new Set(ships.flatMap((ship) => decksAndAround(berthOf(rules, ship))));
    const isLoose = free[0].ship.length === 1 || ships.length === stray;
    const costs = free.map((berth) => {
      const water = decksAndAround(berth).filter((cell) => !near.has(cell)).length;
      const touch = berth.decks.some((cell) => near.has(cell)) ? TOUCH_COST : 0;
      const dislike = isLoose ? water * LOOSE_THRIFT : water + style(berth.ship);
      return dislike + touch + whim * random.fraction();
    });
    return free[costs.indexOf(Math.min(...costs))];
  };
  return scatter(rules, [], choose) ?? shuffleFleet(rules, random);
}

function decksAndAround({ decks, around }: Berth): number[] {
  return [...decks, ...around];
}
