/** Guessing whether the opponent hides the long ships along the rim, as many people do. */
import { isOnRim, totalDecks, type FleetRules } from '../ships.js';
import type { Ship } from '../types.js';
import type { Chart } from './chart.js';
import { clearChance, EPSILON, type ShipGroup } from './ship-group.js';
import { SHOOTING } from './tuning.js';

/**
 * Bayes' rule. A wreck on the rim raises the odds of the habit and one inland lowers them;
 * so do misses, by using up the berths of one kind. Each berth's weight then becomes the mean of
 * its weights with and without the habit.
 */
export function allowForRim({ rules, sunk }: Chart, groups: ShipGroup[]): void {
  const liking = (ship: Ship): number => (isOnRim(ship, rules.size) ? SHOOTING.rimLiking : 1);
  const long = groups.filter(({ length }) => length > 1);
  let odds: number = SHOOTING.rimOdds;
  for (const ship of sunk) {
    if (ship.length > 1) odds *= liking(ship) / usualLiking(rules, ship.length);
  }
  const likings = long.map(({ length, count, hidden }) => {
    const usual = usualLiking(rules, length);
    const all = hidden.reduce((sum, { berth, weight }) => sum + weight * liking(berth.ship), 0);
    const mean = all > EPSILON ? all / count : usual;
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
  return (2 * SHOOTING.rimLiking + inland) / (2 + inland);
}
