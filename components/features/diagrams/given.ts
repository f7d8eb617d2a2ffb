/** What a game tells this feature. */
import type { CSSResultGroup, ReactiveElement } from 'lit';
import type { Grid } from '../../../games/core/grid.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { exerciseStyles } from '../../../styles/features/diagrams/exercises.js';
import type { Locale } from '../../platform/texts/locale.js';
import type { Translate } from '../../platform/texts/texts.js';
import type { Item } from '../../ui/marks/marks.js';
import type { DiagramArt, ExerciseRules, Guess } from './diagram.js';
import { ExerciseView } from './exercise-view.js';
import { readAnswers, type Question } from './read-answers.js';
import type { Key } from './texts.js';

/** How a game's positions are typed and drawn. */
export interface Diagrams<G extends GameTypes> {
  /** The characters of its grid, in capitals. `.` is an empty cell. */
  readonly cells: string;
  readonly longestSide: number;
  readonly art: DiagramArt<G>;
  /** Before the grid is read: puts the plain character for any that people type in its place. */
  retype?(text: string): string;
  /** After: gives the grid its final form, or throws a `GameError`. */
  settle?(grid: Grid): Grid;
  /** Those over the columns, if the game has its own. */
  letters?(t: Translate<string>): string;
  /** A chance for each cell. Throws a `GameError` if the position is impossible. */
  heat?(grid: Grid, options: G['options']): number[][];
  readonly exercise?: Exercises;
}

interface Exercises extends ExerciseRules {
  readAnswers(item: Item, question: Question): Guess[];
  readonly styles: CSSResultGroup;
  createView<G extends GameTypes>(host: ReactiveElement, locale: Locale<Key>): ExerciseView<G>;
}

/** The rules bring their view with them, so that a game with no exercises carries none. */
export function exercises(rules: ExerciseRules): Exercises {
  return {
    ...rules,
    readAnswers: (item, question) => readAnswers(rules, item, question),
    styles: exerciseStyles,
    createView: (host, locale) => new ExerciseView(host, locale, rules),
  };
}
