/** How the online script, which is separate from the games' scripts, meets an element. */
import type { GameTypes } from '../../../games/core/rules.js';
import { publish, published } from '../../platform/between-scripts.js';
import type { Action } from '../../ui/buttons.js';
import type { Context } from './texts.js';

/** Raised by any change to `Guest`, to what can be reached from it, or to `OpenLobby`. */
export const VERSION = 5;

export const ONLINE_SCRIPT = 'recess-games:extend';
export const ONLINE_LOADER = 'recess-games:online-loader';

/** Under `game:`, which keeps their secrets out of a player's file of progress. */
export const SEATS = 'game:online';

/** What an element lends the online script. */
export interface Guest<G extends GameTypes> extends Context<G> {
  /** Whether the page has a game that may be played with a friend. */
  isAllowed(): boolean;
  /** A picture of the game's keys. */
  controls(): unknown;
}

/** What the script gives it in return. */
export interface OpenLobby {
  /** Whether the player is in an online game, or waits for one. */
  readonly isSeated: boolean;
  /** Whether a bot has taken the friend's seat in it. */
  readonly hasBot: boolean;
  /** To leave that game, or to go back to one. */
  readonly seatAction: Action | undefined;
  invite(): void;
  askCode(): void;
  banner(): unknown;
  /** Calls `exit`, unless the player thinks better of it. */
  askToExit(exit: () => void): void;
}

export interface OnlineScript {
  readonly version: number;
  open<G extends GameTypes>(guest: Guest<G>): OpenLobby | undefined;
}

/** Reaches every element, present or future. A second offer, as from a repeated script, is idle. */
export function offerOnline(open: OnlineScript['open']): void {
  publish(ONLINE_SCRIPT, published(ONLINE_SCRIPT) ?? { version: VERSION, open });
}

/** For a page that fetches the online script when it is first needed. `load` settles once it has tried. */
export function offerOnlineLoader(load: () => Promise<unknown>): void {
  publish(ONLINE_LOADER, load);
}
