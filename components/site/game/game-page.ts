import { attempt } from '../../../games/core/errors.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { waitingGame, type GameElement } from '../../element/index.js';
import { readSetup } from '../../model/index.js';
import { OWN_PAGE, SEAT_TAKEN } from '../../platform/index.js';
import { addHooks, createGame, followSoundChoice } from '../../tools/site-page/index.js';
import { CONTINUE, gameFragment, type Route } from '../routes.js';
import { Trail, wasInGame } from './trail.js';
import { waysOn, type Context } from './ways-on.js';

interface Arrival {
  /** Whether the player has just pressed its link in the arcade. */
  readonly isChosen: boolean;
  /** Whether the visit began here, so that Back would lead off the site. */
  readonly isLanding: boolean;
}

/** A game's own page. The game reads its mode, or a link, from the address by itself. */
export class GamePage extends HTMLElement {
  #game: GameElement<GameTypes> | undefined;
  #trail: Trail | undefined;

  /** Whether a new address is the game's own doing, or has been taken back while it asks its player. */
  keeps(route: Route, leftAddress: string): boolean {
    const trail = this.#trail;
    return (
      !!trail && (trail.isInStep || (!this.#isInvitation(route) && trail.holdsBack(leftAddress)))
    );
  }

  async show(route: Route, { isChosen, isLanding }: Arrival): Promise<void> {
    if (this.#isInvitation(route)) return this.#trail?.accept();
    const game = (this.#game = this.#create(route.game as string, isChosen));
    if (isLanding)
      game.addEventListener(SEAT_TAKEN, () => this.#trail?.putArcadeBehind(), { once: true });
    this.replaceChildren(game);
    await game.updateComplete;
    // After a card, the browser shows the ring to whoever came by keyboard.
    game.focus({ preventScroll: true, ...(!isChosen && { focusVisible: false }) });
  }

  /** It has no `id` and no rules of the page's, since those would change the key of its saved games. */
  #create(tag: string, isChosen: boolean): GameElement<GameTypes> {
    const attributes = Object.entries({ mode: 'menu', [OWN_PAGE]: '' });
    const game = createGame(tag, attributes) as GameElement<GameTypes>;
    this.#trail = undefined;
    followSoundChoice(game);
    addHooks(game, (context) => {
      // Before the first render, so that the start screen is no step on the way.
      game.addController({ hostUpdate: () => game.hasUpdated || begin(context, isChosen) });
      this.#trail = new Trail(game, context);
      return waysOn(context);
    });
    return game;
  }

  /** An element takes one itself, and asks before that ends a game with someone else. */
  #isInvitation({ game, link }: Route): boolean {
    return game === this.#game?.localName && !!link?.has('join');
  }
}

/** Does what the address or a card asks for, beyond opening a mode. */
function begin({ host, game, store }: Context, isChosen: boolean): void {
  if (location.hash === gameFragment(host.localName, CONTINUE)) {
    const setup = attempt([], () => readSetup(game.definition, waitingGame(store)));
    if (setup) game.switchTo(setup);
  } else if (game.screen === 'start') {
    // A game under the player's own rules has its start screen's address.
    if (wasInGame() && game.inProgress && !game.setup.mode) game.switchTo(game.setup);
  } else if (isChosen && !game.inProgress && !game.localGame?.counts) {
    // A game in real time would wait for one more press. The day's one attempt still does.
    game.resume();
  }
}
