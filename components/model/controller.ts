import { attempt, badOption, type GameError } from '../../games/core/errors.js';
import { openRecord } from '../../games/core/open-record.js';
import type { GameTypes } from '../../games/core/rules.js';
import type { Definition } from './definition.js';
import type { GameStorage } from './keeping.js';
import { hasBegun, type LocalGame, type SavedGame } from './local-game.js';
import { LocalGames } from './local-games.js';
import { MENU } from './modes.js';
import { eventsOf, type News } from './news.js';
import { changesBetween, openingStep, type Page } from './page.js';
import { Screens, type Screen } from './screens.js';
import type { PageBot } from './sessions/local-session.js';
import { ReplaySession } from './sessions/replay-session.js';
import type { Change, Session } from './sessions/session.js';
import type { Setup } from './setup.js';

/**
 * Which game is on, and on which screen. It keeps it saved, and tells its listener what happens.
 * It needs no DOM.
 */
export class Controller<G extends GameTypes> {
  readonly definition: Definition<G>;
  readonly #storage: GameStorage<G>;
  readonly #screens: Screens<G>;
  readonly #listeners: ((news: News<G>) => void)[] = [];
  // These three are set by the first `apply`, which comes before anything reads them.
  #page!: Page;
  #games!: LocalGames<G>;
  #session!: Session<G>;
  #remote: Session<G> | undefined;
  #bot: PageBot<G> | undefined;
  /** The page hears once of each session's start, however often it is paused. */
  #announced: Session<G> | undefined;

  constructor(definition: Definition<G>, storage: GameStorage<G>) {
    this.definition = definition;
    this.#storage = storage;
    this.#screens = new Screens(!!definition.secretViews);
  }

  subscribe(listener: (news: News<G>) => void): void {
    this.#listeners.push(listener);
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

  get page(): Page {
    return this.#page;
  }

  get setup(): Setup {
    return this.#games.current.setup;
  }

  get isPageGame(): boolean {
    return this.#games.isPageGame;
  }

  /** Who is playing, where several people share a browser's storage. */
  get pupil(): string | undefined {
    return this.#games.current.pupil;
  }

  /** This device's own game, if that is what is on. */
  get localGame(): LocalGame<G> | undefined {
    const { current } = this.#games;
    return current.session === this.#session ? current : undefined;
  }

  /** Whether there is an online game, be it behind a replay. */
  get hasRemote(): boolean {
    return !!this.#remote;
  }

  /** Whether an online game is on, and no replay covers it. */
  get isOnline(): boolean {
    return this.#session === this.#remote;
  }

  /** Of the game that is on, as it stands. `null` unless it is an attempt at the page's task. */
  get grade(): number | null {
    return this.localGame ? this.#games.grade : null;
  }

  /** Whether a person has an unfinished game, be it behind a replay. */
  get inProgress(): boolean {
    const { begun, outcome, people } = this.#game;
    return begun && !outcome && people.length > 0;
  }

  /** Hints and undo are for this device's own games, and not for the one attempt that counts. */
  get helpAllowed(): boolean {
    return this.#page.settings.hints && !!this.localGame && !this.localGame.counts;
  }

  /** Whether a new game would only be offered to someone. */
  get hasFriend(): boolean {
    return !!this.#remote?.hasFriend;
  }

  /** It plays player 0, in this game and those to come. */
  setBot(bot: PageBot<G> | undefined): void {
    if (bot === this.#bot) return;
    this.#bot = bot;
    this.#tell({ type: 'screen' });
    if (!this.#games) return;
    this.#games.current.session.standIn(0, bot);
    this.#screens.follow(this.#game);
    if (bot) this.#screens.begin(this.#game);
  }

  /** Acts on all that the page has changed, as one change. With `anew`, that is one new game. */
  apply(page: Page, anew = false): void {
    const changed = changesBetween(this.#page, page);
    const { record } = page;
    const wasUnderWay = this.screen !== 'start' && this.screen !== 'still';
    if (changed.game || changed.mode) this.#games?.save();
    this.#page = page;
    this.#storage.follow(page);
    if (changed.game) this.#openGames();
    if ((changed.game || changed.mode) && this.#games.openMode(page.mode)) this.#remote = undefined;

    if (page.still) this.#showStill();
    else if (anew) this.newGame();
    else if (record && (changed.game || changed.record)) this.watch(record, openingStep(page));
    else if (!record && (changed.game || changed.record || changed.mode)) {
      if (page.mode === MENU && !this.#bot) this.#showStart();
      else this.#showGame(wasUnderWay && !page.mode && !this.inProgress);
    } else if (this.replay && changed.step) {
      this.#tell({ type: 'fault', error: undefined });
      this.seek(openingStep(page));
    }
    this.replay?.stopAt(page.stops ?? []);
  }

  newGame(setup: Setup = this.setup): void {
    if (this.#remote?.restart) {
      this.proceed();
      return this.#remote.restart();
    }
    this.#games.replace(setup);
    this.#showGame(!this.inProgress);
  }

  /** Whether an unfinished game is saved under a setup. */
  isWaiting(setup: Setup): boolean {
    return this.#games.isWaiting(setup);
  }

  /** Turns to the game that waits under a setup, or to a new one. `seed` picks another day's. */
  switchTo(setup: Setup, seed?: string): void {
    this.#games.save();
    this.#games.open(setup, seed);
    this.#showGame(!this.inProgress);
  }

  /** Turns to a game that was kept elsewhere. */
  takeUp(setup: Setup, game: SavedGame<G>): void {
    this.#games.save();
    this.#games.takeUp(setup, game);
    this.#showGame(false);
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
    const errors: GameError[] = [];
    const timeline = attempt(errors, () => openRecord([this.definition.rules], record));
    if (!timeline) return this.#abandonReplay(errors[0]);
    this.#screens.watch(new ReplaySession(timeline));
    this.#turnToSession();
    this.seek(step);
  }

  playBack(record: string): void {
    this.watch(record);
    this.replay?.togglePlaying();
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
      this.#tell({ type: 'fault', error: badOption('at', step, allowed) });
    }
    replay.goTo(step);
    this.seekSlice();
  }

  /** Goes on for a moment with a long record. */
  seekSlice(): void {
    const errors: GameError[] = [];
    attempt(errors, () => this.#session.seekSlice());
    if (errors.length > 0) this.#abandonReplay(errors[0]);
    this.#tell({ type: 'screen' });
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
    this.#tell({ type: 'screen' });
  }

  takeOver(): void {
    this.#screens.takeOver(this.#game);
    this.#tell({ type: 'screen' });
  }

  exit(): void {
    this.#screens.exit();
    this.#tell({ type: 'event', name: 'game-exit', detail: null });
  }

  /** Tells the page of a game that is under way, if it has not heard of it yet. */
  announceStart(): void {
    const session = this.#session;
    if (this.#screens.waiting || this.replay || this.#page.still || this.#announced === session)
      return;
    this.#announced = session;
    this.#tell({
      type: 'event',
      name: 'game-start',
      detail: { seed: session.seed, resumed: session.begun },
    });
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
    if (!this.#games.catchUp()) return;
    if (this.screen === 'start') this.#showStart();
    else this.#showGame(false);
  }

  /** The game that is on, or that waits behind a replay. */
  get #game(): Session<G> {
    return this.#remote ?? this.#games.current.session;
  }

  #openGames(): void {
    this.#remote = undefined;
    this.#games = new LocalGames(
      this.definition,
      this.#page,
      this.#storage.open(this.#page),
      (message) => this.#tell({ type: 'fault', error: { code: 'bot-failed', message } }),
    );
  }

  #showScreen(): void {
    this.announceStart();
    this.#tell({ type: 'screen' });
  }

  #showStart(): void {
    this.#screens.wait(false);
    this.#turnToSession();
  }

  #showStill(): void {
    this.#screens.showStill();
    this.#turnToSession();
  }

