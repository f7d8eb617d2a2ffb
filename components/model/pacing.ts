/** How a game moves through time, and so how it is opened, saved and told to the page. */
export interface Pacing {
  /** Whether it could be lost before the player is ready, and so opens stopped. */
  readonly waitsForPlayer: boolean;
  /**
   * Whether each move is an occasion: the element renders, the page hears `game-move`, and a timer
   * makes the next one if it is a bot's. If not, the view advances the session in its own loop.
   */
  readonly showsEachMove: boolean;
  /** A game is also saved whenever it stops running, and when the page is left. */
  readonly movesPerSave: number;
  /** How much of a saved game is replayed at once. The rest follows in slices. */
  readonly movesOpenedAtOnce: number;
}

export const TURN_BASED: Pacing = {
  waitsForPlayer: false,
  showsEachMove: true,
  movesPerSave: 1,
  movesOpenedAtOnce: Infinity,
};

export const REAL_TIME: Pacing = {
  waitsForPlayer: true,
  showsEachMove: false,
  movesPerSave: 300,
  movesOpenedAtOnce: 0,
};
