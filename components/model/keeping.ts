/** How the model reaches storage, and how features follow its games. It knows neither. */
import type { GameTypes } from '../../games/core/rules.js';
import type { LocalGame, SavedGame } from './local-game.js';
import type { Page } from './page.js';
import type { Setup } from './setup.js';

export interface GameStorage<G extends GameTypes> {
  /** Called at each change of the page, which may turn storage on or off. */
  follow(page: Page): void;
  /** Called when the page asks for other games than before. */
  open(page: Page): Keeping<G>;
}

export interface Keeping<G extends GameTypes> {
  readonly shelf: Shelf<G>;
  readonly keepers: readonly Keeper<G>[];
}

/** What one element has at hand on one page: the latest game of each setup, and which setup the player is on. */
export interface Shelf<G extends GameTypes> {
  /** The setup that the player has chosen over the page's, if any. */
  readonly chosenSetup: Setup | undefined;
  choose(setup: Setup): void;
  /** A setup whose game the date decides has a slot for each `seed`, by default today's. */
  slotFor(setup: Setup, seed?: string): GameSlot<G>;
  /** Empties any slot of the site that holds this game, since it goes on elsewhere. */
  release(id: string): void;
}

/** The place of one setup's game. */
export interface GameSlot<G extends GameTypes> {
  /** The unfinished game that was there when the slot was opened. */
  readonly game: SavedGame<G> | undefined;
  /** Whether another tab has since played on. A change of the clock alone does not count. */
  isOvertaken(): boolean;
  save(game: LocalGame<G>): void;
  clear(): void;
  /** For a game started now, if it is not the setup's own. */
  seed?(): string | undefined;
  /** Whether the game must be saved at once, even in real time. */
  isDue?(game: LocalGame<G>): boolean;
  /** Ends a game that is left for a new one. `false` if it can simply be written over. */
  giveUp?(game: LocalGame<G>): boolean;
}

/** A feature's part in the games of one page. Of a question, the first keeper to answer is heard. */
export interface Keeper<G extends GameTypes> {
  /** Where a mode opens, if not at this, its first setup. */
  openingOf?(setup: Setup): Setup | undefined;
  /** Where this setup's game is kept, if not on the shelf. */
  slotFor?(setup: Setup, seed?: string): GameSlot<G> | undefined;
  /** Who is playing, where several people share a browser's storage. */
  pupil?(): string | undefined;
  counts?(game: LocalGame<G>): boolean | undefined;
  /** From 0 to 1, as the game stands. */
  grade?(game: LocalGame<G>): number | null;
  saved?(game: LocalGame<G>, isGraded: boolean): void;
  ended?(game: LocalGame<G>, isGraded: boolean): void;
  /** It has begun and not ended, and a new game is about to take its slot. */
  replaced?(game: LocalGame<G>, isGraded: boolean): void;
}

/** The first answer that any of them gives. Those after it are not asked. */
export function firstAnswer<Asked, Answer>(
  all: readonly Asked[],
  ask: (asked: Asked) => Answer | undefined,
): Answer | undefined {
  for (const asked of all) {
    const answer = ask(asked);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
