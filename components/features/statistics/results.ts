import { withoutAddedDefaults } from '../../../games/core/options.js';
import type { GameTypes, Rules } from '../../../games/core/rules.js';
import { digest } from '../../../games/core/text.js';
import type { Definition } from '../../model/definition.js';
import type { Keeper } from '../../model/keeping.js';
import type { LocalGame } from '../../model/local-game.js';
import { canBeBest, compareScores, scoreOf, type Score } from '../../model/score.js';
import type { Session } from '../../model/sessions/session.js';
import { seedOf } from '../../model/setup.js';
import type { Slot, Store } from '../../platform/storage/store.js';

/** Fewer moves than this show nothing of what a seed holds, as when a fleet has only been placed. */
const REVEALING_MOVES = 3;

/** One finished game. The first release stored only `score`, `time` and `assisted`, and only those that rank. */
export interface Result extends Score {
  /** When it ended, in ms since 1970. */
  time: number;
  assisted: boolean;
  id?: string;
  seed?: string;
  won?: boolean;
  /** Whether its seed had been played before. */
  repeat?: boolean;
  /** Whether it can be a best result. */
  ranked: boolean;
}

/** What results must share to be compared. */
export interface Terms<G extends GameTypes> {
  readonly options: G['options'];
  readonly notes: Pick<Session<G>['notes'], 'opponents'>;
}

/** The results of one tag's games, kept apart by their rules and opponents. */
export class Results<G extends GameTypes> implements Keeper<G> {
  readonly #store: Store;
  readonly #definition: Definition<G>;
  #noted: string | undefined;

  constructor(store: Store, definition: Definition<G>) {
    this.#store = store;
    this.#definition = definition;
  }

  /** Those that can be a best come first, best first. The others follow, latest first. */
  list(terms: Terms<G>): Result[] {
    const key = rulesKey(this.#definition.rules, terms);
    this.#migrate(key);
    const all = this.#store.list(`results:${key}`, (data) => this.#read(data));
    return [
      ...all
        .filter(({ ranked }) => ranked)
        .sort((a, b) => compareScores(this.#definition, a, b) || a.time - b.time),
      ...all.filter(({ ranked }) => !ranked).sort((a, b) => b.time - a.time),
    ];
  }

  /** The best score of any game but this one. */
  best(terms: Terms<G>, id: string | undefined): number | undefined {
    return this.list(terms).find((result) => result.ranked && result.id !== id)?.score;
  }

  /** Whether a finished game was on a seed that had been played before. */
  isRepeat({ id, session }: LocalGame<G>): boolean {
    return this.list(session).some((result) => result.id === id && result.repeat);
  }

  /** Remembers the first game on a fixed seed, even if it is never finished. */
  saved({ id, setup, session }: LocalGame<G>): void {
    if (this.#noted === id || session.position < REVEALING_MOVES) return;
    if (seedOf(this.#definition, setup) === undefined) return;
    this.#noted = id;
    const first = this.#firstGameOnSeed(session);
    if (first.value === undefined) first.save(id);
  }

  /** A game that is undone and ended again keeps the better of its endings. */
  ended(game: LocalGame<G>): void {
    const { session, id } = game;
    const all = this.list(session);
    const others = all.filter((other) => other.id !== id);
    const earlier = all.find((other) => other.id === id);
    const result = this.#resultOf(game, others);
    const beats = (other: Result): boolean => compareScores(this.#definition, result, other) < 0;
    const isKept = !earlier || beats(earlier) || (!earlier.won && !!result.won);
    if (isKept) this.#slotOf(rulesKey(this.#definition.rules, session), id).save(result);
    game.isNewBest =
      isKept && result.ranked && others.every((other) => !other.ranked || beats(other));
  }

  #resultOf({ id, session }: LocalGame<G>, others: Result[]): Result {
    const { seed, options, notes } = session;
    const { won, ...score } = scoreOf(this.#definition, session);
    const repeat =
      (this.#firstGameOnSeed(session).value ?? id) !== id ||
      others.some((other) => other.seed === seed);
    const ranked = !repeat && canBeBest(this.#definition, options, won);
    return { ...score, time: Date.now(), assisted: notes.assisted, id, seed, won, repeat, ranked };
  }

  #read(data: unknown): Result {
    const result = data as Result;
    if (!Number.isFinite(result.score) || !Number.isFinite(result.time))
      throw new TypeError('Not a result');
    const { ranked = true, won = ranked && !!this.#definition.lowerIsBetter } = result;
    return { ...result, assisted: !!result.assisted, won, ranked };
  }

  /** Release 1.1, and its progress files, have a list apart for the results that do not rank. */
  #migrate(key: string): void {
    const read = (data: unknown): Result => this.#read({ ...Object(data), ranked: false });
    for (const result of this.#store.list(`unranked:${key}`, read)) {
      const slot = this.#slotOf(key, `${result.id}`);
      // Saving what is there again says whether it has reached the browser's storage.
      if (slot.save(slot.value ?? result))
        this.#store.open(`unranked:${key}:${result.id}`, read).remove();
    }
  }

  #slotOf(key: string, id: string): Slot<unknown> {
    return this.#store.open(`results:${key}:${id}`, (data) => data);
  }

  #firstGameOnSeed(session: Session<G>): Slot<string> {
    return this.#store.open(
      `played:${rulesKey(this.#definition.rules, session)}:${digest(session.seed)}`,
      String,
    );
  }
}

/** Names a set of rules and opponents. What earlier releases stored is found only while it stays as it is. */
export function rulesKey<G extends GameTypes>(
  rules: Rules<G>,
  { options, notes }: Terms<G>,
): string {
  return digest([withoutAddedDefaults(rules, options), notes.opponents.map(({ level }) => level)]);
}
