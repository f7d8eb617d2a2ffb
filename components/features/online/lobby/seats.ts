/** An element's seats in online games, kept so that a reload or a closed tab does not lose them. */
import type { ReactiveElement } from 'lit';
import * as v from 'valibot';
import { digest } from '../../../../games/core/text.js';
import { DAY_MS } from '../../../model/setup.js';
import { pagePath, placeOf } from '../../../platform/links.js';
import type { Slot, Store } from '../../../platform/storage/store.js';
import { SEATS } from '../handshake.js';
import { savedParty } from './party.js';

const savedSeat = v.object({
  page: v.string(),
  code: v.string(),
  /** Only the host has this: the setup of each game. */
  setup: v.optional(v.unknown()),
  party: savedParty,
  /** Whether the player chose to leave, and so should not be asked back. */
  left: v.boolean(),
  /** Whether the page had chosen servers of its own. */
  hadSettings: v.boolean(),
  savedAt: v.number(),
});
export type SavedSeat = v.InferOutput<typeof savedSeat>;
type SeatAddress = Pick<SavedSeat, 'page' | 'code' | 'setup'>;

const readSeat = (data: unknown): SavedSeat => v.parse(savedSeat, data);
const nameOf = ({ page, code, setup }: SeatAddress): string =>
  `${SEATS}:${page}:${code}:${setup ? 'host' : 'guest'}`;

export class Seats {
  readonly #element: ReactiveElement;
  readonly #store: Store;

  constructor(element: ReactiveElement, store: Store) {
    this.#element = element;
    this.#store = store;
  }

  /** This tab's own comes first, then the latest. Any page's seat is forgotten after a day. */
  list(): SavedSeat[] {
    const seats = this.#store.list(SEATS, readSeat);
    const old = seats.filter(({ savedAt }) => Date.now() - savedAt > DAY_MS);
    for (const seat of old) this.#open(seat).remove();
    return seats
      .filter((seat) => seat.page === this.#page && !old.includes(seat))
      .sort((a, b) => Number(this.isOwn(b)) - Number(this.isOwn(a)) || b.savedAt - a.savedAt);
  }

  /** Whether this tab sat there last. A duplicate of the tab thinks so too. */
  isOwn(seat: SavedSeat): boolean {
    return !!this.#inTab((storage) => storage.getItem(this.#keyOf(seat)));
  }

  /** Whether an open tab sits there. A page without locks knows only of its own tab. */
  async isTaken(seat: SavedSeat): Promise<boolean> {
    if (seat.left) return false;
    const locks = await navigator.locks?.query().catch(() => undefined);
    return locks?.held?.some(({ name }) => name === this.#keyOf(seat)) ?? !this.isOwn(seat);
  }

  latest(seat: SavedSeat): SavedSeat | undefined {
    return this.#open(seat).value;
  }

  /** Stops asking the player back, unless they are playing there in another tab. */
  async markLeft(seat: SavedSeat): Promise<void> {
    if (await this.isTaken(seat)) return;
    const slot = this.#open(seat);
    if (slot.value) slot.save({ ...slot.value, left: true });
  }

  /** Takes a seat, from whichever tab has it. */
  take(code: string, setup: unknown): Seat {
    const address = { page: this.#page, code, setup };
    const key = this.#keyOf(address);
    let unlock: () => void;
    const unlocked = new Promise<void>((resolve) => (unlock = resolve));
    // The browser gives a lock back however its tab ends. A sandboxed frame refuses it.
    if (this.#store.enabled)
      navigator.locks?.request(key, { mode: 'shared' }, () => unlocked).catch(() => undefined);
    this.#inTab((storage) => storage.setItem(key, 'own'));
    return new Seat(address, this.#open(address), () => {
      unlock();
      this.#inTab((storage) => storage.removeItem(key));
    });
  }

  get #page(): string {
    return digest([pagePath(), placeOf(this.#element)]);
  }

  #open(seat: SeatAddress): Slot<SavedSeat> {
    return this.#store.open(nameOf(seat), readSeat);
  }

  #keyOf(seat: SeatAddress): string {
    return `recess-games:${this.#element.localName}:${nameOf(seat)}`;
  }

  /** `sessionStorage` outlasts a reload, and no other tab shares it. */
  #inTab<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return this.#store.enabled ? use(sessionStorage) : undefined;
    } catch {
      return undefined;
    }
  }
}

/** A seat that this element sits in. Once another tab has taken it, nothing more is written. */
export class Seat {
  readonly #address: SeatAddress;
  readonly #slot: Slot<SavedSeat>;
  readonly #release: () => void;

  constructor(address: SeatAddress, slot: Slot<SavedSeat>, release: () => void) {
    this.#address = address;
    this.#slot = slot;
    this.#release = release;
  }

  get isTakenOver(): boolean {
    return this.#slot.changed;
  }

  save(party: SavedSeat['party'], left = false): void {
    if (this.isTakenOver) return;
    const hadSettings = !!globalThis.recessOnline;
    this.#slot.save({ ...this.#address, party, left, hadSettings, savedAt: Date.now() });
  }

  forget(): void {
    if (!this.isTakenOver) this.#slot.remove();
  }

  release(): void {
    this.#release();
  }
}
