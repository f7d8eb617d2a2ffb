/**
 * How the expert places. Long ships are soon found wherever they lie; what takes shots is the
 * hunt for single decks. So it leaves those as much open water as it can, in a new way each game.
 */
import { leastBy } from '../../core/least.js';
import type { Random } from '../../core/random.js';
import { scatter, shuffleFleet, type ChooseBerth } from '../arrange.js';
import { berthOf } from '../berths.js';
import { isOnRim, type FleetRules } from '../ships.js';
import type { Ship } from '../types.js';
import { HIDING } from './tuning.js';

/** What a style dislikes about a berth, counted in cells of open water. */
type Style = (ship: Ship) => number;

/** The cost of a banned corner, and of touching a ship: finishing one would find the other. */
const PENALTY = 9;
/** The most layouts x ships x cells, which leaves a large fleet fewer tries. */
const BUDGET = 12_000;

export function expertFleet(rules: FleetRules, random: Random): Ship[] {
  const { size, fleet, touching } = rules;
  const long = fleet.filter((length) => length > 1);
  const style = drawStyle(size, random);
  const stray = long.findIndex(() => random.fraction() < HIDING.strayChance / long.length);
  const corners = [0, size - 1, size * (size - 1), size * size - 1];
  const banned = corners.filter(() => random.fraction() < HIDING.cornerBanChance);
  const jitter = touching ? 10 : 1;

  // A long ship goes where it claims the least new water, bent by the style.
  const choose: ChooseBerth = (free, ships) => {
    const open = openWater(rules, ships);
    // Any habit in placing single decks would tell a shooter who knows it where to look first.
    const goesAnywhere = free[0].ship.length === 1 || ships.length === stray;
    return leastBy(free, ({ ship, decks, around }) => {
      const isBad = decks.some((cell) => !open[cell] || (!goesAnywhere && banned.includes(cell)));
      const water = around.reduce((sum, cell) => sum + open[cell], 0);
      const dislike = goesAnywhere ? 0 : water + HIDING.styleWeight * style(ship);
      return dislike + (isBad ? PENALTY : 0) + jitter * random.fraction();
    });
  };

  // Open water is worth the search only if there are single decks to hide in it.
  const hasSinglesToHide = !touching && long.length > 0 && long.length < fleet.length;
  const affordable = Math.floor(BUDGET / (fleet.length * size * size));
  const tries = hasSinglesToHide ? Math.min(HIDING.tries, affordable) : 1;
  const layouts = Array.from({ length: tries }, () =>
    scatter({ ...rules, fleet: long }, [], choose),
  );
  const tightest = leastBy(layouts, (ships) =>
    ships ? -openWater(rules, ships).reduce((sum, isOpen) => sum + isOpen) : Infinity,
  );
  return (tightest && scatter(rules, tightest, choose)) ?? shuffleFleet(rules, random);
}

/** One for each game: none, along the rim, toward one side, or round a random point. */
function drawStyle(size: number, random: Random): Style {
  const anchor = { x: random.below(size), y: random.below(size) };
  const shore = random.below(2) * size;
  return random.pick<Style>([
    () => 0,
    (ship) => (isOnRim(ship, size) ? 0 : 2),
    ({ x }) => Math.abs(x - shore) / 2,
    ({ y }) => Math.abs(y - shore) / 2,
    ({ x, y }) => (Math.abs(x - anchor.x) + Math.abs(y - anchor.y)) / 2,
  ]);
}

/** 1 for each cell that is neither under one of these ships nor next to one. */
function openWater(rules: FleetRules, ships: readonly Ship[]): Uint8Array {
  const open = new Uint8Array(rules.size * rules.size).fill(1);
  for (const ship of ships) {
    const { decks, around } = berthOf(rules, ship);
    for (const cell of [...decks, ...around]) open[cell] = 0;
  }
  return open;
}
