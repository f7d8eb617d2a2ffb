import type { ReactiveElement } from 'lit';
import { badOption } from '../../games/core/errors.js';
import { openRecord } from '../../games/core/open-record.js';
import type { GameTypes } from '../../games/core/rules.js';
import type { Definition } from './definition.js';
import { attempt, type PageError, type PageErrors } from '../platform/errors.js';
import { GameEvents } from '../platform/events.js';
import { changesBetween, type PageOptions } from '../element/read-page.js';
import type { Progress } from '../features/collection/awards.js';
import { SavedGames } from './saved-games.js';
import { Store } from '../platform/storage/store.js';
import type { Homework } from '../features/assignment/homework.js';
import { gradeOf } from '../features/assignment/attempt-grade.js';
import { hasBegun, type LocalGame } from './local-game.js';
import { LocalGames } from './local-games.js';
import { MENU } from './modes.js';
import { Screens, type Screen } from './screens.js';
import type { PageBot } from './sessions/local-session.js';
import { ReplaySession } from './sessions/replay-session.js';
import type { Change, Session } from './sessions/session.js';
import type { Setup } from './setup.js';

export interface PlayParts<G extends GameTypes> {
  readonly host: ReactiveElement;
  readonly definition: Definition<G>;
  readonly store: Store;
  readonly progress: Progress<G>;
  readonly homework: Homework;
  readonly errors: PageErrors;
  /** Called on every change of the session that is on, before the page hears of it. */
  changed(change: Change<G>): void;
}

/** Which game is on, and on which screen. It keeps it saved, and tells the page what happens. */
export class Play<G extends GameTypes> {
  readonly #parts: PlayParts<G>;
  readonly #screens: Screens<G>;
  readonly #events: GameEvents<G>;
  // These three are set by the first `apply`, which comes before anything reads them.
  #page!: PageOptions;
  #games!: LocalGames<G>;
  #session!: Session<G>;
  #remote: Session<G> | undefined;
  #bot: PageBot<G> | undefined;

  constructor(parts: PlayParts<G>) {
    this.#parts = parts;
    this.#screens = new Screens(!!parts.definition.secretViews);
    this.#events = new GameEvents(parts.host);
  }

  get session(): Session<G> {
    return this.#session;
  }

  get screen(): Screen<G>['name'] {
    return this.#screens.current.name;
  }

  get replay(): ReplaySession<G> | undefined {
    return this.#screens.current.replay;
  }

  get settings(): PageOptions['settings'] {
    return this.#page.settings;
  }

  get page(): PageOptions {
    return this.#page;
  }

  get setup(): Setup {
    return this.#games.current.setup;
  }

  get isPageGame(): boolean {
    return this.#games.isPageGame;
  }

  /** What else is kept for this page. */
  get kept(): Pick<LocalGames<G>, 'attemptNumber' | 'waitingSetup'> {
    return this.#games;
  }

  /** This device's own game, if that is what is on. */
  get localGame(): LocalGame<G> | undefined {
    const { current } = this.#games;
    return current.session === this.#session ? current : undefined;
  }

