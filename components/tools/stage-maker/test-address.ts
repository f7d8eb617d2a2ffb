/** A test has an entry in the browser's history, so that Back leads from it to the painter. */
import { STAGE_MAKER } from '../site-page/index.js';

const TEST = `${STAGE_MAKER.fragment}/test`;
/** The state of an entry that has the painter right behind it. */
const AFTER_PAINTER = 'after-painter';

export function isTestAddress(): boolean {
  return location.hash === TEST;
}

export function goToTest(): void {
  history.pushState(AFTER_PAINTER, '', TEST);
}

export function leaveTest(): void {
  if (history.state !== AFTER_PAINTER) return location.replace(STAGE_MAKER.fragment);
  // Going back takes a moment, in which a second press must not go further.
  history.replaceState(null, '');
  history.back();
}
