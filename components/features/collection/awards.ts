import { Timeline } from '../../../games/core/timeline.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Definition } from '../../model/definition.js';
import type { LocalSession } from '../../model/sessions/local-session.js';
import { DAILY, dateOf, seedOf, type Setup } from '../../model/setup.js';
import { DailyLog } from '../daily/daily-log.js';
import { compareScores, Results, scoreOf, type Score } from '../statistics/results.js';
import type { Store } from '../../platform/storage/store.js';

/** From no progress to the most that any tenth of the game had. */
const SQUARES = ['⬜', '🟨', '🟧', '🟥'];
const SQUARES_A_GAME = 10;

/** A win of one entry of a collection. */
export interface Award extends Score {
  entry: number;
  stars: number;
}

interface Game<G extends GameTypes> {
  readonly id: string;
  readonly setup: Setup;
  readonly session: LocalSession<G>;
}

/** All that outlasts a game: results, daily challenges, and the stars of a collection. */
export class Progress<G extends GameTypes> {
  readonly results: Results<G>;
  readonly daily: DailyLog;
  readonly #store: Store;
  readonly #definition: Definition<G>;

  constructor(store: Store, definition: Definition<G>) {
    this.results = new Results(store, definition);
    this.daily = new DailyLog(store);
    this.#store = store;
    this.#definition = definition;
  }

  /** For each entry of the collection that has been won: its most stars, and its best score. */
  get awards(): (Award | undefined)[] {
    const best: (Award | undefined)[] = Array.from(
      this.#definition.collection?.entries ?? [],
      () => undefined,
    );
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

  /** Whether this is the attempt at a daily challenge that counts. Later ones are practice. */
  counts({ id, setup, session }: Game<G>): boolean {
    return setup.mode === DAILY && (this.daily.on(dateOf(session.seed))?.id ?? id) === id;
  }

  /** Called whenever a game is saved. */
  notePlayed(game: Game<G>): void {
    const { id, setup, session } = game;
    if (seedOf(setup) !== undefined) this.results.notePlayed(game);
    const date = dateOf(session.seed);
    if (setup.mode === DAILY && session.begun && !this.daily.on(date))
      this.daily.save({ date, id });
  }

  /** Keeps a finished game, and says whether it is a new best. */
  noteEnded(game: Game<G>): boolean {
    const { id, setup, session } = game;
    const { won, ...score } = scoreOf(this.#definition, session);
    if (this.counts(game)) {
      const result = { ...score, won, squares: this.#squares(session.timeline) };
      this.daily.save({ date: dateOf(session.seed), id, result });
    }
    const stars = this.starsOf(game);
    if (stars > 0) {
      // Each has a key of its own, so that tabs and loaded files only ever add to them.
      const slot = this.#store.open(`stars:${setup.entry}-${id}`, readAward);
      if (stars > (slot.value?.stars ?? 0)) slot.save({ ...score, entry: setup.entry, stars });
    }
    return this.results.add(game);
  }

  /** 0 unless it is an entry of the collection, and has been won. */
  starsOf({ setup: { entry }, session }: Game<G>): number {
    const { state, notes, outcome } = session;
    if (entry === undefined || !outcome?.winners.length) return 0;
    return this.#definition.collection?.stars({ state, assisted: notes.assisted }, entry) ?? 0;
  }

  #squares(game: Timeline<G>): string {
    const { rules, options, seed, length } = game;
    const progressIn = this.#definition.daily?.progress ?? ((state) => rules.score(state, 0));
    const again = new Timeline(rules, options, seed);
    const gains = Array.from({ length: SQUARES_A_GAME }, (_, index) => {
      const before = progressIn(again.state);
      while (again.position < (length * (index + 1)) / SQUARES_A_GAME)
        again.play(game.moveAt(again.position));
      return progressIn(again.state) - before;
    });
    const most = Math.max(1, ...gains);
    return gains.map((gain) => SQUARES[Math.ceil((gain / most) * (SQUARES.length - 1))]).join('');
  }
}

function readAward(data: unknown): Award {
  const award = data as Award;
  if (![award.entry, award.stars, award.score].every(Number.isInteger))
    throw new TypeError('Not an award');
  return award;
}