  /** Of the game that is on, as it stands. `null` unless it is an attempt at the page's task. */
  get grade(): number | null {
    const game = this.localGame;
    return game ? gradeOf(this.#parts.definition, this.#page, game) : null;
  }

  /** Whether a person has an unfinished game, be it behind a replay. */
  get inProgress(): boolean {
    const { begun, outcome, people } = this.#game;
    return begun && !outcome && people.length > 0;
  }

  /** Hints and undo are for this device's own games, and not for a daily attempt that counts. */
  get helpAllowed(): boolean {
    return this.settings.hints && this.localGame?.counts === false;
  }

  get bot(): PageBot<G> | undefined {
    return this.#bot;
  }

  set bot(bot: PageBot<G> | undefined) {
    if (bot === this.#bot) return;
    this.#bot = bot;
    this.#parts.host.requestUpdate();
    if (!this.#games) return;
    this.#games.current.session.standIn(0, bot);
    this.#screens.follow(this.#game);
    if (bot) this.#screens.begin(this.#game);
  }

  /** Acts on all that the page has changed, as one change. With `anew`, that is one new game. */
  apply(page: PageOptions, anew = false): void {
    const { store, errors } = this.#parts;
    const changed = changesBetween(this.#page, page);
    const { settings, linkedReplay } = page;
    const record = linkedReplay ?? settings.replay;
    const wasUnderWay = this.screen !== 'start' && this.screen !== 'diagram';
    if (changed.game || changed.mode) this.#games?.save();
    this.#page = page;
    store.enabled = settings.storage && !settings.replay;
    if (changed.game) this.#openGames();
    if ((changed.game || changed.mode) && this.#games.openMode(page.mode)) this.#remote = undefined;

    if (page.diagram) this.#showDiagram();
    else if (anew) this.newGame();
    else if (record && (changed.game || changed.record)) {
      this.watch(record, linkedReplay ? 0 : this.#openingStep);
    } else if (!record && (changed.game || changed.record || changed.mode)) {
      if (page.mode === MENU && !this.#bot) this.#showStart();
      else this.#showGame(wasUnderWay && !page.mode && !this.inProgress);
    } else if (this.replay && changed.step) {
      errors.clear();
      this.seek(this.#openingStep);
    }
    this.replay?.stopAt(page.commentary?.comments.map(({ step }) => step) ?? []);
    errors.setOptionErrors(page.errors);
  }

  /** Whether a new game under this setup would throw away a person's unfinished one. */
  wouldLoseGame(setup: Setup): boolean {
    if (this.#remote) return this.inProgress;
    return (this.inProgress && !this.#games.outlasts(setup)) || this.#games.waitsUnder(setup);
  }

  newGame(setup: Setup = this.setup): void {
    if (this.#remote?.restart) {
      this.proceed();
      return this.#remote.restart();
    }
    this.#games.replace(setup);
    this.#showGame(!this.inProgress);
  }

  /** Turns to the game that waits under a setup, or to a new one. The present one stays saved. */
  switchTo(setup: Setup): void {
    this.#games.save();
    this.#games.open(setup);
    this.#showGame(!this.inProgress);
  }

  /** Shows an online game in place of the local one, or with `undefined` ends that. */
  playRemote(session: Session<G> | undefined): void {
    this.#games.save();
    const exited = !session && this.screen === 'start';
    this.#remote = session;
    if (exited) this.#showStart();
    else this.#showGame(!!session);
  }

  /** Shows a record over the game, which waits. */
  watch(record: string, step = 0): void {
    const errors: PageError[] = [];
    const timeline = attempt(errors, () => openRecord([this.#parts.definition.rules], record));
    if (!timeline) return this.#abandonReplay(errors[0]);
    this.#screens.watch(new ReplaySession(timeline));
    this.#turnToSession();
    this.seek(step);
  }

  stopWatching(): void {
    this.#showGame(false);
  }

  /** Takes the replay to a step. `Infinity` is its end. */
  seek(step: number): void {
    const { replay } = this;
    if (!replay) return;
    if (step > replay.steps && step < Infinity) {
      const allowed = `at most ${replay.steps}, the length of this record`;
      this.#parts.errors.report(badOption('at', step, allowed));
    }
    replay.goTo(step);
    this.seekSlice();
  }

  /** Goes on for a moment with a long record. */
  seekSlice(): void {
    const errors: PageError[] = [];
    attempt(errors, () => this.#session.seekSlice());
    if (errors.length > 0) this.#abandonReplay(errors[0]);
    this.#parts.host.requestUpdate();
  }

  /** Leaves the start or pause screen. */
  proceed(): void {
    this.#screens.proceed(this.#game);
    this.#showScreen();
  }

  /** For a move from the page: it starts a game that waits to be started, but lifts no pause. */
  begin(): void {
    if (!this.#screens.waiting) return;
    this.#screens.begin(this.#game);
    this.#showScreen();
  }

  resume(): void {
    this.#screens.resume(this.#game);
    this.#showScreen();
  }

  pause(): void {
    this.#screens.pause();
    this.#parts.host.requestUpdate();
  }

  takeOver(): void {
    this.#screens.takeOver(this.#game);
    this.#parts.host.requestUpdate();
  }

  exit(): void {
    this.#screens.exit();
    this.#parts.host.requestUpdate();
    this.#events.exit();
  }

  /** Tells the page of a game that is under way, if it has not heard of it yet. */
  announceStart(): void {
    if (!this.#screens.waiting && !this.replay && !this.#page.diagram)
      this.#events.start(this.#session);
  }

  /** Changes what is saved with this device's game. */
  update(change: (game: LocalGame<G>) => void): void {
    const game = this.localGame;
    if (!game) return;
    change(game);
    if (!this.#games.save()) this.catchUp();
  }

  save(): void {
    this.#games?.save();
  }

  /** Takes up what was played elsewhere. An ending stays up, unless the player is another now. */
  catchUp(isAnothers = false): void {
    if (!this.#games || !(isAnothers || (this.localGame && !this.#session.outcome))) return;
    if (this.#games.catchUp()) this.#showGame(false);
  }

  /** The game that is on, or that waits behind a replay. */
  get #game(): Session<G> {
    return this.#remote ?? this.#games.current.session;
  }

  /** A replay without controls shows the end of its record unless told otherwise. */
  get #openingStep(): number {
    return this.settings.at ?? (this.settings.toolbar ? 0 : Infinity);
  }

  #openGames(): void {
    const { host, definition, store, progress, homework, errors } = this.#parts;
    const page = this.#page;
    const { demo } = page.settings;
    // A demo must not touch a person's saved game, so it gets a store that is off.
    const saved = new SavedGames(demo ? new Store('demo') : store, definition, host, page);
    this.#remote = undefined;
    homework.open(page.task, store.enabled);
    this.#games = new LocalGames(
      definition,
      page,
      saved,
      homework,
      demo ? undefined : progress,
      (message) => errors.report({ code: 'bot-failed', message }),
    );
  }

  #showScreen(): void {
    this.announceStart();
    this.#parts.host.requestUpdate();
  }

  #showStart(): void {
    this.#screens.wait(false);
    this.#turnToSession();
  }

  #showDiagram(): void {
    this.#screens.showDiagram();
    this.#turnToSession();
  }

  /** `ready` if the player has just asked to play, so that even a real-time game need not wait. */
  #showGame(ready: boolean): void {
    const { current } = this.#games;
    if (this.#bot) current.session.standIn(0, this.#bot);
    const game = this.#game;
    const begun = this.#remote ? game.begun : hasBegun(current);
    const unattended = !!this.#bot || !!this.settings.demo || !!game.outcome;
    // A mode's game has something to show, or to hide, from the start: a fleet is already laid out.
    const isSetOut = begun || !!current.setup.mode;
    if (this.#parts.definition.pacing.waitsForPlayer && !ready && !unattended) {
      this.#screens.wait(isSetOut);
    } else this.#screens.play(game, isSetOut);
    this.#turnToSession();
    if (game.seeking) this.seekSlice();
    this.announceStart();
  }

  #abandonReplay(error: PageError): void {
    // A saved game with an illegal move cannot go on either.
    if (this.localGame?.session.seeking) this.#games.replace(this.setup);
    this.#showGame(false);
    this.#parts.errors.report(error);
  }

  #turnToSession(): void {
    const session = this.replay ?? this.#game;
    this.#session?.subscribe(undefined);
    this.#session = session;
    session.subscribe((change) => this.#changed(change));
    this.#parts.errors.clear();
    this.#parts.host.requestUpdate();
    this.#parts.changed({ type: 'start' });
  }

  #changed(change: Change<G>): void {
    const { host, definition } = this.#parts;
    const { showsEachMove, movesPerSave } = definition.pacing;
    const session = this.#session;
    const { outcome, position } = session;
    const game = this.localGame;
    if (game && change.type === 'move') {
      game.draft = undefined;
      game.helped ||= !!this.#bot;
    }
    const saves = !!game && (!!outcome || position % movesPerSave === 0 || this.#games.isDue);
    if (saves && !this.#games.save()) {
      this.#games.catchUp();
      return this.#showGame(false);
    }
    if (game && outcome) this.#games.keepResult();
    const grade = outcome && this.grade;
    this.#screens.follow(this.#game);
    this.#parts.changed(change);
    if (showsEachMove || saves || outcome) host.requestUpdate();
    if (this.replay || change.type !== 'move') return;
    this.#events.moved(session, showsEachMove ? change : undefined, grade);
  }
}
