import type { ReactiveElement } from 'lit';
import { PressGuard, SEAT_TAKEN } from '../platform/index.js';
import { createPageGame, startAtOnce, type Game } from './game-page.js';
import { PAGES, type Route } from './routes.js';

/** The arcade, or in its place the one game that the address names, or the maker of its stages. */
export class PlayPage {
  /** Not a shadow root, where a game would go by another name in links and in storage. */
  readonly #holder: HTMLElement;
  #game: Game | undefined;
  /** The address of the card's link that was last followed. */
  #chosen: string | undefined;
  /** The game that its player has agreed to leave. */
  #released: Game | undefined;
  /** Whether the visit began at the game that is on, so that Back would lead off the site. */
  #isLanding = !history.state;

  constructor(holder: HTMLElement) {
    this.#holder = holder;
    // The second half of a double tap on a card must not land in the game.
    new PressGuard({ renderRoot: holder, addController: (guard) => guard.hostConnected?.() });
    holder.addEventListener('click', ({ target }) => {
      this.#chosen = (target as Element).closest<HTMLAnchorElement>('.card a')?.href;
    });
    addEventListener('hashchange', () => (this.#isLanding = false));
    holder.addEventListener(SEAT_TAKEN, () => this.#putArcadeBehind());
  }

  /**
   * Whether the game that is on would rather ask its player first, as an online one does. Back cannot
   * be refused, so the address that was left is put on top again, and a yes goes back from there.
   */
  holdsBack(route: Route, leftAddress: string): boolean {
    const game = this.#game;
    if (!game || game === this.#released || this.#staysFor(route)) return false;
    let isAsking = false;
    game.askToExit(() => {
      this.#released = game;
      if (isAsking) history.back();
    });
    isAsking = game !== this.#released;
    if (isAsking) {
      history.pushState(game.localName, '', leftAddress);
      game.focus();
    }
    return isAsking;
  }

  async show(route: Route): Promise<void> {
    const tag = route.game;
    const left = this.#game?.localName;
    const isFromCard = this.#chosen === location.href;
    this.#chosen = undefined;
    if (!tag) return this.#showArcade(left);
    if (route.maker) return this.#showMaker(route.maker);
    // Marks this entry of the history as the game's, for `createPageGame`.
    history.replaceState(tag, '');
    if (this.#staysFor(route)) return;
    const game = (this.#game = createPageGame(tag));
    this.#holder.replaceChildren(game);
    await game.updateComplete;
    scrollTo(0, 0);
    // After a card, the browser shows the ring to whoever came by keyboard.
    game.focus({ preventScroll: true, ...(!isFromCard && { focusVisible: false }) });
    if (isFromCard) startAtOnce(game);
  }

  clear(): void {
    this.#game = undefined;
    this.#holder.replaceChildren();
  }

  /** No question can be asked on the way off the site, so an online game is given a page behind it. */
  #putArcadeBehind(): void {
    if (!this.#isLanding) return;
    const [{ state }, { href }] = [history, location];
    this.#isLanding = false;
    history.replaceState(null, '', '#play');
    history.pushState(state, '', href);
  }

  /** An element takes an invitation itself, and asks before that ends a game with someone else. */
  #staysFor({ game: tag, link }: Route): boolean {
    return tag === this.#game?.localName && !!link?.has('join');
  }

  /** It follows the rest of its address by itself. */
  #showMaker(tag: string): void {
    this.#game = undefined;
    if (!this.#holder.querySelector(tag)) this.#holder.replaceChildren(document.createElement(tag));
  }

  /** With the focus on the card of the game that was left. */
  async #showArcade(left: string | undefined): Promise<void> {
    if (this.#holder.querySelector(PAGES.play)) return;
    const arcade = document.createElement(PAGES.play) as ReactiveElement;
    this.#game = undefined;
    this.#holder.replaceChildren(arcade);
    await arcade.updateComplete;
    arcade.querySelector<HTMLElement>(`[data-game="${left}"] a`)?.focus();
  }
}
