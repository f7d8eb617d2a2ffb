import { badGrid, GameError } from '../core/errors.js';
import type { Cell, Grid } from '../core/grid.js';
import { findTiles, keyOf, reachableTiles } from './maps.js';
import { hasBase } from './plan.js';
import type { TanksOptions } from './types.js';
import { DIRECTIONS, stepX, stepY } from './units.js';

interface Landmark {
  character: string;
  name: string;
  /** Completes "put the character …". */
  where: string;
  isNeeded(options: TanksOptions): boolean;
}

const LANDMARKS: Landmark[] = [
  {
    character: '1',
    name: 'start for player 1',
    where: 'where player 1 starts',
    isNeeded: () => true,
  },
  {
    character: '2',
    name: 'start for player 2',
    where: 'where player 2 starts',
    isNeeded: ({ seats }) => seats > 1,
  },
  {
    character: 'B',
    name: 'base',
    where: 'where the base to defend stands',
    isNeeded: hasBase,
  },
  {
    character: 'E',
    name: 'enemy gate',
    where: 'wherever enemies come in',
    isNeeded: ({ enemies }) => enemies > 0,
  },
];

/** Throws a `GameError` if a game with these options could not be played out on the map. */
export function checkMap(map: Grid, options: TanksOptions): void {
  checkNoneRepeated(map);
  checkNoneMissing(map, options);
  if (options.preset === 'duel') checkInReach(map, '2', 'start for player 2');
  else if (options.enemies) checkInReach(map, 'E', 'enemy gate');
}

function checkNoneRepeated(map: Grid): void {
  for (const { character, name } of LANDMARKS) {
    const [first, second] = findTiles(map, character);
    if (!second || character === 'E') continue;
    const fault = `a second ${name}. Keep only one "${character}": the other is at ${placeOf(first)}`;
    throw badGrid('map', second.x, second.y, fault);
  }
}

/** Names all that are missing at once, so that one correction is enough. */
function checkNoneMissing(map: Grid, options: TanksOptions): void {
  const missing = LANDMARKS.filter(
    ({ character, isNeeded }) => isNeeded(options) && findTiles(map, character).length === 0,
  );
  if (missing.length === 0) return;
  const lacks = missing.map(({ name }) => `no ${name}`).join(' and ');
  const remedies = missing.map(({ character, where }) => `"${character}" ${where}`).join(', and ');
  throw new GameError('bad-option', `map has ${lacks}: put ${remedies}.`, 'map');
}

/** A tank from each such tile must be able to get to where player 1 can shoot it. */
function checkInReach(map: Grid, character: string, name: string): void {
  const [start] = findTiles(map, '1');
  const exposed = linesOfFire(map, start);
  // Each region is flooded once, however many gates it has.
  const checked = new Set<number>();
  for (const foe of findTiles(map, character)) {
    if (checked.has(keyOf(foe))) continue;
    const region = reachableTiles(map, foe).map(keyOf);
    if (!region.some((key) => exposed.has(key))) {
      const fault = `this ${name} is cut off from player 1, at ${placeOf(start)}, who can neither reach nor shoot a tank from it. Open a way between them: change steel (@) or water (~) to ground (.) or brick (#)`;
      throw badGrid('map', foe.x, foe.y, fault);
    }
    for (const key of region) checked.add(key);
  }
}

/** The tiles that a tank from `start` can drive to or shoot at. */
function linesOfFire(map: Grid, start: Cell): Set<number> {
  const keys = new Set<number>();
  for (const cell of reachableTiles(map, start)) {
    for (const direction of DIRECTIONS) {
      let { x, y } = cell;
      for (; !'@B'.includes(map[y]?.[x] ?? '@'); x += stepX(direction), y += stepY(direction)) {
        keys.add(keyOf({ x, y }));
      }
    }
  }
  return keys;
}

function placeOf({ x, y }: Cell): string {
  return `row ${y + 1}, column ${x + 1}`;
}
