import type { GameTypes } from '../../games/core/rules.js';
import { setsGame } from '../model/setup.js';
import { dispatch, SOUND_CHOSEN } from '../platform/events.js';
import type { Sound } from '../platform/sound.js';
import { ICONS, type Action } from '../ui/buttons.js';
import { afterGameActions, openEnding } from './ending.js';
import type { ElementContext, FeatureContext, Hooks } from './feature.js';
import { askToExit } from './questions.js';
import type { ElementKey } from './texts.js';

/** All that the menu offers. The toolbar shows those that have a `bar`. */
export function menuActions<G extends GameTypes>(
  context: ElementContext<G>,
  hooks: readonly Hooks<G>[],
  sound: Sound,
): Action[] {
  const { host, game, dialogs, locale } = context;
  const { t } = locale;
  const view = context.view();
  const action = (
    key: keyof typeof ICONS & ElementKey,
    run: () => void,
    more?: Partial<Action>,
  ): Action => ({
    label: t(key),
    icon: ICONS[key],
    run,
    ...more,
  });
  const openHelp = (): void => dialogs.open(() => ({ title: t('help'), body: view.help() }));
  const inFullScreen = !!host.shadowRoot?.fullscreenElement;
  const toggleFullScreen = (): void => {
    const frame = host.renderRoot.firstElementChild;
    // A refusal leaves the game as it was, which says enough.
    (inFullScreen ? document.exitFullscreen() : frame?.requestFullscreen())?.catch(() => undefined);
  };
  const toggleSound = (): void => {
    sound.on = !sound.on;
    sound.play([['sine', 660, 880, 0.15, 0.1]]);
    dispatch(host, SOUND_CHOSEN, sound.on);
    host.requestUpdate();
  };
  const playable = !game.page.isReplayOnly || !game.replay;
  const ended = !!game.session.outcome && !game.replay;
  const added = playable ? hooks.flatMap((feature) => feature.menu?.() ?? []) : [];
  const all = [
    ...((game.screen !== 'start' && view.actions?.()) || []).filter(
      ({ disabled }) => !(ended && disabled),
    ),
    ended && {
      label: t('result'),
      icon: ICONS.flag,
      run: () => openEnding(context, hooks),
      bar: 'wide' as const,
    },
    ...(ended ? afterGameActions(hooks, () => dialogs.close()) : []),
    playable && action('newGame', () => context.askNewGame(), { bar: 'always' }),
    pageGameAction(context),
    ...added.filter(({ under }) => under === 'newGame'),
    action('help', openHelp, { bar: ended ? 'wide' : 'always' }),
    ...added.filter(({ under }) => under === 'help'),
    action('sound', toggleSound, {
      icon: sound.on ? ICONS.sound : ICONS.muted,
      pressed: sound.on,
      bar: 'wide',
    }),
    document.fullscreenEnabled && action('fullScreen', toggleFullScreen, { pressed: inFullScreen }),
    action('exit', () => askToExit(context, hooks)),
  ];
  return all.filter((item) => !!item);
}

/** The way back to the game that the page has set, for a player who has chosen another. */
export function pageGameAction<G extends GameTypes>({
  game,
  locale,
}: FeatureContext<G>): Action | undefined {
  const { page } = game;
  if (game.isPageGame || !game.localGame || !setsGame(page.setup)) return undefined;
  return {
    label: locale.t('pageGame'),
    icon: ICONS.back,
    run: () => game.switchTo(page.setup),
  };
}
