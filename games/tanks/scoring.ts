/** The points that `arcade` adds. */
import { wallOf } from './terrain.js';
import type { Bonus, TanksState } from './types.js';
import { PIECE, SECOND } from './units.js';

/**
 * Each kill of a chain earns a step more than the last, up to the most. An enemy comes about every
 * three seconds, and the most is what three seconds cost: so waiting for a chain never pays.
 */
const CHAIN_STEP = 30;
const CHAIN_MOST = 150;
const POINTS_A_SECOND = 50;
/** The clock has this long for each enemy, and more for a boss. */
const SECONDS_AN_ENEMY = 6;
const BOSS_SECONDS = 100;
/** For each of the stage's enemies, so that a short wave pays less. */
const POINTS_A_LIFE = 50;
const POINTS_A_PIECE = 5;

/** A kill within this many ticks of the last lengthens the chain. A maze takes longer to cross. */
export function chainWindow({ map }: TanksState): number {
  return (map ? 4 : 2) * SECOND;
}

/** What clearing the stage now would earn for time. */
function timeBonus({ plan, start, tick }: TanksState): number {
  const allowed = plan.count * SECONDS_AN_ENEMY + (plan.boss ? BOSS_SECONDS : 0);
  return Math.max(0, Math.floor((allowed - (tick - start.tick) / SECOND) * POINTS_A_SECOND));
}

/** Counts a kill, and gives its extra points. Once time costs nothing, chains earn nothing. */
export function lengthenChain(state: TanksState): number {
  if (state.options.scoring !== 'arcade' || !timeBonus(state)) return 0;
  const points = Math.min(CHAIN_MOST, CHAIN_STEP * state.chain++);
  state.chainTicks = chainWindow(state);
  state.bonus = { ...state.bonus, chain: state.bonus.chain + points };
  return points;
}

export function stepChain(state: TanksState): void {
  if (state.chainTicks && --state.chainTicks === 0) state.chain = 0;
}

/** For a stage that has just been cleared. */
export function payBonus(state: TanksState): void {
  if (state.options.scoring !== 'arcade') return;
  const bonus: Bonus = {
    ...state.bonus,
    time: timeBonus(state),
    lives:
      POINTS_A_LIFE * state.plan.count * state.seats.reduce((sum, { lives }) => sum + lives, 0),
    wall: POINTS_A_PIECE * piecesOfWall(state),
  };
  state.bonus = bonus;
  state.score += bonus.time + bonus.lives + bonus.wall;
}

/** Whether the stage has been cleared under `arcade`. Somebody then has a life left to be paid for. */
export function isBonusPaid({ bonus }: TanksState): boolean {
  return bonus.lives > 0;
}

function piecesOfWall({ base, terrain }: TanksState): number {
  if (!base) return 0;
  const { x, y, width } = wallOf(base);
  const within = (from: number): number[] => [Math.max(0, from / PIECE), (from + width) / PIECE];
  const pieces = terrain.slice(...within(y)).map((row) => row.slice(...within(x)));
  return pieces.join('').replace(/[^#@]/g, '').length;
}