  /** `ready` if the player has just asked to play, so that even a real-time game need not wait. */
  #showGame(ready: boolean): void {
    const { current } = this.#games;
    if (this.#bot) current.session.standIn(0, this.#bot);
    const game = this.#game;
    const begun = this.#remote ? game.begun : hasBegun(current);
    const unattended = !!this.#bot || !!this.#page.settings.demo || !!game.outcome;
    // A mode's game has something to show, or to hide, from the start: a fleet is already laid out.
    const isSetOut = begun || !!current.setup.mode;
    if (this.definition.pacing.waitsForPlayer && !ready && !unattended) {
      this.#screens.wait(isSetOut);
    } else this.#screens.play(game, isSetOut);
    this.#turnToSession();
    if (game.seeking) this.seekSlice();
    this.announceStart();
  }

  #abandonReplay(error: GameError): void {
    // A saved game with an illegal move cannot go on either.
    if (this.localGame?.session.seeking) this.#games.replace(this.setup);
    this.#showGame(false);
    this.#tell({ type: 'fault', error });
  }

  #turnToSession(): void {
    const session = this.replay ?? this.#game;
    this.#session?.subscribe(undefined);
    this.#session = session;
    session.subscribe((change) => this.#changed(change));
    this.#tell({ type: 'fault', error: undefined });
    this.#tell({ type: 'change', change: { type: 'start' }, isQuiet: false });
  }

  #changed(change: Change<G>): void {
    const { showsEachMove, movesPerSave } = this.definition.pacing;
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
    this.#tell({ type: 'change', change, isQuiet: !(showsEachMove || saves || outcome) });
    if (this.replay || change.type !== 'move') return;
    for (const event of eventsOf(session, showsEachMove ? change : undefined, grade))
      this.#tell(event);
  }

  #tell(news: News<G>): void {
    for (const listener of this.#listeners) listener(news);
  }
}
