import type { GameTypes } from '../../../games/core/rules.js';
import { StarLog, type Award } from '../../element/progress/star-log.js';
import type { Definition, Mode } from '../../model/definition.js';
import type { Keeper } from '../../model/keeping.js';
import type { LocalGame } from '../../model/local-game.js';
import { setupOf } from '../../model/modes.js';
import type { Session } from '../../model/sessions/session.js';
import type { Setup } from '../../model/setup.js';
import type { Store } from '../../platform/storage/store.js';

/** What a game tells of its numbered games. */
export interface Entries<G extends GameTypes> {
  readonly mode: Mode<G> & Required<Pick<Mode<G>, 'entries'>>;
  /** 1 to 3, for a game of that entry which has been won. `start` is where it began, in a series. */
  stars(game: { state: G['state']; assisted: boolean; start?: G['state'] }, entry: number): number;
  /** The entry that a move has won, in an online game that plays them as a series. */
  wonBy?(events: readonly G['event'][], options: G['options']): number | undefined;
}

/** The stars that a player has earned. */
export class Awards<G extends GameTypes> implements Keeper<G> {
  readonly #log: StarLog;
  readonly #definition: Definition<G>;
  readonly #entries: Entries<G>;
  /** The online game, as it stood when its last entry was won. */
  #series: { session: Session<G>; start: G['state'] } | undefined;

  constructor(store: Store, definition: Definition<G>, entries: Entries<G>) {
    this.#log = new StarLog(store);
    this.#definition = definition;
    this.#entries = entries;
  }

  /** For each entry that has been won: its most stars, and its best score. */
  get all(): (Award | undefined)[] {
    const won = this.#log.all;
    return this.#entries.mode.entries.map((_, entry) => won.get(entry));
  }

  /** A collection opens at the first entry that is yet to win. */
  openingOf({ entry, players }: Setup): Setup | undefined {
    if (entry === undefined) return undefined;
    return setupOf(this.#entries.mode, players, Math.max(0, this.all.indexOf(undefined)));
  }

  ended(game: LocalGame<G>): void {
    const { entry } = game.setup;
    const stars = this.starsOf(game);
    if (entry !== undefined && stars > 0) this.#add(game.session, entry, stars);
  }

  movedOnline(session: Session<G>, events: readonly G['event'][]): void {
    const { state, options, notes } = session;
    const entry = this.#entries.wonBy?.(events, options);
    if (entry === undefined) return;
    const start = this.#series?.session === session ? this.#series.start : undefined;
    this.#add(
      session,
      entry,
      this.#entries.stars({ state, assisted: notes.assisted, start }, entry),
      start,
    );
    this.#series = { session, start: this.#definition.rules.copy(state) };
  }

  /** 0 unless it is an entry, and has been won. */
  starsOf({ setup: { entry }, session }: LocalGame<G>): number {
    const { state, notes, outcome } = session;
    if (entry === undefined || !outcome?.winners.length) return 0;
    return this.#entries.stars({ state, assisted: notes.assisted }, entry);
  }

  #add({ state }: Session<G>, entry: number, stars: number, start?: G['state']): void {
    const { rules, secondsOf } = this.#definition;
    const score = rules.score(state, 0) - (start ? rules.score(start, 0) : 0);
    const seconds = secondsOf && secondsOf(state) - (start ? secondsOf(start) : 0);
    this.#log.add([{ entry, stars, score, seconds }]);
  }
}
