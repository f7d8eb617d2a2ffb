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

/** The cost of a shunned corner, and of touching a ship: finishing one would find the other. */
const VETO = 9;
/** A single deck goes almost anywhere, leaning to where its wreck marks less. */
const LOOSE_THRIFT = 0.008;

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
  // Corners save the most water, and would be filled in every game if some were not ruled out.
  const corners = random.shuffled([0, size - 1, size * (size - 1), size * size - 1]);
  const shunned = corners.slice(random.below(4));
  const whim = touching ? 10 : 1;

  const choose = (free: Berth[], ships: readonly Ship[]): Berth => {
    const near = new Set(ships.flatMap((ship) => decksAndAround(berthOf(rules, ship))));
    const isLoose = free[0].ship.length === 1 || ships.length === stray;
    const costs = free.map((berth) => {
      const water = decksAndAround(berth).filter((cell) => !near.has(cell)).length;
      const isBad = berth.decks.some(
        (cell) => near.has(cell) || (!isLoose && shunned.includes(cell)),
      );
      const dislike = isLoose ? water * LOOSE_THRIFT : water + style(berth.ship);
      return dislike + (isBad ? VETO : 0) + whim * random.fraction();
    });
    return free[costs.indexOf(Math.min(...costs))];
  };
  return scatter(rules, [], choose) ?? shuffleFleet(rules, random);
}

function decksAndAround({ decks, around }: Berth): number[] {
  return [...decks, ...around];
}
