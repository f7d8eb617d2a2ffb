import type { Tank } from '../pieces.js';
import type { TanksState } from '../types.js';

/** The nearest player's tank, if any is on the field. */
export function nearestPlayer({ seats }: TanksState, enemy: Tank): Tank | null {
  const first = seats[0].tank;
  const second = seats.length > 1 ? seats[1].tank : null;
  if (!first || !second) return first ?? second;
  return distance(enemy, second) < distance(enemy, first) ? second : first;
}

export function distance(a: Tank, b: Tank): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
