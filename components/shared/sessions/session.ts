import type { Notes } from '../../../games/core/record.js';
import type { GameTypes, Outcome, Refusal } from '../../../games/core/rules.js';

export type Answer = { ok: true; reason?: undefined } | Refusal;

export type Change<G extends GameTypes> =
  /** Another game, or a replay, has come to the table. */
  | { type: 'start' }
  | { type: 'move'; player: number; move: G['move']; events: G['event'][] }
  /** The position changed with nothing to animate: an undo or a scrub. */
  | { type: 'jump' };

/** What an element plays. A local game, a replay or a remote player may stand behind it. */
export interface Session<G extends GameTypes> {
  readonly options: G['options'];
  readonly seed: string;
  readonly notes: Notes;
  /** The players whom people at this screen move for. */
  readonly people: readonly number[];
  readonly turn: number;
  /** How many moves have been made. */
  readonly position: number;
  readonly outcome: Outcome | null;
  readonly record: string;
  /** For a painter, which cannot afford a view each frame. Never for a bot. */
  readonly state: G['state'];
  /** Whether `advance` has a move to make that needs no person. */
  readonly due: boolean;
  view(player: number): G['view'];
  /** A person's move. */
  submit(move: unknown): Answer;
  /** Makes one move, or one tick, if it can. A game of ticks asks `input` for people's moves. */
  advance(input?: (player: number) => G['move']): void;
  /** There is one listener, the table; `undefined` ends the subscription. */
  subscribe(listener: ((change: Change<G>) => void) | undefined): void;
  /** Present where a new game is not the table's to start, as with a remote player. */
  restart?(): void;
}
