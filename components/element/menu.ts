import { html } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import { dispatch, SOUND_CHOSEN } from '../platform/events.js';
import type { GameView } from './view.js';
import { button, ICONS, type Action } from '../ui/buttons.js';
import { afterGameActions, openEnding } from './ending.js';
import { askNewGame, exitGame, pageGameAction } from './new-game.js';
import type { Parts } from './parts.js';
import { SettingsDialog } from '../features/settings/dialog.js';
import { openStatistics } from '../features/statistics/dialog.js';

/** All that the menu offers. The toolbar shows those that have a `bar`. */
export function menuActions<G extends GameTypes>(parts: Parts<G>, view: GameView<G>): Action[] {
  const { host, play, dialogs, sound, locale } = parts;
  const { t } = locale;
  const action = (key: keyof typeof ICONS, run: () => void, more?: Partial<Action>): Action => ({
    label: t(key),
    icon: ICONS[key],
    run,
    ...more,
  });
  const openHelp = (): void => dialogs.open(() => ({ title: t('help'), body: view.help() }));
  const openSettings = (): void => new SettingsDialog(parts, () => view.preferences?.()).open();
  const inFullScreen = !!host.shadowRoot?.fullscreenElement;
  const toggleFullScreen = (): void => {
    const frame = host.renderRoot.querySelector('.frame');
    // A refusal leaves the game as it was, which says enough.
    (inFullScreen ? document.exitFullscreen() : frame?.requestFullscreen())?.catch(() => undefined);
  };
  const toggleSound = (): void => {
    sound.on = !sound.on;
    sound.play([['sine', 660, 880, 0.15, 0.1]]);
    dispatch(host, SOUND_CHOSEN, sound.on);
    host.requestUpdate();
  };
  const playable = !play.settings.replay || !play.replay;
  const ended = !!play.session.outcome && !play.replay;
  const all = [
    ...((play.screen !== 'start' && view.actions?.()) || []).filter(
      ({ disabled }) => !(ended && disabled),
    ),
    ended && action('flag', () => openEnding(parts, view), { label: t('result'), bar: 'wide' }),
    ...(ended ? afterGameActions(parts, () => dialogs.close()) : []),
    playable && action('newGame', () => askNewGame(parts), { bar: 'always' }),
    pageGameAction(parts),
    ...(playable ? parts.online.actions() : []),
    action('help', openHelp, { bar: ended ? 'wide' : 'always' }),
    playable && action('settings', openSettings, { bar: 'wide' }),
    playable && action('results', () => openStatistics(parts), { label: t('statistics') }),
    action('sound', toggleSound, {
      icon: sound.on ? ICONS.sound : ICONS.muted,
      pressed: sound.on,
      bar: 'wide',
    }),
    document.fullscreenEnabled && action('fullScreen', toggleFullScreen, { pressed: inFullScreen }),
    action('exit', () => exitGame(parts)),
  ];
  return all.filter((item) => !!item);
}

/** A dialog of actions, which closes as one is chosen. `title` is the key of a text. */
export function openList<G extends GameTypes>(
  { dialogs, locale }: Parts<G>,
  title: string,
  actions: () => Action[],
): void {
  const item = (action: Action): unknown =>
    button({
      ...action,
      run: () => {
        dialogs.close();
        action.run();
      },
    });
  dialogs.open(() => ({
    title: locale.t(title),
    body: html`<div class="list">${actions().map(item)}</div>`,
  }));
}
