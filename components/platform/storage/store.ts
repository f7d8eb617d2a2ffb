import { SHARED_ROOT, storageRoot } from './student.js';

const VERSION = 1;

/** Returns stored data as a value, or throws if it is not one. */
export type Reader<Value> = (data: unknown) => Value;

export interface Slot<Value> {
  /** What was there when the slot was opened. */
  readonly value: Value | undefined;
  /** Whether another tab or element has written to it since it was opened or saved. */
  readonly changed: boolean;
  /** Whether it reached the browser's storage. */
  save(data: unknown): boolean;
  remove(): void;
}

/**
 * One tag's items in `localStorage`, each `{ version, data }`. With storage off, barred or full,
 * they last as long as the element. What cannot be read is never written over.
 */
export class Store {
  enabled = false;
  readonly #tag: string;
  /** What the browser has refused to keep. */
  readonly #refused = new Map<string, string>();
  /** What was written while storage was off. It has not seen what is stored, so never replaces it. */
  readonly #offline = new Map<string, string>();
  #metUnreadable = false;

  constructor(tag: string) {
    this.#tag = tag;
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
    const offline = !this.enabled;
    let key = this.#prefix + name;
    const get = (): string | undefined => (offline ? this.#offline.get(key) : this.#get(key));
    let seen: string | undefined;
    let value: Value | undefined;
    while ((seen = get()) !== undefined && (value = parse(seen, read)) === undefined) key += '+';
    if (value === undefined && key !== this.#prefix + name) this.#metUnreadable = true;
    return {
      value,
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

  /** Each item of a list has a key of its own, so that two tabs cannot overwrite each other. */
  list<Value>(list: string, read: Reader<Value>): Value[] {
    const stored = this.#attempt(Object.keys) ?? [];
    const values = [...new Set([...this.#offline.keys(), ...this.#refused.keys(), ...stored])]
      .filter((key) => key.startsWith(`${this.#prefix}${list}:`))
      .map((key) => parse(this.#get(key) ?? this.#offline.get(key) ?? '', read));
    if (values.includes(undefined)) this.#metUnreadable = true;
    return values.filter((value) => value !== undefined);
  }

  /** The student's items of every tag, as they are stored, under the keys that nobody's would have. */
  get everything(): Record<string, string> {
    const own = (this.#attempt(Object.entries<string>) ?? []).filter(([key]) =>
      key.startsWith(this.root),
    );
    return Object.fromEntries(
      own.map(([key, text]) => [key.replace(this.root, SHARED_ROOT), text]),
    );
  }

  /** Writes items in the form of `everything`: all of them or, if there is no room, none. */
  putAll(items: Record<string, string>): boolean {
    const before = this.everything;
    const ownKey = (key: string): string => key.replace(SHARED_ROOT, this.root);
    const put = (from: Record<string, string>): boolean | undefined =>
      this.#attempt((storage) => {
        for (const key in items) storage.removeItem(ownKey(key));
        for (const key in items) if (key in from) storage.setItem(ownKey(key), from[key]);
        return true;
      });
    if (put(items)) return true;
    put(before);
    return false;
  }

  /** Hears of each item that is saved or removed while storage is on. */
  protected written?(key: string, text: string | undefined): void;

  /** A slot that is open stays with the student for whom it was opened. */
  protected get root(): string {
    return storageRoot();
  }

  get #prefix(): string {
    return `${this.root}${this.#tag}:`;
  }

  #get(key: string): string | undefined {
    return this.#refused.get(key) ?? this.#attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /** Room may have been made since, so whatever was refused before is tried again. */
  #set(key: string, text: string): void {
    this.#refused.set(key, text);
    for (const [name, item] of this.#refused) {
      this.#attempt((storage) => {
        storage.setItem(name, item);
        this.#refused.delete(name);
      });
    }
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

function parse<Value>(text: string, read: Reader<Value>): Value | undefined {
  try {
    const { version, data } = JSON.parse(text);
    return version === VERSION ? read(data) : undefined;
  } catch {
    return undefined;
  }
}
