import { isWithinLimits, openRecord } from '../../games/core/open-record.js';
import type { GameTypes } from '../../games/core/rules.js';
import { digest } from '../../games/core/text.js';
import type { Definition } from '../model/definition.js';
import type { GameSlot, Shelf } from '../model/keeping.js';
import { hasBegun, type SavedGame } from '../model/local-game.js';
import type { Page } from '../model/page.js';
import {
  DAILY,
  datedGame,
  dateOf,
  DAY_MS,
  identityOf,
  isDaily,
  isSameSetup,
  readSetup,
  utcDate,
  type Setup,
} from '../model/setup.js';
import type { Reader, Slot, Store } from '../platform/storage/store.js';
import { joinTwin, readSlot, replaceGames, type SlotData } from './game-slots.js';
import { pageKeys } from './page-key.js';

/** A `Shelf` in `localStorage`, from which a page opens its game with no wait. */
export class SavedGames<G extends GameTypes> implements Shelf<G> {
  /** Names this element on this page. */
  readonly key: string;
  readonly #store: Store;
  readonly #definition: Definition<G>;
  readonly #pageSetup: Setup;
  readonly #choice: Slot<Setup>;
  #chosen: Setup | undefined;

  constructor(store: Store, definition: Definition<G>, place: string, page: Page) {
    const keyFor = (seed: string | undefined): string =>
      joinTwin(store, pageKeys(definition.rules, place, page, seed));
    const daily = isDaily(page.setup.seed);
    this.#store = store;
    this.#definition = definition;
    this.#pageSetup = page.setup;
    this.key = keyFor(daily ? DAILY : page.setup.seed);
    this.#choice = store.open(`setup:${this.key}`, (data) => readSetup(definition, data));
    this.#chosen = this.#choice.value;
    const dates = daily ? [Date.now() - DAY_MS, Date.now()].map(utcDate) : [];
    for (const key of [this.key, ...dates.map(keyFor)]) this.#migrate(`game:${key}`);
    for (const { name, on } of definition.modes) if (on) this.#migrate(`game:${name}`);
  }

  get chosenSetup(): Setup | undefined {
    return this.#chosen;
  }

  /** Something else that is kept under the key of the page's game. */
  beside<Value>(name: string, read: Reader<Value>): Slot<Value> {
    return this.#store.open(`game:${this.key}:${name}`, read);
  }

  choose(setup: Setup): void {
    // A mode keeps its name, though its rules may be the page's.
    this.#chosen = !setup.mode && this.#isPageSetup(setup) ? undefined : setup;
    if (this.#chosen) this.#choice.save(setup);
    else this.#choice.remove();
  }

  release(id: string): void {
    replaceGames(this.#store, new Map([[id, undefined]]));
  }

  slotFor(setup: Setup, seed?: string, pupil = ''): GameSlot<G> {
    const name = this.#nameFor(setup, seed) + pupil;
    let game: SavedGame<G> | undefined;
    let slot = this.#store.open(name, (stored) => {
      const data = this.#read(stored, name);
      game = this.open(data);
      return data;
    });
    let known = slot.value;
    const progressOf = (data: SlotData | undefined): string =>
      JSON.stringify(data && [data.id, data.record, data.draft]);
    const isOvertaken = (): boolean => {
      if (!slot.changed) return false;
      const latest = this.#store.open(name, (stored) => this.#read(stored, name));
      if (progressOf(latest.value) !== progressOf(known)) return true;
      slot = latest;
      return false;
    };
    return {
      game,
      isOvertaken,
      save(saved): void {
        const { id, timeline, seconds, draft, helped } = saved;
        const record = !timeline.outcome && isWithinLimits(timeline) ? timeline.record : undefined;
        const use = { time: Date.now(), begun: !!record && hasBegun(saved) };
        slot.save((known = { plan: setup, record, seconds, id, draft, helped, ...use }));
      },
      clear: () => isOvertaken() || slot.remove(),
    };
  }

  /** Throws a `GameError` if its record is bad. */
  open(data: Omit<SlotData, 'plan'>): SavedGame<G> | undefined {
    const { id, record, seconds, draft, helped } = data;
    if (record === undefined) return undefined;
    const { rules, pacing } = this.#definition;
    const timeline = openRecord([rules], record);
    timeline.seek(timeline.length, pacing.movesOpenedAtOnce);
    return { id, timeline, seconds: Number(seconds) || 0, draft, helped: !!helped };
  }

  /**
   * The first release kept one game for a page, under whatever setup the player had chosen, and put
   * the date in the key of a daily one. The second had one slot for all days' challenges. This moves
   * such a game to its own slot.
   */
  #migrate(name: string): void {
    let target = name;
    const old = this.#store.open(name, (stored) => {
      const data = this.#read(stored, name);
      if (this.#nameFor(data.plan) !== name)
        target = this.#nameFor(data.plan, this.open(data)?.timeline.seed);
      return data;
    });
    const data = old.value;
    if (!data || target === name) return;
    if (!data.plan.mode) this.choose(data.plan);
    // A game that has ended there must not empty today's slot.
    if (!data.record || this.#store.open(target, (stored) => stored).save(data)) old.remove();
  }

  #read(stored: unknown, name: string): SlotData {
    const data = readSlot(stored, name);
    return { ...data, plan: readSetup(this.#definition, data.plan) };
  }

  #nameFor(setup: Setup, seed?: string): string {
    const today = datedGame(this.#definition, setup)?.seed;
    if (today) return `game:${setup.mode}:${dateOf(seed ?? today)}`;
    const own = `game:${this.key}`;
    return this.#isPageSetup(setup) ? own : `${own}:${digest(identityOf(this.#definition, setup))}`;
  }

  #isPageSetup(setup: Setup): boolean {
    return isSameSetup(this.#definition, setup, this.#pageSetup);
  }
}
