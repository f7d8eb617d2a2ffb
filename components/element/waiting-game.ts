import type { Setup } from '../model/setup.js';
import type { Store } from '../platform/storage/store.js';
import { gameSlots, holdsPlay, pageOf } from './game-slots.js';
import { plainPageKeys } from './page-key.js';

/** The stored setup of the latest unfinished game that this page's first plain tag has. It needs no rules. */
export function waitingGame(store: Store): Setup | undefined {
  const keys = plainPageKeys(store.tag);
  const waiting = gameSlots(store).filter(
    (slot) => keys.includes(pageOf(slot)) && holdsPlay(slot.value),
  );
  return waiting.sort((a, b) => (b.value.time ?? 0) - (a.value.time ?? 0))[0]?.value.plan;
}
