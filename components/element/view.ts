import type { ReactiveElement } from 'lit';
import type { GameTypes, Outcome } from '../../games/core/rules.js';
import type { Page } from '../model/page.js';
import type { Screen } from '../model/screens.js';
import type { Answer, Change, Session } from '../model/sessions/session.js';
import type { Tone } from '../platform/sound.js';
import type { Remembered } from '../platform/storage/remembered.js';
import type { Reader } from '../platform/storage/store.js';
import type { Translate } from '../platform/texts/texts.js';
import type { Action } from '../ui/buttons.js';
import type { Figure } from '../ui/figures.js';
import type { ElementKey } from './texts.js';

/** One game's face: it turns input into moves and positions into pictures, and decides no rule. */
export interface GameView<G extends GameTypes> {
  /** What the person at the screen may know. */
  readonly known: G['view'];
  /** Called at once on every change, before the next render; first of all with `start`. */
  changed(change: Change<G>): void;
  /** Holds the parts `board`, `status` and `score`. Its first `tabindex="0"` gets the focus. */
  render(): unknown;
  /** How long to let the last change show, in ms, before a bot's next move or the ending. */
  pace(): number;
  /** The start or pause screen, as `renderCover` gives it, unless `render` draws them. */
  cover?(): unknown;
  help(): unknown;
  ending(outcome: Outcome): Ending;
  /** The game's own buttons for the toolbar and the menu. */
  actions?(): Action[];
  /** Shows and returns the expert's move, if there is one to show. */
  hint?(): G['move'] | undefined;
}

export interface Ending {
  title: string;
  /** `over` is neither a win nor a loss, as when the moves have run out. */
  tone: 'won' | 'lost' | 'over';
  /** Three at most, with those that features add. */
  figures?: Figure[];
  /** What went well, and any other word on the game. */
  praise?: string | undefined;
  remark?: string | undefined;
  /** The label of the button that starts again, if not "New game". */
  again?: string | undefined;
  /** What Esc does, if more than closing it. */
  escape?(): void;
}

/** What a review asks of the board under it. */
export interface Reviewed<G extends GameTypes> {
  readonly player: number;
  /** Whether the game is the viewer's own, and not a link's or the page's. */
  readonly isOwn: boolean;
  /** Whether it dwells on this position, which is then shown as that player knew it. */
  readonly isAtMoment: boolean;
  /** Present while it asks for a better move. */
  readonly guess?: ((move: G['move']) => Answer) | undefined;
}

/** All that a view may know and do. `Key` names the game's own texts. */
export interface ViewContext<G extends GameTypes, Key extends string = never> {
  /** For the view's controllers, and to ask for a render. */
  readonly host: ReactiveElement;
  readonly session: Session<G>;
  readonly screen: Screen<G>['name'];
  /** Present while the session is a record being watched. */
  readonly replay: Readonly<{ speed: number }> | undefined;
  readonly reviewed: Reviewed<G> | undefined;
  readonly settings: Page['settings'];
  /** The mode that the game was started from, if any. */
  readonly mode: string | undefined;
  /** For a view that draws the start screen. `confirm` presses its main button. */
  readonly startMenu: { render(startLabel: string): unknown; confirm(): void; people(): number };
  /** Whether the session is this device's own game, and not a replay or an online one. */
  readonly local: boolean;
  /** Whether a person has an unfinished game. */
  readonly inProgress: boolean;
  /** Whether anyone could be looking at the element. */
  readonly visible: boolean;
  /** Whether a dialog is over the game. */
  readonly covered: boolean;
  /** Whether time passes: for bots, clocks and ticks. */
  readonly running: boolean;
  readonly helpAllowed: boolean;
  readonly reducedMotion: boolean;
  /** Whether the game that has just ended beat an earlier best under these rules. */
  readonly isNewBest: boolean;
  /** Saved with the game: the time played, and a move that is still being put together. */
  readonly seconds: number;
  readonly draft: unknown;
  readonly t: Translate<Key | ElementKey>;
  readonly sound: { on: boolean; play(tones: readonly Tone[]): void };

  /** Whatever a feature lays over the board, such as an author's marks. */
  renderOverBoard(): unknown;
  /** The best score of other games under these rules, once it has been looked up. */
  bestScore(): number | undefined;
  /** Tells screen readers. */
  announce(text: string): void;
  /** Takes back what has been announced, before another player could read it. */
  clearAnnouncements(): void;
  markAssisted(): void;
  addSeconds(seconds: number): void;
  keepDraft(draft: unknown): void;
  /** Sets one of the element's own properties, as the page could. */
  setProperty(name: string, value: unknown): void;
  /** A value that outlasts games, for every element of this tag on the site. */
  remember<Value>(name: string, read: Reader<Value>, initial: Value): Remembered<Value>;
  undo(): boolean;
  pause(): void;
  /** Leaves the start or pause screen for the game. */
  proceed(): void;
  /** The next player has the device. */
  takeOver(): void;
  exit(): void;
  /** Asks first if that has a cost. `options` change the rules that are in force. */
  newGame(options?: Partial<G['options']>): void;
}
