import { clamp } from '../sprites/rect.js';
import { KINDS, Shell, type Tank } from './pieces.js';
import type { TanksEvent, TanksState } from './types.js';
import { centreOf, PIECE, stepX, stepY, TILE, units, type Direction } from './units.js';

/** No shell is faster than it is long, so none can jump a wall. */
const FAST_SHELL = PIECE;
/** An enemy's on an open field, where there is no cover, and a stray. */
export const SLOW_SHELL = units(1.25);
const GUNNER_SHELL = units(2);
/** A miss on an open field flies for long, so a player has more shells there. */
const OPEN_FIELD_SHELLS = 3;

export function canFire({ map }: TanksState, tank: Tank): boolean {
  if (tank.reload) return false;
  if (tank.player !== null && !map) return tank.shells < OPEN_FIELD_SHELLS + tank.stars;
  return tank.shells < (tank.stars > 1 ? 2 : 1);
}

function shellSpeed({ map }: TanksState, tank: Tank): number {
  if (map) return tank.stars ? FAST_SHELL : KINDS[tank.kind].shellSpeed;
  if (tank.player !== null) return FAST_SHELL;
  return tank.kind === 'gunner' ? GUNNER_SHELL : SLOW_SHELL;
}

export function fire(state: TanksState, tank: Tank, reload: number, events: TanksEvent[]): void {
  const { facing, player } = tank;
  // It starts just inside the muzzle, so that it meets even a wall that the tank is touching.
  const inset = (TILE - PIECE) / 2;
  const x = tank.x + inset * (1 + stepX(facing));
  const y = tank.y + inset * (1 + stepY(facing));
  const shell = launch(state, x, y, facing, shellSpeed(state, tank));
  shell.owner = tank;
  shell.player = player;
  shell.breaksSteel = tank.stars > 2;
  tank.shells++;
  tank.reload = reload;
  const centre = centreOf(shell);
  events.push({ type: 'fired', x: centre.x, y: centre.y, player, facing });
}

export function launch(
  { field, shells }: TanksState,
  x: number,
  y: number,
  facing: Direction,
  speed: number,
): Shell {
  const shell = new Shell();
  // A wrapping tank may be half off the field.
  shell.x = clamp(x, 0, field.width - PIECE);
  shell.y = clamp(y, 0, field.height - PIECE);
  shell.vx = stepX(facing) * speed;
  shell.vy = stepY(facing) * speed;
  shell.facing = facing;
  shell.bounds = field;
  return shells.add(shell);
}
