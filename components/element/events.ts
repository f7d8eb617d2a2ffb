import type { GameTypes, Outcome } from '../../games/core/rules.js';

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
