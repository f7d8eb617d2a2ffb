import type { GameTypes } from '../../games/core/rules.js';
import { Remembered } from '../platform/storage/remembered.js';
import type { ViewContext } from './view.js';
import { renderReplayMarks } from '../features/replay/comments.js';
import { askNewGame, exitGame } from './new-game.js';
import { isRunning, type Parts } from './parts.js';
import type { StartMenu } from './start-menu.js';

/** Narrows an element's parts to what its game's view may know and do. */
export function viewContext<G extends GameTypes>(
  parts: Parts<G>,
  startMenu: StartMenu<G>,
): ViewContext<G, string> {
  const { host, play, input, store, progress, locale, dialogs, announcer, sound, visibility } =
    parts;
  return {
    host,
    sound,
    startMenu,
    t: locale.t,
    get session() {
      return play.session;
    },
    get screen() {
      return play.screen;
    },
    get replay() {
      return play.replay;
    },
    get settings() {
      return play.settings;
    },
    get mode() {
      return play.localGame?.setup.mode;
    },
    get entry() {
      return play.localGame?.setup.entry;
    },
    get local() {
      return !!play.localGame;
    },
    get inProgress() {
      return play.inProgress;
    },
    get visible() {
      return visibility.visible;
    },
    get covered() {
      return dialogs.isOpen;
    },
    get running() {
      return isRunning(parts);
    },
    get helpAllowed() {
      return play.helpAllowed;
    },
    get reducedMotion() {
      return matchMedia('(prefers-reduced-motion: reduce)').matches;
    },
    get isNewBest() {
      return !!play.localGame?.isNewBest;
    },
    get seconds() {
      return play.localGame?.seconds ?? 0;
    },
    get draft() {
      return play.localGame?.draft ?? play.session.draft;
    },
    renderMarks: () => renderReplayMarks(parts),
    bestScore(): number | undefined {
      // The browser's results may be a whole class's.
      if (play.page.task) return Math.abs(parts.homework.work.counted?.merit ?? 0);
      return progress.results.best(play.session, play.localGame?.id);
    },
    announce: (text) => announcer.say(text),
    clearAnnouncements: () => announcer.clear(),
    markAssisted(): void {
      if (play.localGame?.helped) return;
      play.update((game) => (game.timeline.notes.assisted = game.helped = true));
    },
    addSeconds(seconds): void {
      // Too often to save each time, and the game is saved whenever its clock stops.
      if (play.localGame) play.localGame.seconds += seconds;
    },
    keepDraft(draft): void {
      play.update((game) => (game.draft = draft));
      play.session.keepDraft?.(draft);
    },
    setProperty: (name, value) => input.set(name, value),
    remember: (name, read, initial) => new Remembered(host, store, name, read, initial),
    undo: () => play.helpAllowed && !!play.localGame?.session.undo(),
    pause: () => play.pause(),
    proceed: () => play.proceed(),
    takeOver: () => play.takeOver(),
    exit: () => exitGame(parts),
    newGame: (options) =>
      askNewGame(parts, { ...play.setup, options: { ...play.setup.options, ...options } }),
  };
}
