import type { ReactiveController, ReactiveElement } from 'lit';
import { isShortcut } from './keys.js';

const GESTURE_EVENTS = [
  ...['pointerdown', 'pointermove', 'pointerup', 'pointercancel'],
  ...['touchstart', 'touchmove', 'touchend', 'touchcancel'],
];
const FIELDS = 'input, select, textarea, [contenteditable=true]';
const TEXT_FIELDS = `:is(${FIELDS}):not(select, [type=checkbox], [type=radio], [type=range])`;
const EDITING_KEYS = /^((Key)?[ACVXYZ]|Arrow\w+|Home|End|Backspace|Delete|Insert)$/i;
const SCROLLING_KEYS = /^(Arrow\w+|Page\w+|Home|End| )$/;

/**
 * Keeps the keys and swipes that an element uses from its page, which cannot see into the shadow
 * root and would take them for its own shortcuts, or turn a slide. All others pass.
 */
export class InputBoundary implements ReactiveController {
  readonly #host: ReactiveElement;
  /** Keys whose press was kept, so that their release is kept too. */
  readonly #keptKeys = new Set<string>();
  #ownsGesture = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Adding the same listener again, as when the element is moved, does nothing. */
  hostConnected(): void {
    const root = this.#host.renderRoot;
    for (const type of ['keydown', 'keypress', 'keyup']) {
      root.addEventListener(type, this.#key as EventListener);
    }
    for (const type of GESTURE_EVENTS)
      root.addEventListener(type, this.#gesture, { passive: true });
  }

  readonly #key = (event: KeyboardEvent): void => {
    const { type, code } = event;
    if (!this.#isInside(event)) return;
    if (type === 'keydown') {
      if (isUsed(event)) this.#keptKeys.add(code);
      else this.#keptKeys.delete(code);
    }
    if (this.#keptKeys.has(code)) event.stopPropagation();
  };

  readonly #gesture = (event: Event): void => {
    const { type, isPrimary, buttons } = event as PointerEvent;
    if (!this.#isInside(event)) return;
    if (type === 'pointerdown') {
      this.#ownsGesture =
        this.#takesDrags(event.target as Element) || (!isPrimary && this.#ownsGesture);
    }
    const isHover = type === 'pointermove' && buttons === 0;
    if (this.#ownsGesture && !isHover) event.stopPropagation();
  };

  /** The page's own content below the game passes through the shadow root too. */
  #isInside({ target }: Event): boolean {
    return !this.#host.contains(target as Node);
  }

  /** Whatever takes drags must tell the browser so in `touch-action`, and that tells us too. */
  #takesDrags(element: Element | null): boolean {
    if (!element) return false;
    if (element.matches('[type=range], .dialog')) return true;
    const { touchAction } = getComputedStyle(element);
    return !/^(auto|manipulation)$/.test(touchAction) || this.#takesDrags(element.parentElement);
  }
}

function isUsed(event: KeyboardEvent): boolean {
  const { key, target, defaultPrevented } = event;
  const element = target as Element;
  if (defaultPrevented) return true;
  if (key === 'Tab' || key === 'Escape') return false;
  if (isShortcut(event)) return element.matches(TEXT_FIELDS) && editsText(event);
  if (element.matches(FIELDS)) return true;
  if (element.matches('button, summary') && (key === 'Enter' || key === ' ')) return true;
  return !!element.closest('.dialog') && SCROLLING_KEYS.test(key);
}

/** A shortcut such as Paste, in any layout, or a sign that is typed with AltGr or Option. */
function editsText({ key, code, altKey }: KeyboardEvent): boolean {
  return EDITING_KEYS.test(key) || EDITING_KEYS.test(code) || (altKey && /^[^\w ]$/.test(key));
}
