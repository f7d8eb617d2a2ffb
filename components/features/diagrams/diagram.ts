import type { Cell, Grid } from '../../../games/core/grid.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Translate } from '../../platform/texts/texts.js';
import type { Layout, Mark } from '../../ui/marks/marks.js';

/** A game's face as a still picture. */
export interface DiagramArt<G extends GameTypes> {
  /** Fills a box of the grid's shape. `solution` is the right answer that a reader has just given. */
  draw(diagram: Diagram<G>, solution: Guess | undefined): unknown;
  /** What a character of the grid stands for. */
  name(character: string, t: Translate<string>): string;
  /** Lines for a screen reader, on whatever it draws beside the grid's characters. */
  describe?(diagram: Diagram<G>, t: Translate<string>): string[];
}

/** A cell, or with `from` a move. */
export interface Guess {
  readonly from?: Cell | undefined;
  readonly to: Cell;
}

export interface ExerciseRules {
  readonly answer: 'cell' | 'move';
  /** A word that stands in `answer` for all the moves that `find` gives. */
  readonly all?: { word: string; find(grid: Grid, options: GameTypes['options']): Guess[] };
  /** Whether a move can start there. */
  canMove?(grid: Grid, cell: Cell): boolean;
  /** Why the game would not take it, if so: the key of the reader's text, and the author's words. */
  refuse(grid: Grid, guess: Guess): { key: string; forAuthor: string } | undefined;
}

/** An author's, as attributes give them. */
export type Words = Partial<Record<'caption' | 'right' | 'wrong', string>>;

export interface Diagram<G extends GameTypes = GameTypes> {
  /** Empty if the page gave none that is good. */
  readonly grid: Grid;
  readonly layout: Layout;
  /** As the page gave them, over their preset. They need not fit the grid. */
  readonly options: G['options'];
  readonly marks: readonly Mark[];
  /** Any of these makes it an exercise. */
  readonly answers: readonly Guess[];
  readonly heat: number[][] | undefined;
  readonly words: Words;
}
