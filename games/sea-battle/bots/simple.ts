/** The `easy` and `normal` computers, which play as people do. */
import { cellAt, type Cell } from '../../core/grid.js';
import type { Random } from '../../core/random.js';
import { scatter, shuffleFleet } from '../arrange.js';
import type { Berth } from '../berths.js';
import type { FleetRules } from '../ships.js';
import type { SeaBattleView, Ship } from '../types.js';
import { cellsMarked, chartOf } from './chart.js';

const DIRECTIONS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

/** For each ship, longest first: a random origin where it fits, then a direction that does. */
export function normalFleet(rules: FleetRules, random: Random): Ship[] {
  const ends = ({ decks }: Berth): number[] => [decks[0], decks[decks.length - 1]];
  const fleet = scatter(rules, [], (free) => {
    const origin = random.pick([...new Set(free.flatMap(ends))]);
    return random.pick(free.filter((berth) => ends(berth).includes(origin)));
  });
  return fleet ?? shuffleFleet(rules, random);
}

/** Tries next to a hit only one time in four, and never notices which way a ship lies. */
export function easyShot(view: SeaBattleView, random: Random): Cell {
  const near = openHits(view).flatMap((hit) => unknownNeighbors(view, hit));
  return near.length > 0 && random.below(4) === 0 ? random.pick(near) : randomShot(view, random);
}

/** Shoots at random until it hits, tries the neighbours, follows the line, and turns back. */
export function normalShot(view: SeaBattleView, random: Random): Cell {
  const hits = openHits(view);
  for (const first of hits) {
    // The line's direction is that in which the earliest hit next to the first one lies.
    for (const next of hits) {
      const [x, y] = [next.x - first.x, next.y - first.y];
      if (x * x + y * y !== 1) continue;
      const ends = [pastHits(view, first, { x, y }), pastHits(view, first, { x: -x, y: -y })];
      const end = ends.find((cell) => markAt(view, cell) === '.');
      if (end) return end;
    }
    // No line yet, or one closed at both ends, which must cross ships that touch.
    const near = unknownNeighbors(view, first);
    if (near.length > 0) return random.pick(near);
  }
  return randomShot(view, random);
}

/** The hits on ships still afloat, earliest first. */
function openHits(view: SeaBattleView): Cell[] {
  return view.history.filter((shot) => shot.player === view.player && markAt(view, shot) === 'x');
}

function markAt({ target }: SeaBattleView, { x, y }: Cell): string | undefined {
  return target[y]?.[x];
}

function pastHits(view: SeaBattleView, from: Cell, step: Cell): Cell {
  const cell = { x: from.x + step.x, y: from.y + step.y };
  return markAt(view, cell) === 'x' ? pastHits(view, cell, step) : cell;
}

function unknownNeighbors(view: SeaBattleView, from: Cell): Cell[] {
  const cells = DIRECTIONS.map(({ x, y }) => ({ x: from.x + x, y: from.y + y }));
  return cells.filter((cell) => markAt(view, cell) === '.');
}

function randomShot(view: SeaBattleView, random: Random): Cell {
  return cellAt(random.pick(cellsMarked(chartOf(view), '.')), view.rules.size);
}
