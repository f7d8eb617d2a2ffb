import type { Level } from '../../core/rules.js';
import type { Rect } from '../../sprites/rect.js';
import { pick, roll } from '../dice.js';
import { driveInMaze } from '../driving.js';
import { canFire, fire } from '../guns.js';
import { Boss, type Tank } from '../pieces.js';
import { shortened } from '../plan.js';
import { Routes } from '../routes.js';
import { perTerrain, touches } from '../terrain.js';
import type { TanksEvent, TanksState } from '../types.js';
import {
  directionOf,
  DIRECTIONS,
  LANE,
  PIECE,
  SECOND,
  square,
  stepX,
  stepY,
  type Direction,
} from '../units.js';
import { moveBoss } from './bosses.js';
import { nearestPlayer } from './target.js';

interface Difficulty {
  /** How long it roams, and then how long it hunts, in the first stage. */
  phase: number;
  /** Of ten turns, how many are toward its goal. */
  aimedTurns: number;
  /** The least time between shots, in the first stage; the most is three times this. */
  reload: number;
}

const DIFFICULTIES: Record<Level, Difficulty> = {
  easy: { phase: 24 * SECOND, aimedTurns: 4, reload: 100 },
  normal: { phase: 16 * SECOND, aimedTurns: 6, reload: 70 },
  expert: { phase: 8 * SECOND, aimedTurns: 10, reload: 40 },
};

const routesOver = perTerrain((terrain) => new Routes(terrain));

/** One tick of every enemy in a maze. Each roams, then hunts a player, then raids the base. */
export function moveMazeEnemies(state: TanksState, events: TanksEvent[]): void {
  const difficulty = DIFFICULTIES[state.plan.wits];
  const phase = shortened(state.plan, difficulty.phase);
  const reload = shortened(state.plan, difficulty.reload);
  for (const tank of state.tanks.sprites) {
    if (tank.player !== null) continue;
    if (tank instanceof Boss) {
      moveBoss(state, tank, events);
      continue;
    }
    if (state.freeze) {
      driveInMaze(state, tank.set({ slide: 0 }), null);
      continue;
    }
    if (++tank.timer >= phase) {
      tank.timer = 0;
      tank.behavior = tank.behavior !== 'roam' && state.base ? 'raid' : 'hunt';
    }
    driveInMaze(state, tank, chooseWay(state, tank, difficulty));
    if (tank.reload) tank.reload--;
    else if (canFire(state, tank)) {
      fire(state, tank, reload + roll(state, 2 * reload), events);
    }
  }
}

/** With a goal, an expert or a raider takes the cheapest route. The others only lean their turns toward it. */
function chooseWay(state: TanksState, tank: Tank, { aimedTurns }: Difficulty): Direction {
  const { x, y, facing, behavior } = tank;
  const stopped = !tank.vx && !tank.vy;
  const atCrossing = x % LANE === 0 && y % LANE === 0;
  if (!stopped && !atCrossing) return facing;
  const goal = behavior === 'raid' ? state.base : behavior === 'hunt' && nearestPlayer(state, tank);

  if (goal && (state.plan.wits === 'expert' || tank.kind === 'raider')) {
    const ahead = square(x + stepX(facing) * PIECE, y + stepY(facing) * PIECE);
    const jammed = stopped && !touches(state.terrain, ahead, '#B');
    // Experts that block each other would wait for ever, so now and then one gives way.
    if (jammed && roll(state, 24) === 0) return pick(state, DIRECTIONS);
    const way = routesOver(state.terrain).direction(tank, goal, facing);
    if (way) return way;
  }

  // It lingers at a wall, which gives it time to shoot at it.
  if (roll(state, stopped ? 24 : 8)) return facing;
  return goal && roll(state, 10) < aimedTurns ? toward(state, tank, goal) : pick(state, DIRECTIONS);
}

/** Along one axis or the other, and more likely the one with further to go. */
function toward(state: TanksState, tank: Tank, goal: Rect): Direction {
  const dx = goal.x - tank.x;
  const dy = goal.y - tank.y;
  const across = roll(state, Math.abs(dx) + Math.abs(dy) + 1) < Math.abs(dx);
  return across ? directionOf(dx, 0) : directionOf(0, dy);
}
