import type { Cell, Grid } from '../core/grid.js';
import type { Random } from '../core/random.js';
import type { GameTypes, Outcome } from '../core/rules.js';
import type { Board } from './board.js';

export interface LinesOptions {
  preset: 'standard' | 'classic' | 'easy';
  columns: number;
  rows: number;
  colors: number;
  /** How many balls of one colour in a row vanish. */
  line: number;
  /** New balls a turn. With 0 the game is a puzzle, won by emptying the board. */
  spawn: number;
  /** Balls at the start. */
  opening: number;
  /** What is shown of the next balls: their cells and colours, their colours, or nothing. */
  preview: 'board' | 'colors' | 'off';
  scoring: 'balls' | 'classic';
  /** A starting position, which sets the size and replaces the opening balls. */
  board: Grid | null;
  /** The game ends after this many moves; 0 is no limit. */
  moves: number;
}

export interface LinesMove {
  from: Cell;
  to: Cell;
}

export interface Ball extends Cell {
  /** From 1. */
  color: number;
}

export interface LinesView {
  player: number;
  rules: LinesOptions;
  /** `.` is a free cell, and `1` to `9` a ball's colour. */
  board: Grid;
  /** The balls that land next. `x` and `y` are null where no cell is shown. */
  next: { x: number | null; y: number | null; color: number }[];
  score: number;
  /** Balls that have vanished. */
  cleared: number;
  /** Moves made. */
  moves: number;
}

/** A move gives `moved`, then any number of the others, in the order they happened. */
export type LinesEvent =
  /** `path` holds both ends. */
  | { type: 'moved'; path: Cell[]; color: number }
  | { type: 'cleared'; balls: Ball[]; points: number }
  | { type: 'landed'; balls: Ball[] };

/** A ball that is yet to land. */
export interface NextBall {
  /** Its place among all the balls that this game deals. */
  readonly serial: number;
  readonly color: number;
  /** Draws its cell. Copied before use, since states share it. */
  readonly random: Random;
  /** Null unless the preview is on the board and has room for it. */
  readonly cell: number | null;
}

export interface LinesState {
  readonly options: LinesOptions;
  readonly seed: string;
  board: Board;
  next: readonly NextBall[];
  score: number;
  cleared: number;
  moves: number;
  outcome: Outcome | null;
}

export interface LinesTypes extends GameTypes {
  options: LinesOptions;
  state: Readonly<LinesState>;
  move: LinesMove;
  view: LinesView;
  event: LinesEvent;
}
