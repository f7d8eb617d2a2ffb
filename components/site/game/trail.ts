import type { ReactiveController } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { GameElement } from '../../element/index.js';
import { listen } from '../../platform/index.js';
import { currentRoute, gameFragment } from '../routes.js';
import type { Context } from './ways-on.js';

/** Each screen lies over the one before it. A dialog that is as large as a screen adds 1. */
const [START, GAME, REPLAY] = [0, 2, 4];

/** The state of an entry in the browser's history. */
interface Entry {
  readonly depth: number;
  /** Whether the entry behind it is an earlier screen of the same game. */
  readonly isOnTop?: boolean;
}

/** Whether the entry that is on was made for a game, as after a reload. */
export function wasInGame(): boolean {
  return (history.state as Entry | null)?.depth === GAME;
}

/** Keeps the address and the browser's history in step with a game, so that Back leads up one screen. */
export class Trail implements ReactiveController {
  readonly #element: GameElement<GameTypes>;
  readonly #context: Context;
  /** The fragment that the game was last known to be at. Any other is on its way to the site. */
  #fragment = location.hash;
  #entry: Entry | null = history.state;
  /** Going back takes a moment, in which nothing else may be done to the history. */
  #isGoingBack = false;
  #hasAgreedToLeave = false;

  constructor(element: GameElement<GameTypes>, context: Context) {
    this.#element = element;
    this.#context = context;
    element.addController(this);
    listen(element, window, 'popstate', () => this.#arrive());
  }

  /** Whether the address is the one that the game shows, or is about to be. */
  get isInStep(): boolean {
    return !this.#hasAgreedToLeave && (this.#isGoingBack || location.hash === this.#fragment);
  }

  hostUpdated(): void {
    // The element takes a used link out of the address, which leaves it the arcade's.
    const isLinkUsed = !location.hash && !!history.state && !this.#hasAgreedToLeave;
    if (this.#element.isConnected && !this.#isGoingBack && (this.isInStep || isLinkUsed))
      this.#follow();
  }

  /** Takes the address as the game's, though it came from elsewhere. */
  accept(): void {
    this.#fragment = location.hash;
    this.#entry = null;
  }

  /**
   * Whether the game would rather ask its player first, as an online one does. Back cannot be
   * refused, so the address that was left is put on top again, and a yes goes back from there.
   */
  holdsBack(leftAddress: string): boolean {
    if (this.#hasAgreedToLeave) return false;
    let isAsking = false;
    this.#element.askToExit(() => {
      this.#hasAgreedToLeave = true;
      if (isAsking) history.back();
    });
    isAsking = !this.#hasAgreedToLeave;
    if (isAsking) {
      history.pushState(this.#entry, '', leftAddress);
      this.#element.focus();
    }
    return isAsking;
  }

  /** No question can be asked on the way off the site, so an online game is given a page behind it. */
  putArcadeBehind(): void {
    const [{ state }, { href }] = [history, location];
    if (this.#entry?.isOnTop) return;
    history.replaceState(null, '', '#play');
    history.pushState(state, '', href);
  }

  get #depth(): number {
    const { screen, replay } = this.#context.game;
    const { wide, steady } = this.#context.dialogs.current ?? {};
    return (screen === 'start' ? START : replay ? REPLAY : GAME) + Number(!!(wide || steady));
  }

  #follow(): void {
    const { localName, modeName } = this.#element;
    const depth = this.#depth;
    const entry = this.#entry;
    const fragment = currentRoute().link ? location.hash : gameFragment(localName, modeName);
    if (entry?.depth === depth && fragment === location.hash) return;
    this.#isGoingBack = !!entry?.isOnTop && depth < entry.depth;
    if (this.#isGoingBack) return history.back();
    // What is chosen in a dialog takes its place.
    const isDeeper = !!entry && depth > entry.depth && entry.depth % 2 === 0;
    this.#entry = { depth, isOnTop: isDeeper || !!entry?.isOnTop };
    this.#fragment = fragment;
    history[isDeeper ? 'pushState' : 'replaceState'](this.#entry, '', fragment);
  }

  /** Where two screens have one address, the site hears nothing of Back, and the game goes up itself. */
  #arrive(): void {
    // A link that was followed meanwhile has overtaken the step back.
    if (!history.state) this.#isGoingBack = false;
    if (!this.isInStep) return;
    const isOwn = this.#isGoingBack;
    this.#entry = history.state;
    this.#isGoingBack = false;
    this.#fragment = location.hash;
    if (!isOwn && this.#entry && this.#entry.depth < this.#depth) this.#goUpTo(this.#entry.depth);
    this.#element.requestUpdate();
  }

  #goUpTo(depth: number): void {
    const { game, dialogs } = this.#context;
    dialogs.close();
    if (depth < REPLAY && game.replay && game.screen !== 'start') game.stopWatching();
    if (depth < GAME && game.screen !== 'start') this.#element.askToExit();
  }
}
