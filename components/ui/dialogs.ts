import type { ReactiveController, ReactiveElement } from 'lit';
import type { Action } from './buttons.js';

export interface Dialog {
  title: string;
  body?: unknown;
  /** The first is the primary one. It takes the focus, unless a field is `wanted`, and Enter in a field presses it. */
  buttons?: Action[];
  /**
   * It came by itself, and the player may still be pressing what they were. So no button has the
   * focus, and a press beside it does not close it.
   */
  unasked?: boolean;
  /** Makes it an ending, which leaves the board in sight and the toolbar in use. */
  ending?: 'won' | 'lost' | 'over';
  /** Whether it takes all the width that the element has. */
  wide?: boolean;
  /** What closing it does, if more than that; and what Esc does, if not the same. */
  dismiss?: (() => void) | undefined;
  escape?: (() => void) | undefined;
}

/**
 * The element's one dialog, and the focus as things come and go. The dialog covers the element
 * alone: the page around stays usable, and focus is moved only if it was already inside.
 */
export class Dialogs implements ReactiveController {
  readonly #host: ReactiveElement;
  #current: (() => Dialog) | undefined;
  #rendered: (() => Dialog) | undefined;
  #focused: Element | null | undefined;
  #opener: Element | null | undefined;

  constructor(host: ReactiveElement) {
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
    const front = [
      '.dialog.unasked',
      '.dialog .wanted',
      '.dialog .primary',
      '.dialog',
      '.cover .primary',
      ':is(.game-view, .diagram) [tabindex="0"]',
      '.frame',
    ]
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
    if (!this.#focused || (!changed && isUsable(this.#focused))) return;
    const returns = changed && !this.#current && this.#opener?.closest('.game-view');
    if (returns && isUsable(this.#opener)) this.#opener.focus({ preventScroll: true });
    else this.focusFront();
  }
}

function isUsable(element: Element | null | undefined): element is HTMLElement {
  return !!element?.isConnected && !element.closest('[inert]');
}
