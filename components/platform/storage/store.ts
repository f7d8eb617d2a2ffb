import { SHARED_ROOT, storageRoot } from './student.js';

const VERSION = 1;

/** Returns stored data as a value, or throws if it is not one. */
export type Reader<Value> = (data: unknown, name: string) => Value;

export interface Slot<Value> {
  readonly name: string;
  /** What was there when the slot was opened. */
  readonly value: Value | undefined;
  /** Whether another tab or element has written to it since it was opened or saved. */
  readonly changed: boolean;
  /** Whether it reached the browser's storage. */
  save(data: unknown): boolean;
  remove(): void;
}

export interface FullSlot<Value> extends Slot<Value> {
  readonly value: Value;
}

/**
 * One tag's items in `localStorage`, each `{ version, data }`. With storage off, barred or full,
 * they last as long as the element. What cannot be read is never written over.
 */
export class Store {
  enabled = false;
  readonly tag: string;
  /** What the browser has refused to keep. */
  readonly #refused = new Map<string, string>();
  /** What was written while storage was off. It has not seen what is stored, so never replaces it. */
  readonly #offline = new Map<string, string>();
  #metUnreadable = false;

  constructor(tag: string) {
    this.tag = tag;
  }

  /** Whether what is saved will be there after a reload. */
  get lasting(): boolean {
    return this.enabled && this.#refused.size === 0;
  }

  /** Whether something stored was damaged, or written by a newer version. */
  get metUnreadable(): boolean {
    return this.#metUnreadable;
  }

  /** An unreadable item keeps its key, and its successor takes the same key with a `+`. */
  open<Value>(name: string, read: Reader<Value>): Slot<Value> {
    let slot = this.#slotAt(name, read);
    while (!slot.isEmpty && slot.value === undefined) slot = this.#slotAt(`${slot.name}+`, read);
    if (slot.isEmpty && slot.name !== name) this.#metUnreadable = true;
    return slot;
  }

  /** Each item of a list has a key of its own, so that two tabs cannot overwrite each other. */
  list<Value>(list: string, read: Reader<Value>): Value[] {
    const values = this.#namesIn(`${list}:`).map((name) => parse(this.#textOf(name), name, read));
    if (values.includes(undefined)) this.#metUnreadable = true;
    return values.filter((value) => value !== undefined);
  }

  /** The items of a list, to be changed or removed. Those that cannot be read are passed over. */
  slots<Value>(list: string, read: Reader<Value>): FullSlot<Value>[] {
    return this.#namesIn(`${list}:`)
      .map((name) => this.#slotAt(name, read))
      .filter((slot) => slot.value !== undefined) as FullSlot<Value>[];
  }

  /** The student's items of every tag, as they are stored, under the keys that nobody's would have. */
  get everything(): Record<string, string> {
    const all = [...(this.#attempt(Object.entries<string>) ?? []), ...this.#refused];
    const own = all.filter(([key]) => key.startsWith(this.root));
    return Object.fromEntries(
      own.map(([key, text]) => [key.replace(this.root, SHARED_ROOT), text]),
    );
  }

  /** Writes whatever the browser has refused, since room may have been made. */
  retry(): void {
    for (const [key, text] of this.#refused) {
      this.#attempt((storage) => {
        storage.setItem(key, text);
        this.#refused.delete(key);
      });
    }
  }

  /** The student's tags that have an item in any of these lists. */
  tagsWith(lists: readonly string[]): Set<string> {
    const { root } = this;
    const keys = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(root));
    const parts = keys.map((key) => key.slice(root.length).split(':'));
    return new Set(parts.filter(([, list]) => lists.includes(list)).map(([tag]) => tag));
  }

  /** A new store that is on or off as this is. It knows nothing of what this one holds in memory. */
  of(tag: string): Store {
    return Object.assign(new Store(tag), { enabled: this.enabled });
  }

  /** A store that is off, and holds a tag's part of items in the form of `everything`. */
  static holding(tag: string, items: Record<string, string>): Store {
    const store = new Store(tag);
    for (const [key, text] of Object.entries(items))
      store.#offline.set(key.replace(SHARED_ROOT, store.root), text);
    return store;
  }

  /** Hears of each item that is saved or removed while storage is on. */
  protected written?(key: string, text: string | undefined): void;

  /** A slot that is open stays with the student for whom it was opened. */
  protected get root(): string {
    return storageRoot();
  }

  get #prefix(): string {
    return `${this.root}${this.tag}:`;
  }

  #slotAt<Value>(name: string, read: Reader<Value>): Slot<Value> & { isEmpty: boolean } {
    const offline = !this.enabled;
    const key = this.#prefix + name;
    const get = (): string | undefined => (offline ? this.#offline.get(key) : this.#get(key));
    let seen = get();
    return {
      name,
      isEmpty: seen === undefined,
      value: seen === undefined ? seen : parse(seen, name, read),
      get changed() {
        return (get() ?? seen) !== seen;
      },
      save: (data) => {
        seen = JSON.stringify({ version: VERSION, data });
        if (offline) this.#offline.set(key, seen);
        else if (get() !== seen || this.#refused.has(key)) this.#set(key, seen);
        if (!offline) this.written?.(key, seen);
        return !offline && !this.#refused.has(key);
      },
      remove: () => {
        seen = undefined;
        (offline ? this.#offline : this.#refused).delete(key);
        if (offline) return;
        this.#attempt((storage) => storage.removeItem(key));
        this.written?.(key, undefined);
      },
    };
  }

  #namesIn(list: string): string[] {
    const prefix = this.#prefix;
    const stored = this.#attempt(Object.keys) ?? [];
    return [...new Set([...this.#offline.keys(), ...this.#refused.keys(), ...stored])]
      .filter((key) => key.startsWith(prefix + list))
      .map((key) => key.slice(prefix.length));
  }

  #textOf(name: string): string {
    const key = this.#prefix + name;
    return this.#get(key) ?? this.#offline.get(key) ?? '';
  }

  #get(key: string): string | undefined {
    return this.#refused.get(key) ?? this.#attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  #set(key: string, text: string): void {
    this.#refused.set(key, text);
    this.retry();
  }

  /** Storage may be full, and in a sandboxed frame even naming it throws. */
  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return this.enabled ? use(localStorage) : undefined;
    } catch {
      return undefined;
    }
  }
}

function parse<Value>(text: string, name: string, read: Reader<Value>): Value | undefined {
  try {
    const { version, data } = JSON.parse(text);
    return version === VERSION ? read(data, name) : undefined;
  } catch {
    return undefined;
  }
}
