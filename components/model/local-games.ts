import type { GameTypes } from '../../games/core/rules.js';
import type { Definition } from './definition.js';
import { firstAnswer, type GameSlot, type Keeper, type Keeping, type Shelf } from './keeping.js';
import { hasBegun, type LocalGame, type SavedGame } from './local-game.js';
import { setupOf } from './modes.js';
import type { Page } from './page.js';
import { LocalSession } from './sessions/local-session.js';
import {
  isSameSetup,
  modeNamed,
  openingMoves,
  randomId,
  seedOf,
  setsGame,
  startGame,
  type Setup,
} from './setup.js';

/**
 * The games played on this device under one set of the page's options. The page's setup never
 * changes: the player chooses another over it, and each setup has a saved game of its own.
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
    // Settings last. A mode is left once its game has ended.
    const chosen = shelf.chosenSetup;
    this.open(chosen && (!chosen.mode || this.#slotFor(chosen).game) ? chosen : page.setup);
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

  /** The player's own settings, if a game waits under them while another is on. */
  get waitingSetup(): Setup | undefined {
    const setup = this.#shelf.customSetup;
    return setup && this.waitsUnder(setup) ? setup : undefined;
  }

  /** Whether `replace` would leave the present game saved, for the player to come back to. */
  outlasts(setup: Setup): boolean {
    return this.isPageGame && setsGame(this.#page.setup) && !this.#isSame(setup, this.#page.setup);
  }

  /** Whether a game that has begun waits under another setup than the present one. */
  waitsUnder(setup: Setup): boolean {
    const waiting = !this.#isSame(setup, this.#current.setup) && this.#shelf.slotFor(setup).game;
    return !!waiting && waiting.timeline.length > openingMoves(waiting.timeline);
  }

  /** Resumes the game that waits under a setup, or starts one. The present game stays saved. */
  open(setup: Setup): void {
    this.#slot = this.#slotFor(setup);
    const waiting = this.#slot.game;
    // An untouched game gives way to the next day's, or the next attempt's.
    const isStale = (game: SavedGame<G>): boolean =>
      !hasBegun(game) && game.timeline.seed !== (this.#seedFor(setup) ?? game.timeline.seed);
    if (waiting && !isStale(waiting)) this.#take(setup, waiting);
    else this.#start(setup);
    // What makes it due may have changed since it was last saved.
    if (this.isDue) this.save();
  }

  /** `false` if there is no such mode, or its game is on already. */
  openMode(name: string | undefined): boolean {
    const mode = modeNamed(this.#definition, name);
    const { setup, session } = this.#current;
    if (!mode || (setup.mode === mode.name && !session.outcome)) return false;
    const first = setupOf(mode);
    this.open(this.#ask((keeper) => keeper.openingOf?.(first)) ?? first);
    return true;
  }

  /** Gives up the present game for a new one. A first move that was being put together is kept. */
  replace(setup: Setup): void {
    const { id, timeline, draft } = this.#current;
    if (!this.#isSame(setup, this.#current.setup)) {
      if (this.outlasts(setup)) this.save();
      else this.#slot.clear();
      this.#slot = this.#slotFor(setup);
    } else if (this.catchUp()) return;
    else if (this.#slot.giveUp?.(this.#current)) return this.open(setup);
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
    for (const keeper of this.#keepers) keeper.saved?.(game);
    return true;
  }

  keepResult(): void {
    for (const keeper of this.#keepers) keeper.ended?.(this.#current);
  }

  #start(setup: Setup, draft?: unknown, id = randomId()): void {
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
    const taken = { ...game, setup, session, isNewBest: false };
    this.#current = { ...taken, counts: this.#ask((keeper) => keeper.counts?.(taken)) };
    this.#shelf.choose(setup);
  }

  #slotFor(setup: Setup): GameSlot<G> {
    return this.#ask((keeper) => keeper.slotFor?.(setup)) ?? this.#shelf.slotFor(setup);
  }

  #seedFor(setup: Setup): string | undefined {
    return this.#slot.seed?.() ?? seedOf(this.#definition, setup);
  }

  #ask<Answer>(question: (keeper: Keeper<G>) => Answer | undefined): Answer | undefined {
    return firstAnswer(this.#keepers, question);
  }

  #isSame(one: Setup, other: Setup): boolean {
    return isSameSetup(this.#definition, one, other);
  }
}
