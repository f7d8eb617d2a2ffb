/** The two ways out of a game, which ask first where leaving costs something. */
import { html } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import type { Controller } from '../model/controller.js';
import { firstAnswer } from '../model/keeping.js';
import type { FeatureContext, Hooks } from './feature.js';

export function askNewGame<G extends GameTypes>(
  { game, dialogs, locale: { t } }: FeatureContext<G>,
  hooks: readonly Hooks<G>[],
  setup = game.setup,
): void {
  const start = (): void => {
    dialogs.close();
    game.newGame(setup);
  };
  // It is only an offer, so an ending stays until the friend accepts.
  if (game.hasFriend && dialogs.current?.ending) return game.newGame(setup);
  const cost = (): string | undefined => firstAnswer(hooks, (feature) => feature.cost?.());
  if (game.hasFriend || !game.inProgress || !cost()) return start();
  dialogs.open(() => ({
    title: t('discard'),
    body: html`<p>${cost()}</p>`,
    buttons: [
      { label: t('newGame'), run: start },
      { label: t('cancel'), run: () => dialogs.close() },
    ],
  }));
}

/** Whether the toolbar's title is Exit. Not in a game with someone else, which a slip would end. */
export function titleExits<G extends GameTypes>({
  localGame,
  page,
  screen,
}: Controller<G>): boolean {
  return !!localGame && page.settings.toolbar && screen !== 'start';
}

/** To the start screen, unless `exit` leads elsewhere. */
export function askToExit<G extends GameTypes>(
  { game, dialogs }: FeatureContext<G>,
  hooks: readonly Hooks<G>[],
  exit = (): void => {
    dialogs.close();
    game.exit();
  },
): void {
  const asking = hooks.find((feature) => feature.askToExit);
  if (asking) asking.askToExit?.(exit);
  else exit();
}
