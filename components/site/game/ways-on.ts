/** Where a game on its own page leads: home, to the next daily challenge, and to the stage maker. */
import type { GameTypes } from '../../../games/core/rules.js';
import type { EndingCard, FeatureContext, Hooks } from '../../element/index.js';
import { datedGame } from '../../model/index.js';
import { loadElement, preferencesAction, STAGE_MAKER } from '../../tools/site-page/index.js';
import type { Action } from '../../ui/index.js';
import type { GameArcade } from '../arcade/game-arcade.js';
import { gameFragment, PAGES } from '../routes.js';
import { t } from '../texts.js';

export type Context = FeatureContext<GameTypes, string>;

const HOME_ICON = 'M4 20v-9l8-7 8 7v9h-5v-6H9v6z';

const linkTo = (fragment: string, label: string): Action => ({
  label,
  run: () => location.assign(fragment),
});

export function waysOn(context: Context): Hooks<GameTypes> {
  const { host, game } = context;
  const home = (): Action => linkTo('#play', t('allGames'));
  game.subscribe((news) => {
    if (news.type === 'event' && news.name === 'game-start' && isTodays(context))
      void fetchArcade();
  });
  return {
    home,
    menu: () => [
      preferencesAction(t),
      ...(game.screen === 'start'
        ? []
        : [{ ...home(), icon: HOME_ICON, under: 'fullScreen' } as const]),
    ],
    choices: () =>
      host.localName === STAGE_MAKER.game
        ? [{ ...linkTo(STAGE_MAKER.fragment, t('build')), detail: t('build.detail') }]
        : [],
    ending: (card) => (isTodays(context) ? withNextChallenge(card, context) : card),
  };
}

function isTodays({ game: { definition, localGame, setup } }: Context): boolean {
  return !!localGame && localGame.session.seed === datedGame(definition, setup)?.seed;
}

/** It knows the other games. Without it, the ending leads to the home page. */
function fetchArcade(): Promise<void> {
  return loadElement(PAGES.play, `site/${PAGES.play}.js`).catch(() => undefined);
}

function withNextChallenge(card: EndingCard, { host, game }: Context): EndingCard {
  const arcade = customElements.get(PAGES.play) as typeof GameArcade | undefined;
  const next = arcade?.challengeAfter(host.localName);
  const action = next
    ? linkTo(gameFragment(next.tag, game.setup.mode), t('nextGame', { game: next.title }))
    : linkTo('#play', t('todaysResults'));
  return { ...card, next: { ...action, id: 'nextChallenge' } };
}
