import type { GameTypes } from '../../../games/core/rules.js';
import type { Definition, Mode } from '../../model/definition.js';
import type { Keeper } from '../../model/keeping.js';
import type { LocalGame } from '../../model/local-game.js';
import { setupOf } from '../../model/modes.js';
import { compareScores, scoreOf, type Score } from '../../model/score.js';
import type { Setup } from '../../model/setup.js';
import type { Store } from '../../platform/storage/store.js';

/** A win of one entry. */
export interface Award extends Score {
  entry: number;
  stars: number;
}

/** What a game tells of its numbered games. */
export interface Entries<G extends GameTypes> {
  readonly mode: Mode<G> & Required<Pick<Mode<G>, 'entries'>>;
  /** 1 to 3, for a game of that entry which has been won. */
  stars(game: { state: G['state']; assisted: boolean }, entry: number): number;
}

/** The stars that a player has earned. */
export class Awards<G extends GameTypes> implements Keeper<G> {
  readonly #store: Store;
  readonly #definition: Definition<G>;
  readonly #entries: Entries<G>;

  constructor(store: Store, definition: Definition<G>, entries: Entries<G>) {
    this.#store = store;
    this.#definition = definition;
    this.#entries = entries;
  }

  /** For each entry that has been won: its most stars, and its best score. */
  get all(): (Award | undefined)[] {
    const best: (Award | undefined)[] = this.#entries.mode.entries.map(() => undefined);
    for (const award of this.#store.list('stars', readAward)) {
      const other = best[award.entry] ?? award;
      const isBetter =
        compareScores(this.#definition, { ...award, won: true }, { ...other, won: true }) < 0;
      best[award.entry] = {
        ...(isBetter ? award : other),
        stars: Math.max(award.stars, other.stars),
      };
    }
    return best;
  }

  /** A collection opens at the first entry that is yet to win. */
  openingOf({ entry, players }: Setup): Setup | undefined {
    if (entry === undefined) return undefined;
    return setupOf(this.#entries.mode, players, Math.max(0, this.all.indexOf(undefined)));
  }

  ended(game: LocalGame<G>): void {
    const { id, setup, session } = game;
    const stars = this.starsOf(game);
    if (stars === 0) return;
    const { won, ...score } = scoreOf(this.#definition, session);
    // Each has a key of its own, so that tabs and loaded files only ever add to them.
    const slot = this.#store.open(`stars:${setup.entry}-${id}`, readAward);
    if (stars > (slot.value?.stars ?? 0)) slot.save({ ...score, entry: setup.entry, stars });
  }

  /** 0 unless it is an entry, and has been won. */
  starsOf({ setup: { entry }, session }: LocalGame<G>): number {
    const { state, notes, outcome } = session;
    if (entry === undefined || !outcome?.winners.length) return 0;
    return this.#entries.stars({ state, assisted: notes.assisted }, entry);
  }
}

function readAward(data: unknown): Award {
  const award = data as Award;
  if (![award.entry, award.stars, award.score].every(Number.isInteger))
    throw new TypeError('Not an award');
  return award;
}
