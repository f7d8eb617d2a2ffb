import { listen } from '../platform/listener.js';
import { PressGuard } from '../platform/press-guard.js';
import { renderArcade } from './arcade/cards.js';
import { createPageGame, startAtOnce, type Game } from './game-page.js';
import { currentRoute } from './routes.js';
import { SiteElement } from './site-element.js';

/** The arcade, or in its place the one game that the address names. */
export class PlayPage extends SiteElement {
  #game: Game | undefined;
  /** The address of the card's link that was last followed. */
  #chosen: string | undefined;

  constructor() {
    super();
    // The second half of a double tap on a card must not land in the game.
    new PressGuard(this);
    listen(this, window, 'hashchange', () => void this.#followAddress());
    listen(this, document, 'click', (event: MouseEvent) => this.#askBeforeGoingHome(event));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#followAddress();
  }

  /** A game in a shadow root would go by another name, in links and in storage. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): unknown {
    return (
      this.#game ??
      renderArcade({
        gameText: (tag, key) => this.gameText(tag, key),
        headline: this.t('headline'),
        tagline: this.t('tagline'),
        chose: (address) => (this.#chosen = address),
      })
    );
  }

  /** The link lies right over the toolbar, and a stray tap would leave a friend alone. */
  #askBeforeGoingHome(event: MouseEvent): void {
    const home = (event.target as Element).closest<HTMLAnchorElement>('h1 a');
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!home || !this.#game || opensElsewhere) return;
    event.preventDefault();
    this.#game.askToExit(() => location.assign(home.href));
  }

  async #followAddress(): Promise<void> {
    const { game: tag, link } = currentRoute();
    const left = this.#game?.localName;
    const isFromCard = this.#chosen === location.href;
    this.#chosen = undefined;
    // Marks this entry of the history as the game's, for `createPageGame`.
    if (tag) history.replaceState(tag, '');
    // The element asks before an invitation ends a game with someone else.
    if (tag === left && link?.has('join')) return;
    this.#game = tag ? createPageGame(tag, this.theme) : undefined;
    this.requestUpdate();
    await this.updateComplete;
    if (!this.#game) return this.querySelector<HTMLElement>(`[data-game="${left}"] a`)?.focus();
    scrollTo(0, 0);
    // After a card, the browser shows the ring to whoever came by keyboard.
    this.#game.focus({ preventScroll: true, ...(!isFromCard && { focusVisible: false }) });
    if (isFromCard) await startAtOnce(this.#game);
  }
}
