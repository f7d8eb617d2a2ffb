import { STAGES } from '../../games/tanks/stages.js';
import type { Slot, Store } from '../shared/store.js';
import { DEFAULT_KEYS } from './input/keyboard.js';

interface Preferences {
  /** In the order of `DEFAULT_KEYS`. */
  keys: readonly string[];
  slow: boolean;
}

/** What is kept from one visit to the next, for every tank game on a site. */
export class Memory {
  preferences: Preferences = { keys: DEFAULT_KEYS, slow: false };
  /** The furthest stage of the campaign that has been reached. */
  stage = 1;
  readonly #store: Store;
  #stored = false;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Reads the store, the first time that the page allows it. */
  recall(): void {
    if (this.#stored || !this.#store.enabled) return;
    this.#stored = true;
    this.preferences = this.#openPreferences().value ?? this.preferences;
    this.stage = this.#openStage().value ?? this.stage;
  }

  prefer(change: Partial<Preferences>): void {
    const slot = this.#openPreferences();
    slot.save((this.preferences = { ...(slot.value ?? this.preferences), ...change }));
  }

  reach(stage: number): void {
    // Another tab may have got further meanwhile.
    const slot = this.#openStage();
    slot.save((this.stage = Math.max(stage, slot.value ?? this.stage)));
  }

  #openPreferences(): Slot<Preferences> {
    return this.#store.open('preferences', (data) => {
      const { keys, slow } = data as Preferences;
      const codes = new Set(keys.filter((code) => typeof code === 'string'));
      if (codes.size !== DEFAULT_KEYS.length) throw new TypeError('Not a set of keys');
      return { keys: [...codes], slow: !!slow };
    });
  }

  #openStage(): Slot<number> {
    return this.#store.open('stage', (stage) => {
      if (typeof stage !== 'number' || !STAGES[stage - 1]) throw new TypeError('Not a stage');
      return stage;
    });
  }
}
