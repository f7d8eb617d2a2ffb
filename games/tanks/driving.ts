import { wrap, type Rect } from '../sprites/rect.js';
import { KINDS, type Tank } from './pieces.js';
import { STOPS_TANKS, touches } from './terrain.js';
import type { TanksState } from './types.js';
import { LANE, PIECE, square, stepX, stepY, TILE, type Direction } from './units.js';

const SLIDE_TICKS = 20;

/** Whether a tank could stand here: in no wall and in no other tank. */
export function isFree(state: TanksState, place: Rect, tank?: Tank): boolean {
  return !touches(state.terrain, place, STOPS_TANKS) && !state.tanks.hit(place, tank);
}

/** One tick of driving among walls. A tank that is stopped ends with no velocity. */
export function driveInMaze(state: TanksState, tank: Tank, drive: Direction | null): void {
  const { x, y } = tank;
  if (drive) turn(state, tank, drive);
  const onIce = touches(state.terrain, square(tank.x + TILE / 2, tank.y + TILE / 2, 1), '_');
  const rolls = drive || (onIce && tank.slide);
  tank.slide = !onIce || !rolls ? 0 : drive ? SLIDE_TICKS : tank.slide - 1;

  const dx = stepX(tank.facing);
  const dy = stepY(tank.facing);
  const fits = (travel: number): boolean =>
    isFree(state, square(tank.x + dx * travel, tank.y + dy * travel), tank);
  const { speed } = KINDS[tank.kind];
  // Walls stand on piece lines, so the last step before one is the way to the next line.
  const lastStep = Math.min(speed, wrap(0 - dx * tank.x - dy * tank.y, PIECE));
  const travel = (rolls && [speed, lastStep].find(fits)) || 0;
  tank.vx = (dx * travel) | 0;
  tank.vy = (dy * travel) | 0;
  state.tanks.move(tank);
  // The snap of a turn is part of this move.
  tank.previousX = x;
  tank.previousY = y;
  if (tank.vx || tank.vy) tank.animate();
}

/** A quarter turn snaps to the nearest lane that is free, which lets a tank into a gap. */
function turn(state: TanksState, tank: Tank, facing: Direction): void {
  const wasAcross = stepX(tank.facing) !== 0;
  tank.facing = facing;
  if (wasAcross === (stepX(facing) !== 0)) return;
  const past = (wasAcross ? tank.x : tank.y) % LANE;
  const shifts = past < LANE / 2 ? [0 - past, LANE - past] : [LANE - past, 0 - past];
  const place = shifts
    .map((shift) => (wasAcross ? square(tank.x + shift, tank.y) : square(tank.x, tank.y + shift)))
    .find((lane) => isFree(state, lane, tank));
  if (place) state.tanks.place(tank, place.x, place.y);
}
