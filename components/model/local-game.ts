import type { GameTypes } from '../../games/core/rules.js';
import type { SavedGame } from './saved-games.js';
import type { LocalSession } from './sessions/local-session.js';
import { openingMoves, type Setup } from './setup.js';

/** A saved game while it is being played on this device. */
export interface LocalGame<G extends GameTypes> extends SavedGame<G> {
  readonly setup: Setup;
  readonly session: LocalSession<G>;
  /** Whether its ending beat every other game under these rules. */
  isNewBest: boolean;
  /** Whether it is the day's first attempt at the daily challenge. */
  readonly counts: boolean;
}

export function hasBegun<G extends GameTypes>({ timeline, draft }: SavedGame<G>): boolean {
  return timeline.length > openingMoves(timeline) || draft !== undefined;
}
