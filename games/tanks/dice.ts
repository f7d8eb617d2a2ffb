import { digest } from '../core/text.js';

/** Anything that carries the one number behind a stream of rolls. */
interface Dice {
  dice: number;
}

export function seedDice(seed: string): number {
  return parseInt(digest(seed), 36) | 0;
}

/**
 * A whole number from 0 to `limit - 1`. The core's `Random` hides its state, and tanks need
 * theirs as one integer: to copy and hash it, and to roll for 10,000 enemies in each tick.
 */
export function roll(holder: Dice, limit: number): number {
  let bits = (holder.dice = (holder.dice + 0x9e3779b9) | 0);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 2) % limit;
}

export function pick<Item>(holder: Dice, items: readonly Item[]): Item {
  return items[roll(holder, items.length)];
}
