import { leastBy } from '../../core/least.js';
import type { Rect } from '../../sprites/rect.js';
import { Routes } from '../routes.js';
import { perTerrain, reshape, STOPS_TANKS, wallOf, type Terrain } from '../terrain.js';
import type { Box, TanksMove } from '../types.js';
import { directionOf, PIECE, PX, square, type Direction } from '../units.js';
import { wouldHit } from './aim.js';
import { distance, isIn, offset, turned, type Sight } from './sight.js';

/** The nearest that it lets an enemy come on an open field. */
const SAFE_DISTANCE = 34;

/** Its routes take the base's wall for steel, so that it never shoots a way through. */
const routesSparingBase = perTerrain(
  (terrain): { base?: Rect; spared: Terrain; routes: Routes } => {
    const row = terrain.findIndex((pieces) => pieces.includes('B'));
    if (row < 0) return { spared: terrain, routes: new Routes(terrain) };
    const base = square(terrain[row].indexOf('B') * PIECE, row * PIECE);
    const spared = reshape(terrain, wallOf(base), (piece) => ('#B'.includes(piece) ? '@' : piece));
    return { base, spared, routes: new Routes(spared) };
  },
);

/** Fetches a pickup, or lines up with the foe that takes least driving, from a safe distance. */
export function approachInOpen({ view, me, foes }: Sight): TanksMove {
  const [pickup] = view.pickups;
  if (pickup) return { drive: wayTo(me, pickup), fire: false };
  const effort = (foe: Box): number => {
    const [dx, dy] = offset(me, foe).map(Math.abs);
    return Math.min(dx, dy) + Math.max(dx, dy) / 3;
  };
  const foe: Box | undefined = leastBy(foes, effort);
  const [dx, dy] = offset(me, foe ?? { x: view.width / 2, y: view.height / 2, size: 0 });
  const across = Math.abs(dx) < Math.abs(dy);
  const [aside, range] = (across ? [dx, dy] : [dy, dx]).map(Math.abs);
  if (foe && range < SAFE_DISTANCE && aside > 8)
    return { drive: directionOf(-dx, -dy), fire: false };
  if (aside > 4) return { drive: across ? directionOf(dx, 0) : directionOf(0, dy), fire: false };
  return { drive: range > 2 * SAFE_DISTANCE ? directionOf(dx, dy) : null, fire: false };
}

/** Takes the shortest way to a detour, else to the foe that most threatens the base or a pickup. */
export function approachInMaze(sight: Sight, detour?: Box): TanksMove | undefined {
  const { view, me, foes } = sight;
  const { base, spared, routes } = routesSparingBase(view.terrain);
  const home = base && { x: base.x / PX, y: base.y / PX, size: me.size };
  const cost = (goal: Box): number =>
    distance(me, goal) + (!home || !('armor' in goal) ? 0 : 2 * distance(home, goal));
  const goal =
    detour ?? leastBy<Box>([...foes.filter(({ shield }) => !shield), ...view.pickups], cost);
  if (!goal) return { drive: null, fire: false };

  // Half way into a wall that it is shooting through, it finishes the job.
  const crossing = turned(sight, me.facing === 'up' || me.facing === 'down' ? 'left' : 'up');
  const drive = isIn(view, crossing, STOPS_TANKS)
    ? me.facing
    : routes.direction(rectOf(me), rectOf(goal), me.facing);
  if (!drive) return undefined;
  const careful = { ...sight, view: { ...view, terrain: [...spared] } };
  return { drive, fire: wouldHit(careful, drive, '#', 8) && !wouldHit(sight, drive, 'B') };
}

/** Along one axis, and then the other. */
function wayTo(me: Box, goal: Box): Direction {
  const [dx, dy] = offset(me, goal);
  return Math.abs(dx) > goal.size / 2 ? directionOf(dx, 0) : directionOf(0, dy);
}

function rectOf({ x, y }: Box): Rect {
  return square(x * PX, y * PX);
}
