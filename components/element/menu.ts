/** What the toolbar and the menu offer. An action has one place on a screen. */
import type { GameTypes } from '../../games/core/rules.js';
import { setsGame } from '../model/setup.js';
import { dispatch, SOUND_CHOSEN } from '../platform/events.js';
import type { Sound } from '../platform/sound.js';
import { openList } from '../ui/action-list.js';
import { ICONS, type Action } from '../ui/buttons.js';
import { openEnding } from './ending.js';
import type { ElementContext, FeatureContext, Hooks, MenuAction } from './feature.js';
import { askToExit, titleExits } from './questions.js';
import type { ElementKey } from './texts.js';

/** With the title, that makes four buttons beside the menu. */
const TOOLBAR_ROOM = 3;
const LEARNERS_ICON = 'M2 9l10-5 10 5-10 5zm4 3v5q6 4 12 0v-5';

/** An ending that is up is the result, and has New game. */
export function placedActions<G extends GameTypes>(
  context: ElementContext<G>,
  hooks: readonly Hooks<G>[],
  sound: Sound,
  isEndingUp = false,
): { toolbar: Action[]; menu: Action[] } {
  const { dialogs, locale } = context;
  const all = allActions(context, hooks, sound, isEndingUp);
  const toolbar = all.filter(({ place }) => place === 'toolbar').slice(0, TOOLBAR_ROOM);
  const forLearners = all.filter(({ place }) => place === 'learners');
  const title = (): string => locale.t('learners');
  const run = (): void => openList(dialogs, title, () => forLearners);
  const learners = forLearners.length > 0 ? [{ label: title(), icon: LEARNERS_ICON, run }] : [];
  const others = all.filter((action) => ![...toolbar, ...forLearners].includes(action));
  return { toolbar, menu: [...others, ...learners] };
}

function allActions<G extends GameTypes>(
  context: ElementContext<G>,
  hooks: readonly Hooks<G>[],
  sound: Sound,
  isEndingUp: boolean,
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
  const atStart = game.screen === 'start';
  const ended = !!game.session.outcome && !game.replay && !atStart;
  const added = playable ? hooks.flatMap((feature) => feature.menu?.() ?? []) : [];
  const addedUnder = (name: MenuAction['under']): Action[] =>
    added.filter(({ under }) => under === name);
  const onToolbar = { place: 'toolbar' } as const;
  const all = [
    ended &&
      !isEndingUp && {
        label: t('result'),
        icon: ICONS.flag,
        run: () => openEnding(context, hooks),
        ...onToolbar,
      },
    ...((!atStart && view.actions?.()) || []).filter(({ disabled }) => !(ended && disabled)),
    playable && !atStart && !isEndingUp && action('newGame', () => context.askNewGame(), onToolbar),
    pageGameAction(context),
    ...addedUnder('newGame'),
    action('help', openHelp, onToolbar),
    ...addedUnder('help'),
    action('sound', toggleSound, {
      icon: sound.on ? ICONS.sound : ICONS.muted,
      pressed: sound.on,
    }),
    document.fullscreenEnabled && action('fullScreen', toggleFullScreen, { pressed: inFullScreen }),
    ...addedUnder('fullScreen'),
    !atStart && !titleExits(game) && action('exit', () => askToExit(context, hooks)),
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
