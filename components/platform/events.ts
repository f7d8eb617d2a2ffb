/** For the demo site, which keeps the player's choice of sound. */
export const SOUND_CHOSEN = 'recess-games:sound';
/** The player has invited a friend, joined one, or gone back to an online game. */
export const SEAT_TAKEN = 'recess-games:seat-taken';
/** The attribute of a game that has a page to itself, and fills the window. */
export const OWN_PAGE = 'data-recess-own-page';

export function dispatch(element: EventTarget, type: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
