import type { ReactiveElement } from 'lit';
import { PressGuard } from '../platform/index.js';
import type { GamePage } from './game/game-page.js';
import { tagOf, type Route } from './routes.js';

/** The arcade, or in its place the one game that the address names, or the maker of its stages. */
export class PlayPage {
  /** Not a shadow root, where a game would go by another name in links and in storage. */
  readonly #holder: HTMLElement;
  /** The address of the arcade's link that was last followed. */
  #chosen: string | undefined;
  /** Whether the visit began at the page that is on, so that Back would lead off the site. */
  #isLanding = !history.state;
  #lastGame: string | undefined;

  constructor(holder: HTMLElement) {
    this.#holder = holder;
    // The second half of a double tap on a card must not land in the game.
    new PressGuard({ renderRoot: holder, addController: (guard) => guard.hostConnected?.() });
    holder.addEventListener('click', ({ target }) => {
      this.#chosen = (target as Element).closest('a')?.href;
    });
    addEventListener('hashchange', () => (this.#isLanding = false));
  }

  /** Whether a new address is dealt with by the game that is on. */
  keeps(route: Route, leftAddress: string): boolean {
    return !!this.#holder.querySelector<GamePage>('game-page')?.keeps(route, leftAddress);
  }

  async show(route: Route): Promise<void> {
    const tag = tagOf(route);
    const isChosen = this.#chosen === location.href;
    const left = this.#lastGame;
    const isThere = this.#holder.firstElementChild?.localName === tag;
    this.#chosen = undefined;
    this.#lastGame = route.game;
    if (!isThere) this.#holder.replaceChildren(document.createElement(tag));
    const page = this.#holder.firstElementChild;
    // The maker follows the rest of its address by itself.
    if (route.maker) return;
    if (route.game) return (page as GamePage).show(route, { isChosen, isLanding: this.#isLanding });
    await (page as ReactiveElement).updateComplete;
    page?.querySelector<HTMLElement>(`.card[data-game="${left}"] a`)?.focus();
  }

  clear(): void {
    this.#holder.replaceChildren();
  }
}
