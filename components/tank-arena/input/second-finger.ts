import type { ReactiveElement } from 'lit';
import { listen } from '../../platform/listener.js';

/** Browsers make no click of a tap while another finger is down, as a thumb on the stick is. */
export function clickWithSecondFinger(host: ReactiveElement): void {
  let clicked = false;
  const onLift = (event: PointerEvent): void => {
    clicked = false;
    if (event.isPrimary || event.pointerType !== 'touch') return;
    // A touch keeps the target that it began on, so a finger that slid away is told by its place.
    const button = host.shadowRoot
      ?.elementFromPoint(event.clientX, event.clientY)
      ?.closest('button');
    if (!button || !event.composedPath().includes(button)) return;
    clicked = true;
    button.click();
  };
  // In case a browser does make that click.
  const preventSecondClick = (event: TouchEvent): void => {
    if (clicked && event.cancelable) event.preventDefault();
  };
  listen(host, host, 'pointerup', onLift, { capture: true });
  listen(host, host, 'touchend', preventSecondClick, { capture: true });
}
