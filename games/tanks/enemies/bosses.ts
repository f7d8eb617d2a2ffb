/**
 * A boss prowls, and then stands behind a shield and strikes. It has no gun and its touch is
 * harmless: it kills only by marks on the ground, so every strike has its warning.
 */
import type { Level } from '../../core/rules.js';
import { pick, roll } from '../dice.js';
import { isFree } from '../driving.js';
import { KINDS, type Boss, type BossKind, type Tank } from '../pieces.js';
import type { TanksEvent, TanksState } from '../types.js';
import {
  centreOf,
  directionOf,
  DIRECTIONS,
  LANE,
  PX,
  SECOND,
  square,
  stepX,
  stepY,
  TILE,
} from '../units.js';
import { mark } from './blasts.js';
import { nearestPlayer } from './target.js';

/** One tick of a strike, from tick 0. A mark made now may burst after `warning` ticks. */
type Strike = (state: TanksState, boss: Boss, tick: number, warning: number) => void;

const WARNING: Record<Level, number> = { easy: 120, normal: 90, expert: 60 };
/** Between strikes. It is halved once the boss has lost half its armour. */
const PROWL = 4 * SECOND;
/** A strike has three beats, and lasts until the last one's marks have burst. */
const BEAT = 45;
/** How long it keeps its course, on average. */
const TURN_TICKS = 90;
const CHARGE_SPEED = 2 * PX;

const STRIKES: Record<BossKind, Strike> = {
  /** Three bombs, each where a player stands: keep moving. */
  mortar(state, _, tick, warning) {
    if (tick % BEAT || tick > 2 * BEAT) return;
    for (const { tank } of state.seats) {
      if (!tank) continue;
      for (const dx of [-LANE, LANE])
        for (const dy of [-LANE, LANE]) mark(state, tank.x + dx, tank.y + dy, warning);
    }
  },

  /** It charges down a lane that bursts just ahead of it: step aside. */
  ram(state, boss, tick, warning) {
    if (tick >= warning) advance(state, boss, CHARGE_SPEED);
    if (tick) return;
    const [dx, dy] = [stepX(boss.facing), stepY(boss.facing)];
    for (let ahead = 0; ahead * TILE < 2 * BEAT * CHARGE_SPEED; ahead++) {
      for (const side of [-LANE, LANE]) {
        const reach = 3 * LANE + ahead * TILE;
        const x = boss.x + LANE + dx * reach + dy * side;
        const y = boss.y + LANE + dy * reach + dx * side;
        mark(state, x, y, warning + (ahead * TILE) / CHARGE_SPEED);
      }
    }
  },

  /** Every third row, and then every third column: stand between the stripes. */
  storm(state, _, tick, warning) {
    if (tick !== 0 && tick !== 2 * BEAT) return;
    for (let line = roll(state, 3) * TILE; line < state.field.width; line += 3 * TILE) {
      for (let along = 0; along < state.field.width; along += TILE)
        mark(state, tick ? line : along, tick ? along : line, warning);
    }
  },
};

export function moveBoss(state: TanksState, boss: Boss, events: TanksEvent[]): void {
  const { kind } = boss;
  const { speed, armor } = KINDS[kind];
  const warning = WARNING[state.plan.wits];
  const length = 2 * BEAT + warning;
  const player = nearestPlayer(state, boss);
  const prowl = 2 * boss.armor > armor ? PROWL : PROWL / 2;

  if (boss.shield) {
    advance(state, boss, 0);
    STRIKES[kind](state, boss, length - boss.shield--, warning);
    if (!boss.shield) boss.set({ behavior: 'hunt', timer: 0 });
  } else if (player && ++boss.timer > prowl) {
    advance(state, boss, 0);
    boss.set({ behavior: 'strike', shield: length, facing: towards(boss, player) });
    events.push({ type: 'boss-warned', ...centreOf(boss), kind });
  } else {
    if (!(boss.vx || boss.vy) || !roll(state, TURN_TICKS))
      boss.facing = player && roll(state, 2) ? towards(boss, player) : pick(state, DIRECTIONS);
    advance(state, boss, speed);
  }
}

function towards(boss: Boss, player: Tank): Tank['facing'] {
  return directionOf(player.x - boss.x - LANE, player.y - boss.y - LANE);
}

/** If there is room. */
function advance(state: TanksState, boss: Boss, speed: number): void {
  const [vx, vy] = [stepX(boss.facing) * speed, stepY(boss.facing) * speed];
  const fits = isFree(state, square(boss.x + vx, boss.y + vy, boss.width), boss);
  boss.vx = fits ? vx | 0 : 0;
  boss.vy = fits ? vy | 0 : 0;
  state.tanks.move(boss);
  if (boss.vx || boss.vy) boss.animate();
}
