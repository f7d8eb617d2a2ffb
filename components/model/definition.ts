import type { Cell, Grid } from '../../games/core/grid.js';
import type { Option } from '../../games/core/options.js';
import type { Notes } from '../../games/core/record.js';
import type { Bots, GameTypes, Level, Rules } from '../../games/core/rules.js';
import type { Texts, Translate } from '../platform/texts/texts.js';
import type { Pacing } from './pacing.js';

/** What the shared code needs to know of a game, beyond its rules. */
export interface Definition<G extends GameTypes> {
  readonly rules: Rules<G>;
  readonly bots: Bots<G>;
  /** They include `title`, each option under its name, and each choice under `name.value`. */
  readonly texts: Texts;
  readonly pacing: Pacing;
  /** What the start screen offers, in order. */
  readonly modes: readonly Mode<G>[];
  /** For the mode named `daily`. */
  readonly daily?: Daily<G>;
  readonly collection?: Collection<G>;
  readonly diagrams?: Diagrams<G>;
  /** How many people can play at one device. */
  readonly people: 1 | 2;
  /** Whether two people at one device must not see each other's view, and so hand it over. */
  readonly secretViews?: boolean;
  /** Whether its end shows what the seed hid, so that each attempt at a task needs another seed. */
  readonly endShowsSecrets?: boolean;
  /** For a score that counts effort, such as shots. Only a win can then be a best result. */
  readonly lowerIsBetter?: boolean;
  /** Attributes of this element alone that are not options of the rules. */
  readonly attributes?: Record<string, Option>;
  /** Adds the options that follow from the number of people. */
  forPeople?(options: Partial<G['options']>, people: number): Partial<G['options']>;
  /** Whether the settings offer an option under these rules. They offer all but grids by default. */
  offers?(name: string, options: G['options']): boolean;
  /** The option, if any, that leaves a game under these rules no way to end. Settings refuse it. */
  endlessBy?(options: G['options']): string | undefined;
  /** Whether a game under these rules has a score. Without one it is only won or lost. */
  isScored?(options: G['options']): boolean;
  /** The score of a game without a single slip, if the rules give one. */
  perfectScore?(options: G['options']): number;
  /** Whether only a win passes under these rules, as in a puzzle. Such a game takes no `goal`. */
  taskIsToWin?(options: G['options']): boolean;
  /** Whether a built-in bot plays on a person's side. That marks a record as assisted. */
  hasBotPartner?(options: G['options'], notes: Notes): boolean;
  /** The time that a game has taken by its rules. Of two equal scores, the quicker ranks higher. */
  secondsOf?(state: G['state']): number;
}

/** One way to play. Its texts are `mode.<name>` and, if there is one, `mode.<name>.detail`. */
export interface Mode<G extends GameTypes = GameTypes> {
  readonly name: string;
  readonly options?: Partial<G['options']>;
  readonly level?: Level;
  /** By default 1. With `chosen`, the start screen asks. */
  readonly players?: 2 | 'chosen';
  /** Modes of a group stand in one row, under the text `group.<name>`. */
  readonly group?: string;
  /** Whether the demo site's card for the game has a button for it. The first such is the main one. */
  readonly featured?: boolean;
}

export interface Daily<G extends GameTypes> {
  options(date: string): Partial<G['options']>;
  /** The par is the mean of what these bots do. */
  readonly parLevels: readonly Level[];
  /** A count that grows as the player does well, if the score is not one. It colours what is shared. */
  progress?(state: G['state']): number;
}

/** Numbered games that earn stars, such as puzzles. */
export interface Collection<G extends GameTypes> {
  /** The mode that leads to them. */
  readonly mode: string;
  readonly entries: readonly Partial<G['options']>[];
  /** 1 to 3, for a game of that entry which has been won. */
  stars(game: { state: G['state']; assisted: boolean }, entry: number): number;
}

/** How a position is typed, for a diagram. */
export interface Diagrams<G extends GameTypes> {
  /** The characters of its grid, in capitals. `.` is an empty cell. */
  readonly cells: string;
  readonly longestSide: number;
  /** Before the grid is read: puts the plain character for any that people type in its place. */
  retype?(text: string): string;
  /** After: gives the grid its final form, or throws a `GameError`. */
  settle?(grid: Grid): Grid;
  /** Those over the columns, if the game has its own. */
  letters?(t: Translate<string>): string;
  /** The board of a game under these rules, if its replays take marks. */
  sidesOf?(options: G['options']): { columns: number; rows: number };
  /** A chance for each cell. Throws a `GameError` if the position is impossible. */
  heat?(grid: Grid, options: G['options']): number[][];
  readonly exercise?: ExerciseRules;
}

/** A cell, or with `from` a move. */
export interface Guess {
  readonly from?: Cell | undefined;
  readonly to: Cell;
}

export interface ExerciseRules {
  readonly answer: 'cell' | 'move';
  /** Whether a move can start there. */
  canMove?(grid: Grid, cell: Cell): boolean;
  /** Why the game would not take it, if so: the key of the reader's text, and the author's words. */
  refuse(grid: Grid, guess: Guess): { key: string; forAuthor: string } | undefined;
}
