import type { ReactiveController, ReactiveElement } from 'lit';
import { isShortcut } from './keys.js';

/** Presses this close together are one double press, or someone still tapping Fire. */
const SAME_PRESS_MS = 500;
/** A control marked `data-cautious` shows a secret, so it waits longer. */
const CAUTIOUS_MS = 1200;
/** In px: how far a mouse drifts in a double click, and a finger beyond the control it aims at. */
const MOUSE_SLIP = 6;
const FINGER_SLIP = 16;

type Host = Pick<ReactiveElement, 'renderRoot' | 'addController'>;

interface Press {
  readonly target: Element;
  time: number;
}

interface PointerPress extends Press {
  readonly area: DOMRect;
}

/**
 * Keeps one press from doing two things. When what was pressed has gone, the same key or a press on
 * the same spot is not meant for whatever has taken its place, and is dropped until a short pause.
 */
export class PressGuard implements ReactiveController {
  readonly #host: Host;
  readonly #keys = new Map<string, Press>();
  #pointers: PointerPress[] = [];
  /** The press that the next click will complete. */
  #lastPointer: Press | undefined;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  /** Adding the same listener again, as when the element is moved, does nothing. */
  hostConnected(): void {
    const root = this.#host.renderRoot;
    root.addEventListener('keydown', this.#keyDown as EventListener, true);
    root.addEventListener('pointerdown', this.#pointerDown as EventListener, true);
    root.addEventListener('click', this.#click as EventListener, true);
  }

  readonly #keyDown = (event: KeyboardEvent): void => {
    const { code, key, repeat, timeStamp: time } = event;
    const earlier = this.#keys.get(code);
    if (isShortcut(event)) return;
    // Whoever moves the focus has seen what is there now.
    if (key === 'Tab') this.#keys.clear();
    else if (earlier && isGone(earlier) && (repeat || isRecent(earlier, event)))
      drop(event, earlier);
    else this.#keys.set(code, { target: controlOf(event), time });
  };

  readonly #pointerDown = (event: PointerEvent): void => {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const isHit = ({ area }: PointerPress): boolean =>
      x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
    this.#pointers = this.#pointers.filter((press) => time - press.time < CAUTIOUS_MS);
    const earlier = this.#pointers.find(
      (press) => isGone(press) && isHit(press) && isRecent(press, event),
    );
    const target = controlOf(event);
    // A touch pad must answer at once, wherever Start was.
    if (earlier && !target.closest('[data-unguarded]'))
      return drop(event, (this.#lastPointer = earlier));
    this.#keys.clear();
    const area =
      event.pointerType === 'mouse'
        ? widened(new DOMRect(x, y), MOUSE_SLIP)
        : widened(target.getBoundingClientRect(), FINGER_SLIP);
    const press = { target, time, area };
    this.#pointers.push(press);
    this.#lastPointer = press;
  };

  /** A click from a key or a screen reader has no `detail`, and completes no pointer's press. */
  readonly #click = (event: MouseEvent): void => {
    const press = this.#lastPointer;
    this.#lastPointer = undefined;
    if (press && event.detail > 0 && isGone(press)) drop(event, press);
  };
}

function controlOf({ target }: Event): Element {
  const element = target as Element;
  return element.closest('button, [role=gridcell]') ?? element;
}

function isGone({ target }: Press): boolean {
  return !target.isConnected || !!target.closest('[inert]');
}

function isRecent({ time }: Press, event: Event): boolean {
  const cautious = controlOf(event).hasAttribute('data-cautious');
  return event.timeStamp - time < (cautious ? CAUTIOUS_MS : SAME_PRESS_MS);
}

function drop(event: Event, earlier: Press): void {
  earlier.time = event.timeStamp;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function widened({ x, y, width, height }: DOMRect, by: number): DOMRect {
  return new DOMRect(x - by, y - by, width + 2 * by, height + 2 * by);
}
