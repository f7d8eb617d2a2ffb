import { isWithinLimits, openRecord } from '../../games/core/open-record.js';
import type { GameTypes } from '../../games/core/rules.js';
import { digest } from '../../games/core/text.js';
import type { Definition } from '../model/definition.js';
import type { GameSlot, Shelf } from '../model/keeping.js';
import type { SavedGame } from '../model/local-game.js';
import type { Page } from '../model/page.js';
import {
  DAILY,
  datedGame,
  DAY_MS,
  identityOf,
  isDaily,
  isSameSetup,
  randomId,
  readSetup,
  utcDate,
  type Setup,
} from '../model/setup.js';
import type { Reader, Slot, Store } from '../platform/storage/store.js';
import { pageKey } from './page-key.js';

/** A saved game as it is stored. The first release wrote only the first three. */
interface Data {
  /** The setup. */
  plan: Setup;
  /** Absent once the game has ended, or has grown too long to open again. */
  record?: string | undefined;
  seconds: number;
  id?: string;
  draft?: unknown;
  helped?: boolean;
}

/** A `Shelf` in the browser's storage. */
export class SavedGames<G extends GameTypes> implements Shelf<G> {
  readonly #store: Store;
  readonly #definition: Definition<G>;
  readonly #pageSetup: Setup;
  readonly #key: string;
  readonly #choice: Slot<Setup>;
  #chosen: Setup | undefined;

  constructor(store: Store, definition: Definition<G>, where: unknown, page: Page) {
    const keyFor = (seed: string | undefined): string =>
      pageKey(definition.rules, where, page, seed);
    const daily = isDaily(page.setup.seed);
    this.#store = store;
    this.#definition = definition;
    this.#pageSetup = page.setup;
    this.#key = keyFor(daily ? DAILY : page.setup.seed);
    this.#choice = store.open(`setup:${this.#key}`, (data) => readSetup(definition, data));
    this.#chosen = this.#choice.value;
    const dates = daily ? [Date.now() - DAY_MS, Date.now()].map(utcDate) : [];
    for (const key of [this.#key, ...dates.map(keyFor)]) this.#migrate(`game:${key}`);
  }

  get chosenSetup(): Setup | undefined {
    return this.#chosen;
  }

  /** Something else that is kept under the key of the page's game. */
  beside<Value>(name: string, read: Reader<Value>): Slot<Value> {
    return this.#store.open(`game:${this.#key}:${name}`, read);
  }

  choose(setup: Setup): void {
    this.#chosen = this.#isPageSetup(setup) ? undefined : setup;
    if (this.#chosen) this.#choice.save(setup);
    else this.#choice.remove();
    if (this.#chosen && !setup.mode) this.#customSlot().save(setup);
  }

  get customSetup(): Setup | undefined {
    return this.#customSlot().value;
  }

  slotFor(setup: Setup): GameSlot<G> {
    const name = this.#nameFor(setup);
    let game: SavedGame<G> | undefined;
    let slot = this.#store.open(name, (stored) => {
      const data = this.#read(stored);
      game = this.open(data);
      return data;
    });
    let known = slot.value;
    const progressOf = (data: Data | undefined): string =>
      JSON.stringify([data?.record, data?.draft]);
    const isOvertaken = (): boolean => {
      if (!slot.changed) return false;
      const latest = this.#store.open(name, (stored) => this.#read(stored));
      if (progressOf(latest.value) !== progressOf(known)) return true;
      slot = latest;
      return false;
    };
    return {
      game,
      isOvertaken,
      save({ id, timeline, seconds, draft, helped }): void {
        const record = !timeline.outcome && isWithinLimits(timeline) ? timeline.record : undefined;
        slot.save((known = { plan: setup, record, seconds, id, draft, helped }));
      },
      clear: () => isOvertaken() || slot.remove(),
    };
  }

  /** Throws a `GameError` if its record is bad. */
  open({
    record,
    seconds,
    id = randomId(),
    draft,
    helped,
  }: Omit<Data, 'plan'>): SavedGame<G> | undefined {
    if (record === undefined) return undefined;
    const { rules, pacing } = this.#definition;
    const timeline = openRecord([rules], record);
    timeline.seek(timeline.length, pacing.movesOpenedAtOnce);
    return { id, timeline, seconds: Number(seconds) || 0, draft, helped: !!helped };
  }

  /**
   * The first release kept one game for a page, under whatever setup the player had chosen, and put
   * the date in the key of a daily one. This moves such a game to its setup's own slot.
   */
  #migrate(name: string): void {
    const old = this.#store.open(name, (stored) => {
      const data = this.#read(stored);
      if (this.#nameFor(data.plan) !== name) this.open(data);
      return data;
    });
    const data = old.value;
    if (!data || this.#nameFor(data.plan) === name) return;
    this.choose(data.plan);
    if (this.#store.open(this.#nameFor(data.plan), (stored) => stored).save(data)) old.remove();
  }

  #customSlot(): Slot<Setup> {
    return this.#store.open(`setup:${this.#key}:custom`, (data) =>
      readSetup(this.#definition, data),
    );
  }

  #read(stored: unknown): Data {
    const data = stored as Data;
    return { ...data, plan: readSetup(this.#definition, data.plan) };
  }

  #nameFor(setup: Setup): string {
    if (datedGame(this.#definition, setup)) return `game:${setup.mode}`;
    const own = `game:${this.#key}`;
    return this.#isPageSetup(setup) ? own : `${own}:${digest(identityOf(this.#definition, setup))}`;
  }

  #isPageSetup(setup: Setup): boolean {
    return isSameSetup(this.#definition, setup, this.#pageSetup);
  }
}
