import type { GameTypes } from '../../games/core/rules.js';
import type { Definition } from './definition.js';
import { firstAnswer, type GameSlot, type Keeper, type Keeping, type Shelf } from './keeping.js';
import { hasBegun, type LocalGame, type SavedGame } from './local-game.js';
import { setupOf } from './modes.js';
import type { Page } from './page.js';
import { LocalSession } from './sessions/local-session.js';
import {
  datedGame,
  isSameSetup,
  modeNamed,
  newGameId,
  seedOf,
  startGame,
  type Setup,
} from './setup.js';

/**
 * The games played on this device under one set of the page's options. The page's setup never
 * changes: the player chooses another over it, and each setup resumes its latest game.
 */
export class LocalGames<G extends GameTypes> {
  readonly #definition: Definition<G>;
  readonly #page: Page;
  readonly #shelf: Shelf<G>;
  readonly #keepers: readonly Keeper<G>[];
  readonly #onBotFailure: (message: string) => void;
  #slot!: GameSlot<G>;
  #current!: LocalGame<G>;

  constructor(
    definition: Definition<G>,
    page: Page,
    { shelf, keepers }: Keeping<G>,
    onBotFailure: (message: string) => void,
  ) {
    this.#definition = definition;
    this.#page = page;
    this.#shelf = shelf;
    this.#keepers = keepers;
    this.#onBotFailure = onBotFailure;
    this.open(this.#lastSetup());
  }

  get current(): LocalGame<G> {
    return this.#current;
  }

  /** Whether the game that is on is the page's own. */
  get isPageGame(): boolean {
    return this.#isSame(this.#current.setup, this.#page.setup);
  }

  get grade(): number | null {
    return this.#ask((keeper) => keeper.grade?.(this.#current)) ?? null;
  }

  /** Whether the game must be saved at once, even in real time. */
  get isDue(): boolean {
    return !!this.#slot.isDue?.(this.#current);
  }

  /** Whether the shelf has a game under this setup that has begun and not ended. */
  isWaiting(setup: Setup): boolean {
    this.save();
    const { game } = this.#shelf.slotFor(setup);
    return !!game && hasBegun(game);
  }

  /** Resumes the game that waits under a setup, or starts one. `seed` picks another day's. */
  open(setup: Setup, seed?: string): void {
    this.#slot = this.#slotFor(setup, seed);
    const waiting = this.#slot.game;
    if (waiting && !this.#isStale(setup, waiting)) this.#take(setup, waiting);
    else if (seed) return this.open(setup);
    else this.#start(setup);
    // What makes it due may have changed since it was last saved.
    if (this.isDue) this.save();
  }

  /** `false` if there is no such mode, or its game is on already. */
  openMode(name: string | undefined): boolean {
    const mode = modeNamed(this.#definition, name);
    const { setup, session } = this.#current;
    if (!mode || (setup.mode === mode.name && !session.outcome)) return false;
    this.open(this.#openingOf(setupOf(mode)));
    return true;
  }

  /** Goes on with a game that was kept elsewhere, in place of its setup's latest. */
  takeUp(setup: Setup, game: SavedGame<G>): void {
    const { seed } = game.timeline;
    this.#slot = this.#slotFor(setup, seed);
    if (this.#slot.game?.id === game.id) return this.open(setup, seed);
    this.#shelf.release(game.id);
    this.#take(setup, game);
    this.#slot.save(this.#current);
  }

  /** Starts a new game. A first move that was being put together is kept. */
  replace(setup: Setup): void {
    const game = this.#current;
    const { id, timeline, session, draft } = game;
    const isSame = this.#isSame(setup, game.setup);
    if (isSame && this.catchUp()) return;
    this.save();
    const today = datedGame(this.#definition, setup)?.seed;
    const isToday = !today || today === timeline.seed;
    // Each day has a slot of its own, but a task has one attempt at a time.
    if (isSame && session.begun && !session.outcome && (isToday || this.grade !== null)) {
      this.#tell('replaced');
      if (this.#slot.giveUp?.(game)) return this.open(setup);
    }
    if (!isToday) return this.open(setup);
    if (!isSame) this.#slot = this.#slotFor(setup);
    if (timeline.length > 0 || draft === undefined) this.#start(setup);
    else this.#start(setup, draft, isSame ? id : undefined);
  }

  /** Takes up another tab's moves, or a new day's game. `false` if the game that is on is the latest. */
  catchUp(): boolean {
    const game = this.#current;
    // A file may have brought the day's result.
    const hasLapsed =
      !!game.counts && !game.session.outcome && !this.#ask((keeper) => keeper.counts?.(game));
    if (this.#isStale(game.setup, game)) this.open(game.setup);
    else if (hasLapsed || this.#slot.isOvertaken()) this.open(game.setup, game.timeline.seed);
    return this.#current !== game;
  }

  /** `false` if another tab has played on, whose game is then left as it is. */
  save(): boolean {
    const game = this.#current;
    if (this.#slot.isOvertaken()) return false;
    this.#slot.save(game);
    this.#tell('saved');
    return true;
  }

  keepResult(): void {
    this.#tell('ended');
  }

  /** Settings last, and so do two players. One player's mode is left once its game has ended. */
  #lastSetup(): Setup {
    const chosen = this.#shelf.chosenSetup;
    if (chosen && (!chosen.mode || this.#slotFor(chosen).game)) return chosen;
    return chosen && chosen.players > 1 ? this.#openingOf(chosen) : this.#page.setup;
  }

  #openingOf(setup: Setup): Setup {
    return this.#ask((keeper) => keeper.openingOf?.(setup)) ?? setup;
  }

  /** An untouched game gives way to the next day's, or the next attempt's. */
  #isStale(setup: Setup, game: SavedGame<G>): boolean {
    const { seed } = game.timeline;
    return !hasBegun(game) && seed !== (this.#seedFor(setup) ?? seed);
  }

  #start(setup: Setup, draft?: unknown, id = newGameId()): void {
    const timeline = startGame(this.#definition, setup, this.#seedFor(setup));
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
    const pupil = this.#ask((keeper) => keeper.pupil?.());
    const taken = { ...game, setup, session, pupil, isNewBest: false };
    this.#current = { ...taken, counts: this.#ask((keeper) => keeper.counts?.(taken)) };
    this.#shelf.choose(setup);
  }

  #slotFor(setup: Setup, seed?: string): GameSlot<G> {
    return this.#ask((keeper) => keeper.slotFor?.(setup, seed)) ?? this.#shelf.slotFor(setup, seed);
  }

  #seedFor(setup: Setup): string | undefined {
    return this.#slot.seed?.() ?? seedOf(this.#definition, setup);
  }

  #tell(news: 'saved' | 'ended' | 'replaced'): void {
    const isGraded = this.grade !== null;
    for (const keeper of this.#keepers) keeper[news]?.(this.#current, isGraded);
  }

  #ask<Answer>(question: (keeper: Keeper<G>) => Answer | undefined): Answer | undefined {
    return firstAnswer(this.#keepers, question);
  }

  #isSame(one: Setup, other: Setup): boolean {
    return isSameSetup(this.#definition, one, other);
  }
}
