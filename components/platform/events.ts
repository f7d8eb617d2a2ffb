import type { GameTypes, Outcome } from '../../games/core/rules.js';
import type { Session } from '../model/sessions/session.js';

/** The events of a game's element. Its own bubble, and cross shadow roots. */
export interface GameEventMap<G extends GameTypes = GameTypes> extends HTMLElementEventMap {
  'game-start': CustomEvent<{ seed: string; resumed: boolean }>;
  'game-move': CustomEvent<{ player: number; move: G['move'] }>;
  'game-end': CustomEvent<{
    outcome: Outcome;
    record: string;
    assisted: boolean;
    grade: number | null;
  }>;
  'game-answer': CustomEvent<{ move: G['move']; right: boolean }>;
  'game-exit': CustomEvent<null>;
  'game-error': CustomEvent<{ code: string; message: string }>;
}

/** Internal events, by which the demo site keeps its address and the player's choice of sound. */
export const MODE_CHANGED = 'recess-games:mode';
export const SOUND_CHOSEN = 'recess-games:sound';

export function dispatch(element: Element, type: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Tells the page how its element's games go. */
export class GameEvents<G extends GameTypes> {
  readonly #element: Element;
  #started: Session<G> | undefined;

  constructor(element: Element) {
    this.#element = element;
  }

  /** The page hears once of each session, however often it is paused. */
  start(session: Session<G>): void {
    if (this.#started === session) return;
    this.#started = session;
    dispatch(this.#element, 'game-start', { seed: session.seed, resumed: session.begun });
  }

  /** Tells of a move, if there is one to tell of, and then of the end if the game is over. */
  moved(
    session: Session<G>,
    move: { player: number; move: G['move'] } | undefined,
    grade: number | null,
  ): void {
    // Read first: a listener to the move may undo it, or start another game.
    const end = session.outcome && {
      outcome: structuredClone(session.outcome),
      record: session.record,
      assisted: session.notes.assisted,
      grade,
    };
    if (move) dispatch(this.#element, 'game-move', { player: move.player, move: move.move });
    if (end) dispatch(this.#element, 'game-end', end);
  }

  exit(): void {
    dispatch(this.#element, 'game-exit', null);
  }
}
