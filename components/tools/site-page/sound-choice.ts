import { SOUND_CHOSEN, type Slot } from '../../platform/index.js';
import { siteStore } from './site-store.js';

const slot = (): Slot<boolean> => siteStore.open('sound', (data) => data !== false);

/** One choice serves every game on the site. Sound is on until the player turns it off. */
export function followSoundChoice(game: HTMLElement & { sound: boolean }): void {
  game.sound = slot().value ?? true;
  game.addEventListener(SOUND_CHOSEN, (event) => slot().save((event as CustomEvent).detail));
}
