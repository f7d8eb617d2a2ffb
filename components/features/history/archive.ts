import type { Store } from '../../platform/storage/store.js';
import * as database from './database.js';
import { INBOX_LISTS, lettersIn, post, type Letter } from './inbox.js';
import { keyOf, merge, mergeAll, nameOf, type Owner, type PastGame } from './past-game.js';
import { byRules, withGames, type Tally } from './tally.js';

/** Games in one transaction. A long migration thus keeps what it has done, if the page is closed. */
const BATCH = 500;
/** Of records, in the inbox while the database takes none. Past this they stay in memory. */
const MOST_POSTED = 20_000;

/** One for all elements, so that each reads what the others have written. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * Every game that has had a move. A game waits in the inbox until the database has it. With storage
 * off, barred or full it goes on waiting, and is read from here for as long as the element lasts.
 */
export class Archive {
  readonly #store: Store;
  readonly #waiting = new Map<string, { game: PastGame; letters: Letter[] }>();
  #isRefused = false;

  constructor(store: Store) {
    this.#store = store;
  }

  keep(copy: PastGame): void {
    const game = merge(this.#waiting.get(nameOf(copy))?.game, copy);
    const hasRoom = !this.#isRefused || this.#postedBeside(game) < MOST_POSTED;
    const letter = hasRoom ? post(this.#store.of(game.tag), game) : { game };
    this.#await(letter);
    void this.#inTurn(() => this.#deliver());
  }

  /** Whether the game as it stands is in no storage, though the page has not turned that off. */
  isUnsaved(id: string): boolean {
    const waiting = [...this.#waiting.values()].find(({ game }) => game.id === id);
    return (
      this.#isRefused &&
      !!waiting &&
      !waiting.letters.some(({ slot, game }) => slot && game.time === waiting.game.time)
    );
  }

  /** Brings in whatever any page has left in the inbox. Says whether the database has it all. */
  settle(): Promise<boolean> {
    return this.#read(async () => this.#store.enabled && !this.#isRefused);
  }

  /** All whose key begins so: with a player, a tag, rules and an id. */
  games(...key: string[]): Promise<PastGame[]> {
    return this.#read(() => this.#games(key));
  }

  /** Newest first. */
  latest(owner: Owner, count: number): Promise<PastGame[]> {
    return this.#read(async () => {
      const games = await this.#withWaiting([owner.player, owner.tag], () =>
        database.readLatest(owner, count),
      );
      const listed = games.filter(({ time }) => time !== undefined);
      return listed.sort((a, b) => (b.time ?? 0) - (a.time ?? 0)).slice(0, count);
    });
  }

  tallies(...key: string[]): Promise<Tally[]> {
    return this.#read(async () => {
      const isBehind = this.#waitingUnder(key).some(({ result }) => result);
      if (!isBehind) return this.#stored(() => database.readTallies(...key));
      return byRules(await this.#games(key)).flatMap((games) => withGames(undefined, games) ?? []);
    });
  }

  /** For games from a file: all of them or, if there is no room, none. */
  add(games: readonly PastGame[]): Promise<boolean> {
    return this.#read(() => this.#write(() => database.writeGames(games)));
  }

  /** Makes a write to the database, once that has the games that are waiting. */
  amend(write: () => Promise<unknown>): void {
    void this.#read(() => this.#write(write));
  }

  async delete(game: PastGame): Promise<void> {
    await this.#read(() => {
      for (const { slot } of this.#waiting.get(nameOf(game))?.letters ?? []) slot?.remove();
      this.#waiting.delete(nameOf(game));
      return this.#write(() => database.deleteGame(game));
    });
  }

  #await(letter: Letter): void {
    const name = nameOf(letter.game);
    const { game, letters = [] } = this.#waiting.get(name) ?? {};
    const others = letters.filter(({ slot }) => slot && slot.name !== letter.slot?.name);
    this.#waiting.set(name, { game: merge(game, letter.game), letters: [...others, letter] });
  }

  #read<Answer>(read: () => Promise<Answer>): Promise<Answer> {
    return this.#inTurn(async () => {
      for (const tag of this.#store.tagsWith(INBOX_LISTS))
        for (const letter of lettersIn(this.#store.of(tag))) this.#await(letter);
      await this.#deliver();
      return read();
    });
  }

  #inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    const done = queue.then(work);
    queue = done.catch(() => undefined);
    return done;
  }

  /** Oldest first, so that a tally need only be added to. */
  async #deliver(): Promise<void> {
    await this.#markRepeats();
    const all = [...this.#waiting].sort(([, a], [, b]) => (a.game.time ?? 0) - (b.game.time ?? 0));
    while (all.length > 0) {
      const batch = all.splice(0, BATCH);
      const isWritten = await this.#write(() =>
        database.writeGames(batch.map(([, { game }]) => game)),
      );
      this.#isRefused = !isWritten && this.#store.enabled;
      if (!isWritten) return;
      // A game that has had another move meanwhile waits for the next delivery.
      for (const [name, sent] of batch.filter(([name, sent]) => this.#waiting.get(name) === sent)) {
        this.#waiting.delete(name);
        for (const { slot } of sent.letters) if (!slot?.changed) slot?.remove();
      }
      this.#store.retry();
    }
  }

  /** Games wait in the order in which they began. The loop also reaches those that end meanwhile. */
  async #markRepeats(): Promise<void> {
    const seeds = new Set<string>();
    for (const [name, { game }] of this.#waiting) {
      const { player, tag, rules, seen, id, result } = game;
      const seed = [player, tag, rules, seen].join();
      const isKnown = seeds.has(seed);
      seeds.add(seed);
      if (!result || result.repeat !== undefined) continue;
      const stored = await this.#stored(() => database.readOnSeed(game));
      const repeat = isKnown || stored.some((other) => other.id !== id);
      const waiting = this.#waiting.get(name);
      if (waiting) waiting.game = merge({ ...game, result: { ...result, repeat } }, waiting.game);
    }
  }

  #games(key: string[]): Promise<PastGame[]> {
    return this.#withWaiting(key, () => database.readGames(...key));
  }

  async #withWaiting(key: string[], read: () => Promise<PastGame[]>): Promise<PastGame[]> {
    return [...mergeAll([...(await this.#stored(read)), ...this.#waitingUnder(key)]).values()];
  }

  #waitingUnder(key: string[]): PastGame[] {
    const games = [...this.#waiting.values()].map(({ game }) => game);
    return games.filter((game) => key.every((part, index) => part === keyOf(game)[index]));
  }

  #postedBeside({ id }: PastGame): number {
    return [...this.#waiting.values()]
      .filter(({ game, letters }) => game.id !== id && letters.some(({ slot }) => slot))
      .reduce((sum, { game }) => sum + ((game.unfinished ?? game.result)?.record?.length ?? 0), 0);
  }

  async #stored<Row>(read: () => Promise<Row[]>): Promise<Row[]> {
    return this.#store.enabled ? read().catch(() => []) : [];
  }

  async #write(write: () => Promise<unknown>): Promise<boolean> {
    return (
      this.#store.enabled &&
      write().then(
        () => true,
        () => false,
      )
    );
  }
}
