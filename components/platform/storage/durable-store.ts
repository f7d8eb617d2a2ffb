import { createStore, del, entries, set, type UseStore } from 'idb-keyval';
import { Store } from './store.js';
import { SHARED_ROOT } from './student.js';

let copies: UseStore | undefined;

/**
 * A store with a copy in IndexedDB, since Moodle clears its whole origin's `localStorage` at a login.
 * It is one for all students: its items say whose they are.
 */
export class DurableStore extends Store {
  /** Puts back the wanted items that are gone, as if another tab had written them. */
  async restore(isWanted: (key: string) => boolean): Promise<void> {
    await this.#withCopies(async (store) => {
      // Before the wait: what is written during it has not seen the copy, and must not hide it.
      const present = Object.keys(localStorage);
      for (const [key, text] of await entries<string, string>(store)) {
        if (isWanted(key) && !present.includes(key)) localStorage.setItem(key, text);
      }
    });
  }

  protected override get root(): string {
    return SHARED_ROOT;
  }

  protected override written(key: string, text: string | undefined): void {
    void this.#withCopies((store) => (text ? set(key, text, store) : del(key, store)));
  }

  /** IndexedDB may be barred or full too. */
  async #withCopies(use: (store: UseStore) => Promise<void>): Promise<void> {
    try {
      if (this.enabled) await use((copies ??= createStore('recess-games-work', 'copies')));
    } catch {
      // The items are still in `localStorage`.
    }
  }
}
