import { STOPS_SHELLS, touches } from '../terrain.js';
import type { Box, MovingBox, TanksView, TankView } from '../types.js';
import { PIECE, PX, square, stepX, stepY, TILE, type Direction } from '../units.js';

/** From a tank's edge to a shell at its centre, in px. */
const SHELL_INSET = (TILE - PIECE) / 2 / PX;

/** What a bot makes of a view. Like the view, it is in px. */
export interface Sight {
  view: TanksView;
  me: TankView;
  foes: TankView[];
  inMaze: boolean;
}

export function isHostile({ player, rules }: TanksView, thing: MovingBox): boolean {
  return thing.player === null || (rules.preset === 'duel' && thing.player !== player);
}

/** From one centre to another. */
export function offset(from: Box, to: Box): [number, number] {
  const inset = (to.size - from.size) / 2;
  return [to.x - from.x + inset, to.y - from.y + inset];
}

export function distance(from: Box, to: Box): number {
  const [dx, dy] = offset(from, to);
  return Math.abs(dx) + Math.abs(dy);
}

export function shifted({ x, y, size }: Box, way: Direction | null, length: number): Box {
  return { x: x + stepX(way) * length, y: y + stepY(way) * length, size };
}

export function isIn({ terrain }: TanksView, { x, y, size }: Box, kinds: string): boolean {
  return touches(terrain, square(x * PX, y * PX, size * PX), kinds);
}

/** How far a box can go, up to `most`, before a piece of these kinds or the edge of a maze. */
export function clearRun(
  view: TanksView,
  box: Box,
  way: Direction,
  most: number,
  kinds: string = STOPS_SHELLS,
): number {
  if (!view.terrain.length) return most;
  const { x, y, size } = box;
  const toEdge = { up: y, left: x, down: view.height - size - y, right: view.width - size - x };
  const limit = Math.min(most, toEdge[way]);
  // Walls stand on lines 4 px apart, as the edges do.
  let run = toEdge[way] % 4;
  while (run < limit && !isIn(view, shifted(box, way, run + 4), kinds)) run += 4;
  return Math.min(run, limit);
}

/** Where the tank would stand after turning: in a maze a quarter turn snaps to a lane. */
export function turned({ me, inMaze }: Sight, way: Direction | null): Box {
  const { x, y, size } = me;
  if (!inMaze || !way || !stepX(way) === !stepX(me.facing)) return me;
  const lane = (at: number): number => Math.round(at / 8) * 8;
  return stepX(way) ? { x, y: lane(y), size } : { x: lane(x), y, size };
}

/** The shell that the tank would fire this way. */
export function muzzle(sight: Sight, way: Direction): Box {
  return shifted(shellInside(turned(sight, way)), way, SHELL_INSET);
}

/** A shell at the centre of a tank. */
export function shellInside({ x, y }: Box): Box {
  return { x: x + SHELL_INSET, y: y + SHELL_INSET, size: PIECE / PX };
}
