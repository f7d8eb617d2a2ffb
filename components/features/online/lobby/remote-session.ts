import type { GameTypes } from '../../../../games/core/rules.js';
import type { Session } from '../../../model/sessions/session.js';

/** What one side can find wrong with the other. Any of them ends the game. */
export type Fault = 'bad-message' | 'false-answer' | 'illegal-fleet' | 'swapped-fleet' | 'mismatch';

/** A session's way to the other side, and to the player. */
export interface Channel<Message> {
  /** False once this game has been left, ended by a fault, or replaced by a rematch. */
  readonly open: boolean;
  /** False until two sides that have met again agree on where the game stands. */
  readonly inSync: boolean;
  /** Whether there is someone to play another game with. */
  readonly hasFriend: boolean;
  /** Does nothing unless `inSync`. */
  send(message: Message): void;
  fail(fault: Fault): void;
  rematch(): void;
  /** `saved` has changed in a way that a reload must not lose. */
  save(): void;
  /** `waiting` has changed. */
  changed(): void;
}

/** One side of a game that is played in two browsers. */
export interface RemoteSession<G extends GameTypes, Message = unknown> extends Session<G> {
  /** Whether the game stands still for the other side, with nothing else on screen to say so. */
  readonly waiting: boolean;
  /** All that this side knows of the game, as JSON. */
  readonly saved: unknown;
  /** How far this side has got, for the other's `resume`. A new game is at 0. */
  readonly progress: number;
  /** Brings a new session to where a saved one was. Throws if the data is not that. */
  restore(saved: unknown): void;
  /** Goes on from what both sides have, given the other's `progress`. */
  resume(theirProgress: number): void;
  receive(message: Message): void;
  /** From now on a bot plays the other side. Absent where that takes a secret of theirs. */
  standIn?(bot: (view: G['view']) => G['move']): void;
}
