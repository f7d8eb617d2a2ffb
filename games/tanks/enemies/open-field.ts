import type { Level } from '../../core/rules.js';
import { clamp } from '../../sprites/rect.js';
import { pick, roll } from '../dice.js';
import { canFire, fire, SLOW_SHELL } from '../guns.js';
import { losePlayer } from '../losses.js';
import type { Behavior, Shell, Tank } from '../pieces.js';
import { shortened } from '../plan.js';
import type { TanksEvent, TanksState } from '../types.js';
import { directionOf, SECOND, stepX, stepY, TILE } from '../units.js';
import { distance, nearestPlayer } from './target.js';

interface Difficulty {
  /** Ten, each as likely as the others. */
  behaviors: Behavior[];
  /** The most on each axis, in 1/256 px a tick. A multiple of 6, for the pattern of a fast one. */
  speed: number;
  /** The least time between shots; the most is three times this. */
  reload: number;
}

const DIFFICULTIES: Record<Level, Difficulty> = {
  easy: difficultyOf({ chase: 2, evade: 4, pattern: 3, random: 1 }, 84, 3 * SECOND),
  normal: difficultyOf({ chase: 5, pattern: 4, random: 1 }, 108, 2 * SECOND),
  expert: difficultyOf({ chase: 3, flank: 5, pattern: 2 }, 168, SECOND),
};
const COAST_TICKS = SECOND / 2;
const ZIGZAG_TICKS = SECOND / 2;
const FLANK_DISTANCE = 4 * TILE;
const POINT_BLANK = 3 * TILE;
const LONGEST_SHOT = 10 * TILE;

function difficultyOf(
  tenths: Partial<Record<Behavior, number>>,
  speed: number,
  reload: number,
): Difficulty {
  const behaviors = Object.entries(tenths).flatMap(([name, count]) => Array(count).fill(name));
  return { behaviors, speed, reload };
}

/** One tick of every enemy on an open field: it steers, moves, meets what it meets, and fires. */
export function moveOpenFieldEnemies(state: TanksState, events: TanksEvent[]): void {
  const { tanks, plan, freeze } = state;
  const difficulty = DIFFICULTIES[plan.wits];
  const reload = shortened(plan, difficulty.reload);
  const expert = plan.wits === 'expert';
  const threats = expert ? state.shells.sprites.filter(({ player }) => player !== null) : [];
  for (const tank of tanks.sprites) {
    if (tank.player !== null) continue;
    if (freeze) {
      tanks.move(tank.set({ vx: 0, vy: 0 }));
      continue;
    }
    const speed = tank.kind === 'fast' ? (difficulty.speed * 3) / 2 : difficulty.speed;
    if (--tank.timer < 0) chooseBehavior(state, tank, difficulty.behaviors, speed);
    if (threats.length && tank.behavior !== 'coast') evadeShells(tank, threats);
    steer(state, tank, speed);
    tanks.move(tank);
    tank.animate();
    const other = tanks.touching(tank);
    if (other) collide(state, tank, other, events);
    // The gun follows a little late, and later after a shot, so that the shot can be read.
    if (tank.age % 8 === 0 && (!tank.shells || tank.age % 32 === 0)) faceTravel(tank);
    if (tank.reload) tank.reload--;
    else if (canFire(state, tank) && (expert ? aim(state, tank) : !isPointBlank(state, tank))) {
      fire(state, tank, reload + roll(state, 2 * reload), events);
    }
  }
}

/** It holds for about a second. */
function chooseBehavior(state: TanksState, tank: Tank, behaviors: Behavior[], speed: number): void {
  tank.behavior = pick(state, behaviors);
  tank.timer = 45 + roll(state, 30);
  if (tank.behavior === 'pattern') {
    tank.vx = tank.vx < 0 ? -speed : speed;
    tank.vy = ((tank.vy < 0 ? -speed : speed) / 3) * 2;
  } else if (tank.behavior === 'random') {
    tank.vx = roll(state, 2 * speed + 1) - speed;
    tank.vy = roll(state, 2 * speed + 1) - speed;
  }
}

