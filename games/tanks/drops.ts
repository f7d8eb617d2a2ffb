import type { Rect } from '../sprites/rect.js';
import { pick, roll } from './dice.js';
import { findTiles, reachableTiles, tileRect } from './maps.js';
import { STOPS_TANKS, touches } from './terrain.js';
import type { PickupKind, TanksEvent, TanksState } from './types.js';
import { centreOf, SECOND, TILE } from './units.js';

const PICKUP_TICKS = 20 * SECOND;
/** Stars come most often, since they build on each other. */
const DROPS: PickupKind[] = ['star', 'star', 'star', 'shield', 'freeze', 'fortify', 'bomb', 'life'];

/** On open ground that the player who earned it can get to. */
export function dropPickup(state: TanksState, player: number, events: TanksEvent[]): void {
  const place = placeFor(state, player);
  const kind = pick(
    state,
    DROPS.filter((drop) => state.map || drop !== 'fortify'),
  );
  state.pickups.push({ ...place, kind, ticksLeft: PICKUP_TICKS });
  events.push({ type: 'pickup-appeared', ...centreOf(place), kind });
}

function placeFor(state: TanksState, player: number): Rect {
  const { map, field, terrain } = state;
  // Within four tiles of the middle, which the smallest field has room for.
  const near = (length: number): number => Math.floor(length / TILE / 2) - 4 + roll(state, 8);
  if (!map) return tileRect({ x: near(field.width), y: near(field.height) });
  const tiles = reachableTiles(map, findTiles(map, `${player + 1}`)[0]).map(tileRect);
  return pick(
    state,
    tiles.filter((tile) => !touches(terrain, tile, STOPS_TANKS)),
  );
}
