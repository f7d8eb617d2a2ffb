import type { Outcome } from '../core/rules.js';
import { World } from '../sprites/world.js';
import { stepArrivals } from './arrivals.js';
import { dropPickup } from './drops.js';
import { moveMazeEnemies } from './enemies/maze.js';
import { moveOpenFieldEnemies } from './enemies/open-field.js';
import { grantLife } from './losses.js';
import { stepPickups } from './pickups.js';
import { playSeat } from './players.js';
import { payBonus, stepChain } from './scoring.js';
import { moveShells } from './shells.js';
import { isAtRest, isLastStage, startNextStage } from './state.js';
import type { TanksEvent, TanksMove, TanksState } from './types.js';
import { SECOND } from './units.js';

/** A run's tally has more to read. */
const REST_TICKS = { campaign: 3 * SECOND, run: 4 * SECOND, waves: 1.25 * SECOND };

/** Advances the game by one tick, given every seat's move. */
export function advance(state: TanksState, moves: TanksMove[]): TanksEvent[] {
  const events: TanksEvent[] = [];
  state.tick++;
  if (!isAtRest(state)) {
    moves.forEach((move, player) => playSeat(state, player, move, events));
    if (state.map) moveMazeEnemies(state, events);
    else moveOpenFieldEnemies(state, events);
    moveShells(state, events);
    stepPickups(state, events);
    stepChain(state);
    stepArrivals(state, events);
    // Even to look at 10,000 tanks takes time, so only on a tick that lost one.
    if (events.some(isLoss)) state.tanks.sweep();
  }
  if (!state.rest) checkOutcome(state, events);
  else if (--state.rest === 0) {
    startNextStage(state);
    events.push({ type: 'stage-started', stage: state.stage });
  }
  if (state.tick === state.options.ticks) state.outcome ??= outcome(state, 'time');
  return events;
}

function isLoss({ type }: TanksEvent): boolean {
  return type === 'enemy-destroyed' || type === 'player-lost';
}

/** Losing is looked at first, so it beats winning on the same tick. */
function checkOutcome(state: TanksState, events: TanksEvent[]): void {
  const { seats, options, stage } = state;
  const standing = seats.filter(({ lives }) => lives).length;
  if (options.preset === 'duel') {
    if (standing === 0) state.outcome = outcome(state, 'draw');
    if (standing === 1) state.outcome = outcome(state, 'destroyed', [seats[0].lives ? 0 : 1]);
  } else if (state.baseLost) state.outcome = outcome(state, 'base-lost');
  else if (standing === 0) state.outcome = outcome(state, 'destroyed');
  else if (options.enemies && !state.enemiesLeft) {
    events.push({ type: 'stage-cleared', stage, kills: { ...state.kills } });
    payBonus(state);
    if (isLastStage(state)) state.outcome = outcome(state, 'cleared', [...seats.keys()]);
    else beginRest(state, events);
  }
}

function outcome({ score }: TanksState, reason: string, winners: number[] = []): Outcome {
  return { winners, score, reason };
}

function beginRest(state: TanksState, events: TanksEvent[]): void {
  state.rest = REST_TICKS[state.options.preset as keyof typeof REST_TICKS];
  state.strayIn += state.rest;
  if (!isAtRest(state)) {
    dropPickup(state, 0, events);
    if (state.stage % 2 === 0) grantLife(state);
  }
  state.warnings = [];
  state.shells = new World(state.field);
  for (const tank of state.tanks.sprites) {
    tank.set({ shells: 0, vx: 0, vy: 0, previousX: tank.x, previousY: tank.y });
  }
}
