import type { Lack } from '../protocol/index.js';

/** Where in a run something happened. Both count from 1. */
export interface Place {
  game: number;
  move: number;
}

/** A move as its own language shows it, and the line that returned it. */
export interface Returned {
  text: string;
  line?: number;
}

/** `line` is the student's, where one is to blame. */
export type Fault = { line?: number } & (
  | { type: 'blocked' | 'no-bot' | 'no-python' | 'no-start' | 'out-of-time' | 'too-slow' }
  | { type: 'threw'; text: string; lack?: Lack }
  | { type: 'illegal'; text: string; reason: string }
);

/** Why a student's bot could not go on. */
export class Failure extends Error {
  readonly fault: Fault;
  /** Absent if the bot never came to a move. */
  readonly place: Place | undefined;
  /** The game up to that place. */
  record: string | undefined;

  constructor(fault: Fault, place?: Place) {
    super(fault.type);
    this.fault = fault;
    this.place = place;
  }
}
