import type { ReactiveElement } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import { Controller } from '../model/controller.js';
import { firstAnswer } from '../model/keeping.js';
import type { Page } from '../model/page.js';
import { Announcer } from '../platform/announcer.js';
import type { PageErrors } from '../platform/errors.js';
import { dispatch } from '../platform/events.js';
import { placeOf } from '../platform/links.js';
import { PressGuard } from '../platform/press-guard.js';
import { Sound } from '../platform/sound.js';
import { Store } from '../platform/storage/store.js';
import type { Locale } from '../platform/texts/locale.js';
import { Visibility } from '../platform/visibility.js';
import { Dialogs } from '../ui/dialogs.js';
import { Autosave } from './autosave.js';
import { Dock } from './dock.js';
import { openEnding } from './ending.js';
import type { ElementDefinition, FeatureContext, Hooks } from './feature.js';
import { FOCUS, Frame } from './frame.js';
import { Pacer } from './pacer.js';
import { askNewGame } from './questions.js';
import { storageFor } from './saving.js';
import { viewContext } from './view-context.js';
import type { GameView } from './view.js';

/** All that an element needs to show a game, and the one place where that is joined. */
export class Stage<G extends GameTypes> {
  readonly game: Controller<G>;
  readonly view: GameView<G>;
  readonly pacer: Pacer<G>;
  readonly frame: Frame<G>;
  readonly #sound: Sound;
  /** What the page last said of sound. The player may have chosen otherwise since. */
  #pageSound = false;

  constructor(
    host: ReactiveElement,
    definition: ElementDefinition<G>,
    locale: Locale,
    errors: PageErrors,
  ) {
    const hooks: Hooks<G>[] = [];
    const store = new Store(definition.rules.id);
    const place = (): string => placeOf(host);
    const game = new Controller(definition, storageFor(definition, store, place, hooks));
    const dialogs = new Dialogs(host, FOCUS);
    const announcer = new Announcer(host);
    const visibility = new Visibility(host);
    const sound = new Sound(host);
    const context: FeatureContext<G, string, GameView<G>> = {
      host,
      game,
      store,
      dialogs,
      locale,
      view: () => this.view,
      askNewGame: (setup) => askNewGame(context, hooks, setup),
      offerToWatch: (record) => firstAnswer(hooks, (feature) => feature.watch?.(record)),
      announce: (text) => announcer.say(text),
    };
    hooks.push(...definition.features.flatMap((feature) => feature.join?.(context) ?? []));
    const forView = viewContext(context, hooks, { sound, visibility, announcer });
    const isRunning = (): boolean => forView.running;
    this.game = game;
    this.#sound = sound;
    this.view = definition.createView(forView);
    this.frame = new Frame(context, hooks, sound, errors);
    this.pacer = new Pacer(host, game, {
      isRunning,
      pace: () => this.view.pace(),
      showEnding: () => game.screen === 'ended' && !dialogs.isOpen && openEnding(context, hooks),
    });
    new PressGuard(host);
    new Autosave(host, game, isRunning);
    new Dock(host);

    game.subscribe((news) => {
      if (news.type !== 'change' || !news.isQuiet) host.requestUpdate();
      if (news.type === 'event') dispatch(host, news.name, news.detail);
      if (news.type === 'fault') errors.report(news.error);
      if (news.type !== 'change') return;
      const { change } = news;
      if (change.type === 'start' || (change.type === 'jump' && !change.arrived)) dialogs.close();
      this.view.changed(change);
      this.pacer.changed(change);
    });
  }

  /** With `anew`, whatever has changed comes as one new game. */
  apply(page: Page, anew: boolean): void {
    if (page.settings.sound !== this.#pageSound)
      this.#sound.on = this.#pageSound = page.settings.sound;
    this.game.apply(page, anew);
  }
}
