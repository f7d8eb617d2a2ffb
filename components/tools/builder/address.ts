import type { ReactiveControllerHost } from 'lit';
import { Alarm } from '../../platform/index.js';
import { embedIn, isBuilderAddress, parametersOf, type Embed } from '../site-page/index.js';
import type { Draft } from './draft.js';
import { MAKE } from './loading.js';

/** Safari throws at more than 100 changes of the address in 30 seconds. */
const PAUSE_MS = 350;

/**
 * Keeps the work in the address, for a bookmark or a link. The history's entry holds the whole
 * draft besides, so that a reload also brings back what is not in use just now.
 */
export class Address {
  readonly #pause: Alarm;
  #waiting: { draft: Draft; embed: Embed; over: string } | undefined;
  #written: Draft | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#pause = new Alarm(host);
  }

  get draft(): Draft | undefined {
    return history.state?.draft;
  }

  get embed(): Embed | undefined {
    return embedIn(new URLSearchParams(location.hash.slice(1)));
  }

  write(draft: Draft, embed: Embed): void {
    this.#waiting = { draft, embed, over: location.hash };
    if (!this.#pause.pending) this.#flush();
  }

  #flush(): void {
    // Back or a link changes the address a moment before the builder hears of it.
    if (this.#waiting?.over !== location.hash || !isBuilderAddress()) return;
    const { draft, embed } = this.#waiting;
    this.#waiting = undefined;
    const fragment = `#${parametersOf(embed, 'edit')}&${MAKE}=${draft.purpose}`;
    if (fragment === location.hash && draft === this.#written) return;
    this.#written = draft;
    history.replaceState({ draft }, '', fragment);
    this.#pause.set(PAUSE_MS, () => this.#flush());
  }
}
