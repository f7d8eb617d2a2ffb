import type { GameTypes } from '../../../games/core/rules.js';
import { digest } from '../../../games/core/text.js';
import type { Definition } from '../../model/definition.js';
import type { Session } from '../../model/sessions/session.js';
import { rulesKey } from '../../model/keys.js';
import type { Slot, Store } from '../../platform/storage/store.js';

/** Fewer moves than this show nothing of what a seed holds, as when a fleet has only been placed. */
const REVEALING_MOVES = 3;

export interface Score {
  score: number;
  /** For a game whose rules keep time. */
  seconds?: number | undefined;
}

/** One finished game. The first release stored only `score`, `time` and `assisted`, and no loss. */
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

interface Game<G extends GameTypes> {
  readonly id: string;
  readonly session: Session<G>;
}

/** The results of one tag's games, kept apart by their rules and opponents. */
export class Results<G extends GameTypes> {
  readonly #store: Store;
  readonly #definition: Definition<G>;
  #noted: string | undefined;

  constructor(store: Store, definition: Definition<G>) {
    this.#store = store;
    this.#definition = definition;
  }

  /** Those that can be a best come first, best first. The others follow, latest first. */
  list(terms: Terms<G>): Result[] {
    const listed = (ranked: boolean): Result[] =>
      this.#store.list(this.#listName(terms, ranked), (data) => this.#read(data, ranked));
    return [
      ...listed(true).sort((a, b) => compareScores(this.#definition, a, b) || a.time - b.time),
      ...listed(false).sort((a, b) => b.time - a.time),
    ];
  }

  /** The best score of any game but this one. */
  best(terms: Terms<G>, id: string | undefined): number | undefined {
    return this.list(terms).find((result) => result.ranked && result.id !== id)?.score;
  }

  /** Whether a finished game was on a seed that had been played before. */
  isRepeat({ id, session }: Game<G>): boolean {
    return this.list(session).some((result) => result.id === id && result.repeat);
  }

  /** Remembers the first game on a fixed seed, even if it is never finished. */
  notePlayed({ id, session }: Game<G>): void {
    if (this.#noted === id || session.position < REVEALING_MOVES) return;
    this.#noted = id;
    const first = this.#firstGameOnSeed(session);
    if (first.value === undefined) first.save(id);
  }

  /**
   * Keeps a finished game, and says whether it is a new best. A game that is undone and ended again
   * keeps the better of its endings.
   */
  add(game: Game<G>): boolean {
    const { session, id } = game;
    const all = this.list(session);
    const others = all.filter((other) => other.id !== id);
    const earlier = all.find((other) => other.id === id);
    const { ranked, ...data } = this.#resultOf(game, others);
    if (
      earlier &&
      compareScores(this.#definition, data, earlier) >= 0 &&
      (earlier.won || !data.won)
    )
      return false;
    if (earlier) this.#slotOf(game, earlier.ranked).remove();
    this.#slotOf(game, ranked).save(data);
    return (
      ranked &&
      others.every((other) => !other.ranked || compareScores(this.#definition, data, other) < 0)
    );
  }

  #resultOf({ id, session }: Game<G>, others: Result[]): Result {
    const { seed, options, notes } = session;
    const { won, ...score } = scoreOf(this.#definition, session);
    const repeat =
      (this.#firstGameOnSeed(session).value ?? id) !== id ||
      others.some((other) => other.seed === seed);
    const ranked = !repeat && canBeBest(this.#definition, options, won);
    return { ...score, time: Date.now(), assisted: notes.assisted, id, seed, won, repeat, ranked };
  }

  #read(data: unknown, ranked: boolean): Result {
    const result = data as Result;
    if (!Number.isFinite(result.score) || !Number.isFinite(result.time))
      throw new TypeError('Not a result');
    const won = result.won ?? (ranked && !!this.#definition.lowerIsBetter);
    return { ...result, assisted: !!result.assisted, won, ranked };
  }

  #slotOf({ id, session }: Game<G>, ranked: boolean): Slot<unknown> {
    return this.#store.open(`${this.#listName(session, ranked)}:${id}`, (data) => data);
  }

  #firstGameOnSeed(session: Session<G>): Slot<string> {
    return this.#store.open(`played:${this.#key(session)}:${digest(session.seed)}`, String);
  }

  /** Scripts of the first release take all that is under `results` for bests. */
  #listName(terms: Terms<G>, ranked: boolean): string {
    return `${ranked ? 'results' : 'unranked'}:${this.#key(terms)}`;
  }

  #key({ options, notes }: Terms<G>): string {
    return rulesKey(this.#definition.rules, options, notes.opponents);
  }
}

/** A game with no score sets no best, nor does a loss where the score counts effort. */
export function canBeBest<G extends GameTypes>(
  { lowerIsBetter, isScored }: Definition<G>,
  options: G['options'],
  won: boolean,
): boolean {
  return (won || !lowerIsBetter) && isScored?.(options) !== false;
}

/** How the people in a finished game did: the winner among them, or else the first. */
export function scoreOf<G extends GameTypes>(
  { secondsOf }: Definition<G>,
  session: Session<G>,
): Score & { won: boolean } {
  const { notes, outcome, state } = session;
  const winner = outcome?.winners.find((player) =>
    notes.opponents.every((bot) => bot.player !== player),
  );
  return {
    score: session.score(winner ?? 0),
    seconds: secondsOf?.(state),
    won: winner !== undefined,
  };
}

/** Negative if the first is better. Of equal scores a win comes first, and of wins the quicker. */
export function compareScores<G extends GameTypes>(
  { lowerIsBetter }: Definition<G>,
  ...pair: [Score & { won?: boolean }, Score & { won?: boolean }]
): number {
  const [one, other] = pair.map(({ won, seconds }) => (won && seconds) || Number.MAX_SAFE_INTEGER);
  return (lowerIsBetter ? 1 : -1) * (pair[0].score - pair[1].score) || one - other;
}
