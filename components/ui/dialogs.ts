import type { ReactiveController, ReactiveElement } from 'lit';
import { DIALOG_FOCUS, type Dialog } from './dialog-box.js';

/** Selectors in the markup behind the dialog. */
export interface FocusPlaces {
  /** The first of these that is there takes the focus. */
  readonly front: readonly string[];
  /** A control in this gets it back, if it had it before the dialog. */
  readonly returnsTo?: string;
}

/**
 * The element's one dialog, and the focus as things come and go. The dialog covers the element
 * alone: the page around stays usable, and focus is moved only if it was already inside.
 */
export class Dialogs implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #places: FocusPlaces;
  #current: (() => Dialog) | undefined;
  #rendered: (() => Dialog) | undefined;
  #focused: Element | null | undefined;
  #opener: Element | null | undefined;

  constructor(host: ReactiveElement, places: FocusPlaces) {
    this.#places = places;
    this.#host = host;
    host.addController(this);
  }

  /** Differs from one dialog to the next. */
  get identity(): unknown {
    return this.#current;
  }

  get isOpen(): boolean {
    return !!this.#current;
  }

  /** Made anew at every render, so that an open dialog follows the language and the game. */
  get current(): Dialog | undefined {
    return this.#current?.();
  }

  open(dialog: () => Dialog): void {
    this.#current = dialog;
    this.#host.requestUpdate();
  }

  close(): void {
    this.#current = undefined;
    this.#host.requestUpdate();
  }

  /** Focuses whatever is in front: the dialog, a cover, or the game. */
  focusFront(options: FocusOptions = { preventScroll: true }): void {
    const root = this.#host.renderRoot;
    const front = [...DIALOG_FOCUS, ...this.#places.front]
      .map((selector) => root.querySelector<HTMLElement>(selector))
      .find(Boolean);
    front?.focus(options);
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const changed = this.#current !== this.#rendered;
    if (!this.#rendered) this.#opener = this.#focused;
    this.#rendered = this.#current;
    // A control that has been moved is still there, and has lost the focus.
    const isKept = isUsable(this.#focused) && !!this.#host.shadowRoot?.activeElement;
    if (!this.#focused || (!changed && isKept)) return;
    const { returnsTo } = this.#places;
    const returns = changed && !this.#current && returnsTo && this.#opener?.closest(returnsTo);
    if (returns && isUsable(this.#opener)) this.#opener.focus({ preventScroll: true });
    else this.focusFront();
  }
}

function isUsable(element: Element | null | undefined): element is HTMLElement {
  return !!element?.isConnected && !element.closest('[inert]');
}
