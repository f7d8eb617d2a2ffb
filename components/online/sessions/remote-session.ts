import type { GameTypes } from '../../../games/core/rules.js';
import type { Session } from '../../shared/sessions/session.js';
import type { Message } from '../protocol.js';

/** What one side can find wrong with the other. Any of them ends the game. */
export type Fault = 'bad-message' | 'false-answer' | 'illegal-fleet' | 'swapped-fleet' | 'mismatch';

/** A session's way to the other side, and to the player. */
export interface Line {
  /** False once this game has been left, ended by a fault, or replaced by a rematch. */
  readonly open: boolean;
  send(message: Message): void;
  fail(fault: Fault): void;
  rematch(): void;
  /** `waiting` has changed. */
  changed(): void;
}

/** One side of a game that is played in two browsers. */
export interface RemoteSession<G extends GameTypes> extends Session<G> {
  /** Whether the game stands still for the other side, with nothing else on screen to say so. */
  readonly waiting: boolean;
  receive(message: Message): void;
}
