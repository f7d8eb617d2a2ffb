import type { Slot } from '../platform/index.js';
import { siteStore } from '../tools/site-page/index.js';

const slot = (): Slot<boolean> => siteStore.open('sound', (data) => data !== false);

/** One choice serves every game on the site. Sound is on until the player turns it off. */
export function wantsSound(): boolean {
  return slot().value ?? true;
}

export function keepSoundChoice(on: boolean): void {
  slot().save(on);
}
