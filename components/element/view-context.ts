import type { GameTypes } from '../../games/core/rules.js';
import { firstAnswer } from '../model/keeping.js';
import type { Announcer } from '../platform/announcer.js';
import type { Sound } from '../platform/sound.js';
import { Remembered } from '../platform/storage/remembered.js';
import type { Visibility } from '../platform/visibility.js';
import { renderPlace, type FeatureContext, type Hooks } from './feature.js';
import { askToExit } from './questions.js';
import { confirmStart, renderStartMenu } from './start-menu.js';
import type { ViewContext } from './view.js';

interface Senses {
  readonly sound: Sound;
  readonly visibility: Visibility;
  readonly announcer: Announcer;
}

/** Narrows an element to what its game's view may know and do. */
export function viewContext<G extends GameTypes>(
  context: FeatureContext<G, string>,
  hooks: readonly Hooks<G>[],
  { sound, visibility, announcer }: Senses,
): ViewContext<G, string> {
  const { host, game, store, dialogs, locale, announce } = context;
  return {
    host,
    sound,
    announce,
    startMenu: {
      render: (startLabel) => renderStartMenu(context, hooks, startLabel),
      confirm: () => confirmStart(context, hooks),
      people: () => firstAnswer(hooks, (feature) => feature.people?.()) ?? game.setup.players,
    },
    t: locale.t,
    get session() {
      return game.session;
    },
    get screen() {
      return game.screen;
    },
    get replay() {
      return game.replay;
    },
    get reviewed() {
      return firstAnswer(hooks, (feature) => feature.reviewed?.());
    },
    get settings() {
      return game.page.settings;
    },
    get mode() {
      return game.localGame?.setup.mode;
    },
    get local() {
      return !!game.localGame;
    },
    get inProgress() {
      return game.inProgress;
    },
    get visible() {
      return visibility.visible;
    },
    get covered() {
      return dialogs.isOpen;
    },
    get running() {
      const { screen, session } = game;
      const underWay = screen === 'playing' || (screen === 'replay' && !session.outcome);
      return underWay && !dialogs.isOpen && visibility.visible;
    },
    get helpAllowed() {
      return game.helpAllowed;
    },
    get reducedMotion() {
      return matchMedia('(prefers-reduced-motion: reduce)').matches;
    },
    get isNewBest() {
      return !!game.localGame?.isNewBest;
    },
    get seconds() {
      return game.localGame?.seconds ?? 0;
    },
    get draft() {
      return game.localGame?.draft ?? game.session.draft;
    },
    renderOverBoard: () => renderPlace(hooks, 'board'),
    bestScore: () => firstAnswer(hooks, (feature) => feature.bestScore?.()),
    clearAnnouncements: () => announcer.clear(),
    markAssisted(): void {
      if (game.localGame?.helped) return;
      game.update((own) => (own.timeline.notes.assisted = own.helped = true));
    },
    addSeconds(seconds): void {
      // Too often to save each time, and the game is saved whenever its clock stops.
      if (game.localGame) game.localGame.seconds += seconds;
    },
    keepDraft(draft): void {
      game.update((own) => (own.draft = draft));
      game.session.keepDraft?.(draft);
    },
    setProperty: (name, value) => Reflect.set(host, name, value),
    remember: (name, read, initial) => new Remembered(host, store, name, read, initial),
    undo: () => game.helpAllowed && !!game.localGame?.session.undo(),
    pause: () => game.pause(),
    proceed: () => game.proceed(),
    takeOver: () => game.takeOver(),
    exit: () => askToExit(context, hooks),
    newGame: (options) =>
      context.askNewGame({ ...game.setup, options: { ...game.setup.options, ...options } }),
  };
}
