import type { GameTypes, Outcome } from '../../games/core/rules.js';
import type { Action } from './controllers/dialogs.js';
import type { Change } from './sessions/session.js';

export interface Ending {
  title: string;
  body?: unknown;
  /** The label of the button that starts again, if not "New game". */
  again?: string;
}

/**
 * One game's face: it turns input into moves and views into pictures, and decides no rule.
 * A board game is covered by the shared start and pause screens. A game of ticks draws its own,
 * and runs its own loop, calling `session.advance` while `table.running`.
 */
export interface Presenter<G extends GameTypes> {
  /** The player whose view the person at the screen may see. */
  readonly viewer: number;
  /** What they may see, where that can be less than the viewer's whole view. */
  readonly view?: G['view'];
  /** Called at once on every change, before the next render; first of all with `start`. */
  changed(change: Change<G>): void;
  /** Holds the parts `board`, `status` and `score`. Its first `tabindex="0"` gets the focus. */
  render(): unknown;
  /** How long to let the last change show, in ms, before a bot's next move or the ending. */
  pace(): number;
  help(): unknown;
  ending(outcome: Outcome): Ending;
  /** The game's own buttons for the toolbar and the menu. */
  actions?(): Action[];
  /** Settings that apply at once and start no new game. */
  preferences?(): unknown;
  /** Shows and returns the expert's move, if there is one to show. */
  hint?(): G['move'] | undefined;
}
