import type { Bots, GameTypes, Level, Rules } from '../../games/core/rules.js';
import type { Pacing } from './pacing.js';

/** What the model needs to know of a game, beyond its rules. */
export interface Definition<G extends GameTypes> {
  readonly rules: Rules<G>;
  readonly bots: Bots<G>;
  readonly pacing: Pacing;
  readonly modes: readonly Mode<G>[];
  /** How many people can play at one device. */
  readonly people: 1 | 2;
  /** Whether two people at one device must not see each other's view, and so hand it over. */
  readonly secretViews?: boolean;
  /** For a score that counts effort, such as shots. Only a win can then be a best result. */
  readonly lowerIsBetter?: boolean;
  /** Adds the options that follow from the number of people. */
  forPeople?(options: Partial<G['options']>, people: number): Partial<G['options']>;
  /** Whether a game under these rules has a score. Without one it is only won or lost. */
  isScored?(options: G['options']): boolean;
  /** Whether its players are on one side, and win or lose together. */
  isCooperative?(options: G['options']): boolean;
  /** The time that a game has taken by its rules. Of two equal scores, the quicker ranks higher. */
  secondsOf?(state: G['state']): number;
}

/** One way to play, with a name. */
export interface Mode<G extends GameTypes = GameTypes> {
  readonly name: string;
  readonly options?: Partial<G['options']>;
  readonly level?: Level;
  /** By default 1. With `chosen`, the player is asked. */
  readonly players?: 2 | 'chosen';
  /** For a mode of numbered games, such as puzzles. */
  readonly entries?: readonly Partial<G['options']>[];
  /** Each entry's group, whose texts are `group.<name>` and `group.<name>.detail`. */
  readonly groups?: readonly string[];
  /** The rules that it had in earlier releases, whose results are known only by them. */
  readonly formerly?: readonly Partial<G['options']>[];
  /** For a mode whose game the date decides. A site has one such game, on whichever of its pages. */
  on?(date: string): DatedGame<G>;
}

export interface DatedGame<G extends GameTypes> {
  readonly options: Partial<G['options']>;
  /** It ends with the date. */
  readonly seed: string;
}
