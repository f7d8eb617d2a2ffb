import { pick } from './dice.js';
import { findTiles, reachableTiles, tileRect } from './maps.js';
import { KINDS, type EnemyKind, type Tank } from './pieces.js';
import { STOPS_TANKS, touches } from './terrain.js';
import type { PickupKind, TanksEvent, TanksState } from './types.js';
import { centreOf, SECOND } from './units.js';

const RETURN_TICKS = SECOND;
const PICKUP_TICKS = 20 * SECOND;
/** Stars come most often, since they build on each other. */
const DROPS: PickupKind[] = ['star', 'star', 'star', 'shield', 'freeze', 'fortify', 'bomb', 'life'];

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
  const { points } = KINDS[kind];
  tank.alive = false;
  state.enemiesLeft--;
  state.kills[kind]++;
  state.score += points;
  events.push({ type: 'enemy-destroyed', ...centreOf(tank), kind, points, player });
  if (tank.carrier) dropPickup(state, player, events);
}

/** On open ground that the player who earned it can get to. */
function dropPickup(state: TanksState, player: number, events: TanksEvent[]): void {
  const map = state.map ?? [];
  const tiles = reachableTiles(map, findTiles(map, `${player + 1}`)[0]).map(tileRect);
  const open = tiles.filter((tile) => !touches(state.terrain, tile, STOPS_TANKS));
  const place = pick(state, open);
  const kind = pick(state, DROPS);
  state.pickups.push({ ...place, kind, ticksLeft: PICKUP_TICKS });
  events.push({ type: 'pickup-appeared', ...centreOf(place), kind });
}
