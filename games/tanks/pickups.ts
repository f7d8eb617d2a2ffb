import { overlap } from '../sprites/rect.js';
import { destroyEnemy } from './losses.js';
import { Boss, type Tank } from './pieces.js';
import { reshape, wallOf } from './terrain.js';
import type { PickupKind, TanksEvent, TanksState } from './types.js';
import { centreOf, SECOND, TILE } from './units.js';

/** One tick of the pickups on the field, and of the effects of those taken. */
export function stepPickups(state: TanksState, events: TanksEvent[]): void {
  if (state.freeze) state.freeze--;
  if (state.fortify && --state.fortify === 0) wallBase(state, '#');
  // A bomb may drop a pickup, which joins the new list.
  for (const pickup of state.pickups.splice(0)) {
    const { kind } = pickup;
    const tank = state.seats.find(({ tank }) => tank && overlap(tank, pickup))?.tank;
    if (tank) {
      events.push({ type: 'pickup-taken', ...centreOf(pickup), kind, player: tank.id });
      apply(state, kind, tank, events);
    } else if (--pickup.ticksLeft) state.pickups.push(pickup);
  }
}

function apply(state: TanksState, kind: PickupKind, tank: Tank, events: TanksEvent[]): void {
  switch (kind) {
    case 'star':
      tank.stars = Math.min(tank.stars + 1, 3);
      break;
    case 'shield':
      tank.shield = 10 * SECOND;
      break;
    case 'freeze':
      state.freeze = 10 * SECOND;
      break;
    case 'fortify':
      state.fortify = 20 * SECOND;
      wallBase(state, '@');
      break;
    case 'bomb':
      for (const enemy of state.tanks.sprites) {
        const isSpared = enemy.player !== null || enemy instanceof Boss;
        if (enemy.alive && !isSpared) destroyEnemy(state, enemy, tank.id, events);
      }
      break;
    case 'life':
      state.seats[tank.id].lives++;
  }
}

/** Rebuilds the tiles round the base that the map has as brick or ground, but not on a tank. */
function wallBase(state: TanksState, material: string): void {
  const { base, map, tanks } = state;
  if (!base || !map) return;
  state.terrain = reshape(state.terrain, wallOf(base), (piece, place) => {
    const tile = map[Math.floor(place.y / TILE)][Math.floor(place.x / TILE)];
    return '#.'.includes(tile) && !tanks.hit(place) ? material : piece;
  });
}