function steer(state: TanksState, tank: Tank, speed: number): void {
  const { behavior } = tank;
  if (behavior === 'coast' || behavior === 'random') return;
  if (behavior === 'pattern') {
    if (tank.timer % ZIGZAG_TICKS === ZIGZAG_TICKS - 1) tank.vx = 0 - tank.vx;
  } else if (roll(state, 3) === 0) nudge(state, tank, speed);
}

/** Turns a little toward the nearest player, or away. */
function nudge(state: TanksState, tank: Tank, speed: number): void {
  const { behavior } = tank;
  const player = nearestPlayer(state, tank);
  if (!player) return;
  let dx = player.x - tank.x;
  let dy = player.y - tank.y;
  if (behavior === 'flank') {
    // It makes for the nearer of the two sides that the player's gun does not cover.
    if (stepX(player.facing)) dy += dy > 0 ? -FLANK_DISTANCE : FLANK_DISTANCE;
    else dx += dx > 0 ? -FLANK_DISTANCE : FLANK_DISTANCE;
  }
  const step = (behavior === 'evade' ? -speed : speed) >> 3;
  tank.vx = clamp(tank.vx + Math.imul(Math.sign(dx), step), -speed, speed);
  tank.vy = clamp(tank.vy + Math.imul(Math.sign(dy), step), -speed, speed);
}

/** An expert evades while it is in the path of a player's shell. */
function evadeShells(tank: Tank, shells: Shell[]): void {
  for (const { x, y, width, facing } of shells) {
    const dx = tank.x + (TILE - width) / 2 - x;
    const dy = tank.y + (TILE - width) / 2 - y;
    const ahead = dx * stepX(facing) + dy * stepY(facing);
    if (ahead > 0 && ahead < LONGEST_SHOT && Math.abs(stepX(facing) ? dy : dx) < TILE) {
      tank.behavior = 'evade';
      tank.timer = COAST_TICKS;
    }
  }
}

/** The move is taken back first, so no two tanks ever overlap or stick. Enemies swap velocities. */
function collide(state: TanksState, tank: Tank, other: Tank, events: TanksEvent[]): void {
  const { vx, vy } = tank;
  state.tanks.place(tank, tank.previousX, tank.previousY);
  coast(tank);
  if (other.player === null) {
    tank.vx = other.vx;
    tank.vy = other.vy;
    other.vx = vx;
    other.vy = vy;
    coast(other);
  } else {
    tank.vx = 0 - vx;
    tank.vy = 0 - vy;
    if (!other.shield) losePlayer(state, other, events);
  }
}

function coast(tank: Tank): void {
  tank.behavior = 'coast';
  tank.timer = COAST_TICKS;
}

/** It turns only when clearly going another way, or it would flicker on a diagonal. */
function faceTravel(tank: Tank): void {
  const { vx, vy, facing } = tank;
  const ahead = vx * stepX(facing) + vy * stepY(facing);
  if (ahead * 3 < Math.abs(vx) + Math.abs(vy)) tank.facing = directionOf(vx, vy);
}

/** Too near for a person to dodge a shot. */
function isPointBlank(state: TanksState, tank: Tank): boolean {
  const player = nearestPlayer(state, tank);
  return !!player && distance(tank, player) < POINT_BLANK;
}

/** Turns the gun if a shell would meet the player, should the player drive on as now. */
function aim(state: TanksState, tank: Tank): boolean {
  const player = nearestPlayer(state, tank);
  if (!player) return false;
  const dx = player.x - tank.x;
  const dy = player.y - tank.y;
  const across = Math.abs(dx) > Math.abs(dy);
  const range = Math.abs(across ? dx : dy);
  const drift = Math.trunc(range / SLOW_SHELL) * (across ? player.vy : player.vx);
  if (range > LONGEST_SHOT || Math.abs((across ? dy : dx) + drift) > TILE / 2) return false;
  tank.facing = directionOf(dx, dy);
  return true;
}
