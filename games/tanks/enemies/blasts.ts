import { overlap, type Rect } from '../../sprites/rect.js';
import { losePlayer } from '../losses.js';
import { reshape, touches, wallOf } from '../terrain.js';
import type { TanksEvent, TanksState } from '../types.js';
import { centreOf, LANE, PX, square, TILE } from '../units.js';

/** A tank that only grazes a mark is spared. */
const GRAZE = 2 * PX;

/** Marks a square for a blast, on the lanes that tanks turn on. Steel, water and the base are never struck. */
export function mark(state: TanksState, x: number, y: number, ticksLeft: number): void {
  const { field, base, terrain } = state;
  const place = square(Math.round(x / LANE) * LANE, Math.round(y / LANE) * LANE);
  if (!overlap(place, field) || (base && overlap(place, base))) return;
  if (!touches(terrain, place, '@~'))
    state.warnings.push({ ...place, kind: 'blast', facing: 'down', ticksLeft });
}

/** What a mark comes to: it clears brick, but for the base's wall, and destroys a player who has no shield. */
export function blast(state: TanksState, place: Rect, events: TanksEvent[]): void {
  const wall = state.base && wallOf(state.base);
  if (touches(state.terrain, place, '#')) {
    state.terrain = reshape(state.terrain, place, (piece, at) =>
      piece === '#' && !(wall && overlap(at, wall)) ? '.' : piece,
    );
  }
  events.push({ type: 'blast', ...centreOf(place) });
  const core = square(place.x + GRAZE, place.y + GRAZE, TILE - 2 * GRAZE);
  for (const { tank } of state.seats) {
    if (tank && !tank.shield && overlap(tank, core)) losePlayer(state, tank, events);
  }
}
