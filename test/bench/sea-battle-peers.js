// What the Sea Battle bots are measured against: ways to place a fleet, and a counting shooter.
import { cellAt } from '../../games/core/grid.ts';
import { Random } from '../../games/core/random.ts';
import { completeFleet, scatter } from '../../games/sea-battle/arrange.ts';
import { berthOf, berths } from '../../games/sea-battle/berths.ts';
import { isOnRim } from '../../games/sea-battle/ships.ts';

/** Draws each ship on its own and starts over at any clash, so all legal layouts are as likely. */
function uniformAmong(rules, random, allows) {
  const choices = rules.fleet.map((length) =>
    berths(rules, length).filter(({ ship }) => allows(ship)),
  );
  const claimed = new Uint8Array(rules.size * rules.size);
  for (;;) {
    claimed.fill(0);
    const fleet = [];
    for (const choice of choices) {
      const berth = choice[Math.floor(random.fraction() * choice.length)];
      if (berth.decks.some((cell) => claimed[cell])) break;
      for (const cell of berth.claimed) claimed[cell] = 1;
      fleet.push(berth.ship);
    }
    if (fleet.length === choices.length) return fleet;
  }
}

export const uniform = (rules, random) => uniformAmong(rules, random, () => true);

export const rim = (rules, random) =>
  uniformAmong(rules, random, (ship) => ship.length === 1 || isOnRim(ship, rules.size));

/** Each long ship takes as little new water as it can; the tightest of ten tries is kept. */
export function packed(rules, random) {
  const claimedBy = (ships) => new Set(ships.flatMap((ship) => berthOf(rules, ship).claimed));
  const least = (items, cost) => {
    const costs = items.map(cost);
    return items[costs.indexOf(Math.min(...costs))];
  };
  const thriftiest = (free, ships) => {
    const taken = claimedBy(ships);
    const cost = ({ claimed }) => claimed.reduce((sum, cell) => sum + !taken.has(cell), 0);
    return least(free, (berth) => cost(berth) + random.fraction());
  };
  const long = { ...rules, fleet: rules.fleet.filter((length) => length > 1) };
  const tries = Array.from({ length: 10 }, () => scatter(long, [], thriftiest));
  const tightest = least(tries, (ships) => claimedBy(ships).size);
  return completeFleet(rules, tightest, random);
}

/** Shoots the cell that the most placements cover; after a hit, the most placements through it. */
export function counting(seed) {
  const random = Random.from(seed, 'counting');
  return ({ rules, target, afloat }) => {
    const marks = target.join('');
    const finishing = marks.includes('x');
    const counts = Array.from(marks, () => random.fraction() / 2);
    for (const length of new Set(afloat)) {
      const ships = afloat.filter((other) => other === length).length;
      for (const { decks, around } of berths(rules, length)) {
        if (decks.some((cell) => marks[cell] !== '.' && marks[cell] !== 'x')) continue;
        const hits = decks.reduce((sum, cell) => sum + (marks[cell] === 'x'), 0);
        if (finishing && hits === 0) continue;
        if (finishing && !rules.touching && around.some((cell) => marks[cell] === 'x')) continue;
        for (const cell of decks) counts[cell] += ships * 20 ** hits;
      }
    }
    const open = counts.map((count, cell) => (marks[cell] === '.' ? count : -1));
    return cellAt(open.indexOf(Math.max(...open)), rules.size);
  };
}
