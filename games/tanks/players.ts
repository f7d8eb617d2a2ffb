import type { Rect } from '../sprites/rect.js';
import { roll } from './dice.js';
import { driveInMaze, isFree } from './driving.js';
import { findTiles, reachableTiles, tileRect } from './maps.js';
import { Tank } from './pieces.js';
import { canFire, fire } from './guns.js';
import { losePlayer } from './losses.js';
import type { TanksEvent, TanksMove, TanksState } from './types.js';
import {
  centreOf,
  PX,
  SECOND,
  square,
  stepX,
  stepY,
  TILE,
  units,
  type Direction,
} from './units.js';

export const OPEN_FIELD_SPEED = units(1.25);
const RETURN_SHIELD = 3 * SECOND;
const RELOAD = 15;
/** On an open field shells are fast already, so each star takes this off the reload. */
const STAR_RELOAD = 3;

/** Puts a player's tank at its start, or near it if that is taken. There may be no room. */
export function enterPlayer(state: TanksState, player: number): Tank | undefined {
  const place = startsOf(state, player).find((rect) => isFree(state, rect));
  if (!place) return undefined;
  const tank = new Tank().set({
    x: place.x,
    y: place.y,
    id: player,
    player,
    kind: 'player',
    facing: state.map && place.y < state.field.height / 4 ? 'down' : 'up',
    bounds: state.field,
    atBounds: state.map ? 'stop' : 'wrap',
  });
  return (state.seats[player].tank = state.tanks.add(tank));
}

/** One tick of one seat: its tank obeys the move, or comes nearer to returning. */
export function playSeat(
  state: TanksState,
  player: number,
  move: TanksMove,
  events: TanksEvent[],
): void {
  const seat = state.seats[player];
  const { tank, lives } = seat;
  if (tank) {
    if (tank.shield) tank.shield--;
    if (state.map) driveInMaze(state, tank, move.drive);
    else driveInOpen(state, tank, move.drive, events);
    const reload = RELOAD - (state.map ? 0 : STAR_RELOAD * tank.stars);
    if (move.fire && tank.alive && canFire(state, tank)) fire(state, tank, reload, events);
    if (tank.reload) tank.reload--;
  } else if (lives && --seat.returnIn <= 0) {
    const returned = enterPlayer(state, player)?.set({ shield: RETURN_SHIELD });
    if (returned) events.push({ type: 'player-returned', ...centreOf(returned), player, lives });
  }
}

function driveInOpen(
  state: TanksState,
  tank: Tank,
  drive: Direction | null,
  events: TanksEvent[],
): void {
  tank.facing = drive ?? tank.facing;
  tank.vx = stepX(drive) * OPEN_FIELD_SPEED;
  tank.vy = stepY(drive) * OPEN_FIELD_SPEED;
  state.tanks.move(tank);
  if (drive) tank.animate();
  const other = state.tanks.touching(tank);
  if (!other) return;
  if (other.player === null && !tank.shield) return losePlayer(state, tank, events);
  state.tanks.place(tank, tank.previousX, tank.previousY);
  tank.vx = tank.vy = 0;
}

/** Where a player's tank may enter, best first. */
function startsOf(state: TanksState, player: number): Rect[] {
  const { map, field, seats } = state;
  if (map) return reachableTiles(map, findTiles(map, `${player + 1}`)[0]).map(tileRect);
  const x = (field.width - TILE) / 2 + (2 * player + 1 - seats.length) * TILE;
  const y = (field.height - TILE) / 2;
  const near = (centre: number): number => centre + (roll(state, 97) - 48) * PX;
  return [square(x, y), ...Array.from({ length: 8 }, () => square(near(x), near(y)))];
}
