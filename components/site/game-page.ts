/** The element on a game's own page. It reads its mode, or a link, from the address by itself. */
import type { GameTypes } from '../../games/core/rules.js';
import type { GameElement } from '../element/index.js';
import { MODE_CHANGED, OWN_PAGE } from '../platform/index.js';
import { createGame, followSoundChoice, STAGE_MAKER } from '../tools/site-page/index.js';
import { currentRoute, gameFragment } from './routes.js';
import { offerStageMaker } from './stage-entrance.js';

export type Game = GameElement<GameTypes>;

/** It has no `id` and no rules of the page's, since those would change the key of its saved games. */
export function createPageGame(tag: string): Game {
  const game = createGame(tag, Object.entries({ mode: 'menu', [OWN_PAGE]: '' })) as Game;
  if (tag === STAGE_MAKER.game) offerStageMaker(game);
  followSoundChoice(game);
  keepAddressInStep(game);
  return game;
}

/** Starts a game that would wait for one more press. One that was left half played stays paused. */
export function startAtOnce(game: Game): void {
  const { tick = 0 } = game.view as { tick?: number };
  if (tick === 0 && game.modeName) game.resume();
}

function keepAddressInStep(game: Game): void {
  const tag = game.localName;
  const showMode = (): void => {
    // Back changes the address a moment before the site hears of it, and removes the game.
    if (history.state !== tag || currentRoute().link) return;
    history.replaceState(tag, '', gameFragment(tag, game.modeName));
  };
  game.addEventListener(MODE_CHANGED, showMode);
  game.addController({
    // The element takes a used invitation out of the address, which leaves it the arcade's.
    hostUpdated: () => location.hash || showMode(),
  });
}
