/** Guessing whether the opponent hides the long ships along the rim, as many people do. */
import { isOnRim, totalDecks } from '../ships.js';
import type { FleetRules } from '../ships.js';
import type { Ship } from '../types.js';
import type { Chart } from './chart.js';
import { clearChance, TRACE } from './squadron.js';
import type { Squadron } from './squadron.js';

/** The odds that an opponent has the habit, before the first shot. */
const PRIOR_ODDS = 1 / 50;
/** How many times likelier the habit makes a berth on the rim than another. */
const LIKING = 20;

/**
 * Bayes' rule. A wreck on the rim raises the odds of the habit and one inland lowers them;
 * so do misses, by using up the berths of one kind. Each berth's weight then becomes the mean of
 * its weights with and without the habit.
 */
export function allowForRim({ rules, sunk }: Chart, squadrons: Squadron[]): void {
  const liking = (ship: Ship): number => (isOnRim(ship, rules.size) ? LIKING : 1);
  const long = squadrons.filter(({ length }) => length > 1);
  let odds = PRIOR_ODDS;
  for (const ship of sunk) {
    if (ship.length > 1) odds *= liking(ship) / usualLiking(rules, ship.length);
  }
  const likings = long.map(({ length, count, hidden }) => {
    const usual = usualLiking(rules, length);
    const all = hidden.reduce((sum, { berth, weight }) => sum + weight * liking(berth.ship), 0);
    const mean = all > TRACE ? all / count : usual;
    for (let ship = 0; ship < count; ship++) odds *= mean / usual;
    return mean;
  });
  long.forEach(({ hidden, wounded }, index) => {
    for (const candidate of [...hidden, ...wounded]) {
      candidate.weight *= (1 + (odds * liking(candidate.berth.ship)) / likings[index]) / (1 + odds);
    }
  });
}

/** The mean liking for the berth of a ship placed with no habit. */
function usualLiking({ size, fleet, touching }: FleetRules, length: number): number {
  // Two lines of `size` are on the rim, and a ship there has `length + 2` fewer neighbours.
  const clear = touching ? 1 : clearChance(totalDecks(fleet) - length, size * size);
  let inland = size - 2;
  for (let neighbor = 0; neighbor < length + 2; neighbor++) inland *= clear;
  return (2 * LIKING + inland) / (2 + inland);
}
