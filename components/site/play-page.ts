import type { ReactiveElement } from 'lit';
import { PressGuard } from '../platform/index.js';
import { currentTheme, THEME_CHANGED } from '../tools/site-page/index.js';
import { createPageGame, startAtOnce, type Game } from './game-page.js';
import { PAGES, type Route } from './routes.js';

/** The arcade, or in its place the one game that the address names. */
export class PlayPage {
  /** Not a shadow root, where a game would go by another name in links and in storage. */
  readonly #holder: HTMLElement;
  #game: Game | undefined;
  /** The address of the card's link that was last followed. */
  #chosen: string | undefined;

  constructor(holder: HTMLElement) {
    this.#holder = holder;
    // The second half of a double tap on a card must not land in the game.
    new PressGuard({ renderRoot: holder, addController: (guard) => guard.hostConnected?.() });
    holder.addEventListener('click', ({ target }) => {
      this.#chosen = (target as Element).closest<HTMLAnchorElement>('.card a')?.href;
    });
    document.addEventListener('click', (event) => this.#askBeforeGoingHome(event));
    document.addEventListener(THEME_CHANGED, () =>
      this.#game?.setAttribute('theme', currentTheme()),
    );
  }

  async show({ game: tag, link }: Route): Promise<void> {
    const left = this.#game?.localName;
    const isFromCard = this.#chosen === location.href;
    this.#chosen = undefined;
    if (!tag) return this.#showArcade(left);
    // Marks this entry of the history as the game's, for `createPageGame`.
    history.replaceState(tag, '');
    // The element asks before an invitation ends a game with someone else.
    if (tag === left && link?.has('join')) return;
    const game = (this.#game = createPageGame(tag, currentTheme()));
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

  /** With the focus on the card of the game that was left. */
  async #showArcade(left: string | undefined): Promise<void> {
    if (this.#holder.querySelector(PAGES.play)) return;
    const arcade = document.createElement(PAGES.play) as ReactiveElement;
    this.#game = undefined;
    this.#holder.replaceChildren(arcade);
    await arcade.updateComplete;
    arcade.querySelector<HTMLElement>(`[data-game="${left}"] a`)?.focus();
  }

  /** The link lies right over the toolbar, and a stray tap would leave a friend alone. */
  #askBeforeGoingHome(event: MouseEvent): void {
    const home = (event.target as Element).closest<HTMLAnchorElement>('h1 a');
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!home || !this.#game || opensElsewhere) return;
    event.preventDefault();
    this.#game.askToExit(() => location.assign(home.href));
  }
}
