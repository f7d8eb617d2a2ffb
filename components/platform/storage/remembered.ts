import type { ReactiveElement } from 'lit';
import { listen } from '../listener.js';
import type { Reader, Slot, Store } from './store.js';
import { STUDENT } from './student.js';

const CHANGED = 'recess-games:remembered';

/** Makes every element on the page read what it remembers again. */
export function refreshRemembered(): void {
  dispatchEvent(new Event(CHANGED));
}

/** A stored value that outlasts games, such as a preference. Every element of a tag shares it. */
export class Remembered<Value> {
  readonly #open: () => Slot<Value>;
  readonly #store: Store;
  readonly #initial: Value;
  #cached: { slot: Slot<Value>; stored: boolean } | undefined;

  constructor(
    host: ReactiveElement,
    store: Store,
    name: string,
    read: Reader<Value>,
    initial: Value,
  ) {
    const forget = (): void => {
      this.#cached = undefined;
      host.requestUpdate();
    };
    this.#open = () => store.open(name, read);
    this.#store = store;
    this.#initial = initial;
    listen(host, window, CHANGED, forget);
    listen(host, window, STUDENT, forget);
    // Another tab may have changed it meanwhile.
    listen(host, window, 'focus', forget);
  }

  get value(): Value {
    const stored = this.#store.enabled;
    if (this.#cached?.stored !== stored) this.#cached = { slot: this.#open(), stored };
    return this.#cached.slot.value ?? this.#initial;
  }

  /** `change` is given the latest value, whichever tab has written it. */
  update(change: (value: Value) => Value): void {
    const slot = this.#open();
    slot.save(change(slot.value ?? this.#initial));
    this.#cached = undefined;
    refreshRemembered();
  }
}
