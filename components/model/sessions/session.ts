import type { Header, Notes } from '../../../games/core/record.js';
import type { GameTypes, Outcome, Refusal } from '../../../games/core/rules.js';

export type Answer = { ok: true; reason?: undefined } | Refusal;

export type Change<G extends GameTypes> =
  /** Another game, or a replay, is on. */
  | { type: 'start' }
  | { type: 'move'; player: number; move: G['move']; events: G['event'][] }
  /** The position changed with nothing to animate: an undo, or a seek that has `arrived`. */
  | { type: 'jump'; arrived?: boolean };

/** What an element plays. A local game, a replay or a remote player may stand behind it. */
export interface Session<G extends GameTypes> {
  readonly options: G['options'];
  readonly seed: string;
  readonly notes: Readonly<Notes>;
  /** The players whom people at this screen move for. */
  readonly people: readonly number[];
  readonly turn: number;
  /** How many moves have been made. */
  readonly position: number;
  /** Whether any move has been made, beyond those that set the game up. */
  readonly begun: boolean;
  readonly outcome: Outcome | null;
  readonly header: Header;
  readonly record: string;
  /** For a painter, which cannot afford a view each frame. Never for a bot. */
  readonly state: G['state'];
  /** Whether `advance` has a move to make that needs no person. */
  readonly due: boolean;
  /** Whether it is still replaying moves to reach the position that it should show. */
  readonly seeking: boolean;
  view(player: number): G['view'];
  score(player: number): number;
  /** Seeks on for a moment. Throws a `GameError` at an illegal move. */
  seekSlice(): void;
  /** A person's move. */
  submit(move: unknown): Answer;
  /** Makes one move, or one tick, if it can. A game of ticks asks `input` for people's moves. */
  advance(input?: (player: number) => G['move']): void;
  /** There is one listener; `undefined` ends the subscription. */
  subscribe(listener: ((change: Change<G>) => void) | undefined): void;
  /** Present where a new game is not this element's alone to start, as with a remote player. */
  restart?(): void;
  /** Tells an online game from any other. */
  readonly id?: string;
  /** Whether there is someone to offer that new game to. */
  readonly hasFriend?: boolean;
  /** A move that is still being put together, for a session that saves itself. */
  readonly draft?: unknown;
  keepDraft?(draft: unknown): void;
}
