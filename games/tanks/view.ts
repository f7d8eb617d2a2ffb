import { copyOptions } from '../core/options.js';
import type { Rect } from '../sprites/rect.js';
import { canFire } from './guns.js';
import type { Shell, Tank } from './pieces.js';
import { isAtRest } from './state.js';
import type { Box, MovingBox, TanksState, TanksView } from './types.js';
import { PX } from './units.js';

export function view(state: TanksState, player: number): TanksView {
  return {
    player,
    rules: copyOptions(state.options),
    tick: state.tick,
    width: state.field.width / PX,
    height: state.field.height / PX,
    tanks: state.tanks.sprites.map((tank) => {
      const { id, kind, facing, armor, shield } = tank;
      const ready = !isAtRest(state) && canFire(state, tank);
      return Object.assign(moving(tank), { id, kind, facing, armor, shield, canFire: ready });
    }),
    shells: state.shells.sprites.map(moving),
    pickups: state.pickups.map(mark),
    warnings: state.warnings.map(mark),
    terrain: [...state.terrain],
    stage: state.stage,
    score: state.score,
    lives: state.seats.map(({ lives }) => lives),
    enemiesLeft: state.enemiesLeft,
  };
}

function moving({ x, y, width, vx, vy, player }: Tank | Shell): MovingBox {
  return { x: x / PX, y: y / PX, size: width / PX, vx: vx / PX, vy: vy / PX, player };
}

function mark<Kind>({ x, y, width, kind }: Rect & { kind: Kind }): Box & { kind: Kind } {
  return { x: x / PX, y: y / PX, size: width / PX, kind };
}
