import { dropPickup } from './drops.js';
import { Boss, KINDS, type EnemyKind, type Tank } from './pieces.js';
import { lengthenChain } from './scoring.js';
import type { TanksEvent, TanksState } from './types.js';
import { centreOf, SECOND } from './units.js';

const RETURN_TICKS = SECOND;

export function losePlayer(state: TanksState, tank: Tank, events: TanksEvent[]): void {
  const seat = state.seats[tank.id];
  tank.alive = false;
  seat.tank = null;
  seat.returnIn = RETURN_TICKS;
  events.push({ type: 'player-lost', ...centreOf(tank), player: tank.id, lives: --seat.lives });
}

export function destroyEnemy(
  state: TanksState,
  tank: Tank,
  player: number,
  events: TanksEvent[],
): void {
  const kind = tank.kind as EnemyKind;
  const points = KINDS[kind].points + lengthenChain(state);
  tank.alive = false;
  state.enemiesLeft--;
  state.kills[kind] = (state.kills[kind] ?? 0) + 1;
  state.score += points;
  events.push({ type: 'enemy-destroyed', ...centreOf(tank), kind, points, player });
  if (tank.carrier) dropPickup(state, player, events);
  if (tank instanceof Boss) grantLife(state);
}

/** To each player who is still in the game. */
export function grantLife({ seats }: TanksState): void {
  for (const seat of seats) if (seat.lives) seat.lives++;
}
