import { digest } from '../core/text.js';
import type { TanksState } from './types.js';

/** 32 unsigned bits that depend on the whole state, for two copies of a game to compare. */
export function hashState(state: TanksState): number {
  return parseInt(digest(state), 36);
}
