import { RUN } from '../../../games/tanks/run.js';
import type { Slot, Store } from '../../platform/storage/store.js';

/** Each start has a saved game of its own. This is the entry of the one that was last played. */
export function waitingRun(store: Store, people: number): Slot<{ entry: number }> {
  return store.open(`waiting-run:${people}`, (data) => {
    const { entry } = data as { entry: number };
    if (!RUN[entry]) throw new TypeError('Not a stage');
    return { entry };
  });
}
