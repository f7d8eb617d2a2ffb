import type { GameTypes } from '../../games/core/rules.js';
import type { Definition } from './definition.js';
import type { PageOptions } from '../element/read-page.js';
import type { Progress } from '../features/collection/awards.js';
import type { GameSlot, SavedGame, SavedGames } from './saved-games.js';
import type { Homework } from '../features/assignment/homework.js';
import { Attempts } from '../features/assignment/attempts.js';
import { hasBegun, type LocalGame } from './local-game.js';
import { modeNamed, setupOf } from './modes.js';
import { LocalSession } from './sessions/local-session.js';
import { isSameSetup, openingMoves, randomId, setsGame, startGame, type Setup } from './setup.js';

/**
 * The games played on this device under one set of the page's options. The page's setup never
 * changes: the player chooses another over it, and each setup has a saved game of its own.
 */
export class LocalGames<G extends GameTypes> {
  readonly #definition: Definition<G>;
  readonly #page: PageOptions;
  readonly #saved: SavedGames<G>;
  readonly #attempts: Attempts<G>;
  readonly #progress: Progress<G> | undefined;
  readonly #onBotFailure: (message: string) => void;
  #slot!: GameSlot<G, LocalGame<G>>;
  #current!: LocalGame<G>;

  /** There is no `progress` where nobody plays, as in a demo. */
  constructor(
    definition: Definition<G>,
    page: PageOptions,
    saved: SavedGames<G>,
    homework: Homework,
    progress: Progress<G> | undefined,
    onBotFailure: (message: string) => void,
  ) {
    this.#definition = definition;
    this.#page = page;
    this.#saved = saved;
    this.#attempts = new Attempts(definition, page, saved, homework);
    this.#progress = progress;
    this.#onBotFailure = onBotFailure;
    // Settings last. A mode is left once its game has ended.
    const chosen = saved.chosenSetup;
    this.open(
      chosen && (!chosen.mode || this.#attempts.slotFor(chosen).game) ? chosen : page.setup,
    );
  }

  get current(): LocalGame<G> {
    return this.#current;
  }

  /** Whether the game that is on is the page's own. */
  get isPageGame(): boolean {
    return this.#isSame(this.#current.setup, this.#page.setup);
  }

  /** Of the next attempt at the page's task to end. */
  get attemptNumber(): number {
    return this.#attempts.number;
  }

  /** Whether the game must be saved at once, even in real time. */
  get isDue(): boolean {
    return this.#attempts.isDue(this.#current);
  }

  /** The player's own settings, if a game waits under them while another is on. */
  get waitingSetup(): Setup | undefined {
    const setup = this.#saved.customSetup;
    return setup && this.waitsUnder(setup) ? setup : undefined;
  }

  /** Whether `replace` would leave the present game saved, for the player to come back to. */
  outlasts(setup: Setup): boolean {
    return this.isPageGame && setsGame(this.#page.setup) && !this.#isSame(setup, this.#page.setup);
  }

  /** Whether a game that has begun waits under another setup than the present one. */
  waitsUnder(setup: Setup): boolean {
    const waiting = !this.#isSame(setup, this.#current.setup) && this.#saved.slotFor(setup).game;
    return !!waiting && waiting.timeline.length > openingMoves(waiting.timeline);
  }

  /** Resumes the game that waits under a setup, or starts one. The present game stays saved. */
  open(setup: Setup): void {
    this.#slot = this.#attempts.slotFor(setup);
    const waiting = this.#slot.game;
    // An untouched game gives way to the next day's, or the next attempt's.
    const isStale = (game: SavedGame<G>): boolean =>
      !hasBegun(game) &&
      game.timeline.seed !== (this.#attempts.seedFor(setup) ?? game.timeline.seed);
    if (waiting && !isStale(waiting)) this.#take(setup, waiting);
    else this.#start(setup);
    // It may have reached a goal that the teacher has since lowered.
    if (this.isDue) this.save();
  }

  /** `false` if there is no such mode, or its game is on already. A collection opens at the next to win. */
  openMode(name: string | undefined): boolean {
    const mode = modeNamed(this.#definition, name);
    const { setup, session } = this.#current;
    if (!mode || (setup.mode === mode.name && !session.outcome)) return false;
    const entry = Math.max(0, this.#progress?.awards.indexOf(undefined) ?? 0);
    this.open(setupOf(this.#definition, mode, 1, entry));
    return true;
  }

  /** Gives up the present game for a new one. A first move that was being put together is kept. */
  replace(setup: Setup): void {
    const { id, timeline, draft } = this.#current;
    if (!this.#isSame(setup, this.#current.setup)) {
      if (this.outlasts(setup)) this.save();
      else this.#slot.clear();
      this.#slot = this.#attempts.slotFor(setup);
    } else if (this.catchUp()) return;
    else if (this.#attempts.giveUp(this.#current)) return this.open(setup);
    if (timeline.length > 0 || draft === undefined) this.#start(setup);
    else this.#start(setup, draft, id);
  }

  /** Takes up the game as another tab has left it. `false` if no tab has played on. */
  catchUp(): boolean {
    if (!this.#slot.isOvertaken()) return false;
    this.open(this.#current.setup);
    return true;
  }

  /** `false` if another tab has played on, whose game is then left as it is. */
  save(): boolean {
    const game = this.#current;
    if (this.#slot.isOvertaken()) return false;
    this.#slot.save(game);
    this.#progress?.notePlayed(game);
    return true;
  }

  keepResult(): void {
    this.#current.isNewBest = !!this.#progress?.noteEnded(this.#current);
  }

  #start(setup: Setup, draft?: unknown, id = randomId()): void {
    const timeline = startGame(this.#definition, setup, this.#attempts.seedFor(setup));
    this.#take(setup, { id, timeline, seconds: 0, draft, helped: false });
    // At once, since a reload before the first move must not draw another seed.
    this.#slot.save(this.#current);
  }

  #take(setup: Setup, game: SavedGame<G>): void {
    const { bots } = this.#definition;
    const { demo } = this.#page.settings;
    const session = new LocalSession(game.timeline, bots, this.#onBotFailure);
    if (typeof demo === 'string') {
      for (const player of session.people) session.standIn(player, bots.create(demo, session.seed));
    }
    const counts = !!this.#progress?.counts({ id: game.id, setup, session });
    this.#current = { ...game, setup, session, counts, isNewBest: false };
    this.#saved.choose(setup);
  }

  #isSame(one: Setup, other: Setup): boolean {
    return isSameSetup(this.#definition, one, other);
  }
}
