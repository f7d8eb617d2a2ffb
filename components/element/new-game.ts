import { html } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import { percentOf } from '../features/assignment/grade.js';
import { setsGame, type Setup } from '../model/setup.js';
import { ICONS, type Action } from '../ui/buttons.js';
import type { Parts } from './parts.js';

/** Starts a new game, and asks first if one would be lost. `cancel` is what a no leads to. */
export function askNewGame<G extends GameTypes>(
  { play, dialogs, online, locale: { t } }: Parts<G>,
  setup: Setup = play.setup,
  cancel: () => void = () => dialogs.close(),
): void {
  const start = (): void => {
    dialogs.close();
    play.newGame(setup);
  };
  // It is only an offer, so an ending stays until the friend accepts.
  if (online.hasFriend() && dialogs.current?.ending) return play.newGame(setup);
  if (online.hasFriend() || !play.wouldLoseGame(setup)) return start();
  const { grade, localGame } = play;
  const cost = grade !== null ? 'giveUp' : localGame?.counts ? 'discardDaily' : 'discardDetail';
  dialogs.open(() => ({
    title: t('discard'),
    body: html`<p>${t(cost, { percent: percentOf(grade ?? 0) })}</p>`,
    buttons: [
      { label: t('newGame'), run: start },
      { label: t('cancel'), run: cancel },
    ],
    dismiss: cancel,
  }));
}

/** The way back to the game that the page has set, for a player who has chosen another. */
export function pageGameAction<G extends GameTypes>({
  play,
  locale,
}: Parts<G>): Action | undefined {
  // An entry of a collection on such a page is a part of the page's game.
  if (play.isPageGame || !play.localGame || play.setup.mode || !setsGame(play.page.setup))
    return undefined;
  return {
    label: locale.t('pageGame'),
    icon: ICONS.back,
    run: () => play.switchTo(play.page.setup),
  };
}

export function exitGame<G extends GameTypes>({ play, dialogs, online }: Parts<G>): void {
  online.askToExit(() => {
    dialogs.close();
    play.exit();
  });
}
