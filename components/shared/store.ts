const VERSION = 1;

/** Returns stored data as a value, or throws if it is not one. */
export type Reader<Value> = (data: unknown) => Value;

export interface Slot<Value> {
  /** What was there when the slot was opened. */
  readonly value: Value | undefined;
  save(data: unknown): void;
}

/**
 * One game's corner of `localStorage`, each item `{ version, data }`. With storage off, barred
 * or full, items last as long as the element. What cannot be read is never written over.
 */
export class Store {
  enabled = false;
  /** Whether something stored was damaged, or written by a newer version. */
  metUnreadable = false;
  #failed = false;
  readonly #prefix: string;
  readonly #unstored = new Map<string, string>();

  constructor(game: string) {
    this.#prefix = `recess-games:${game}:`;
  }

  get lasting(): boolean {
    return this.enabled && !this.#failed;
  }

  /** An unreadable item keeps its key, and its successor takes the same key with a `+`. */
  open<Value>(name: string, read: Reader<Value>): Slot<Value> {
    let key = this.#prefix + name;
    let value: Value | undefined;
    while (this.#get(key) !== undefined && (value = this.#parse(key, read)) === undefined)
      key += '+';
    if (value === undefined && key !== this.#prefix + name) this.metUnreadable = true;
    // A slot opened with storage off has not seen what is stored, so it must never replace it.
    const { enabled } = this;
    return { value, save: (data) => enabled && this.#set(key, data) };
  }

  /** Each item of a list has a key of its own, so that two tabs cannot overwrite each other. */
  add(list: string, data: unknown): void {
    this.#set(
      `${this.#prefix}${list}:${crypto.getRandomValues(new Uint32Array(2)).join('-')}`,
      data,
    );
  }

  list<Value>(list: string, read: Reader<Value>): Value[] {
    const keys = [...this.#unstored.keys(), ...(this.#attempt(Object.keys) ?? [])];
    const values = keys
      .filter((key) => key.startsWith(`${this.#prefix}${list}:`))
      .map((key) => this.#parse(key, read));
    if (values.includes(undefined)) this.metUnreadable = true;
    return values.filter((value) => value !== undefined);
  }

  #parse<Value>(key: string, read: Reader<Value>): Value | undefined {
    try {
      const { version, data } = JSON.parse(this.#get(key) ?? '');
      return version === VERSION ? read(data) : undefined;
    } catch {
      return undefined;
    }
  }

  #get(key: string): string | undefined {
    return this.#unstored.get(key) ?? this.#attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  #set(key: string, data: unknown): void {
    const text = JSON.stringify({ version: VERSION, data });
    this.#unstored.set(key, text);
    this.#attempt((storage) => {
      storage.setItem(key, text);
      this.#unstored.delete(key);
    });
  }

  /** In a sandboxed frame, even naming `localStorage` throws. */
  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return this.enabled ? use(localStorage) : undefined;
    } catch {
      this.#failed = true;
      return undefined;
    }
  }
}
