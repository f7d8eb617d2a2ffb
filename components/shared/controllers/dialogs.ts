import type { ReactiveController, ReactiveElement } from 'lit';

export interface Action {
  label: string;
  run(): void;
  /** An SVG path, stroked in a 24 x 24 box. */
  icon?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
  disabled?: boolean;
  /** Where it stands on the toolbar: always, or only where there is room. Else in the menu. */
  bar?: 'always' | 'wide';
}

export interface Dialog {
  title: string;
  body?: unknown;
  /** The first is the primary one, and takes the focus. */
  buttons?: Action[];
  /** What Esc does, if more than closing it. */
  escape?: (() => void) | undefined;
}

/**
 * The element's one dialog, and the focus as things come and go. The dialog covers the element
 * alone: the page around stays usable, and focus is moved only if it was already inside.
 */
export class Dialogs implements ReactiveController {
  /** Called at every render, so that an open dialog follows the language and the game. */
  current: (() => Dialog) | undefined;
  readonly #host: ReactiveElement;
  #rendered: (() => Dialog) | undefined;
  #focused: Element | null | undefined;
  #opener: Element | null | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  open(dialog: () => Dialog): void {
    this.current = dialog;
    this.#host.requestUpdate();
  }

  close(): void {
    this.current = undefined;
    this.#host.requestUpdate();
  }

  /** Focuses whatever is in front: the dialog, a cover, or the game. */
  focusFront(): void {
    const root = this.#host.renderRoot;
    const front = [
      '.dialog .primary',
      '.dialog',
      '.cover .primary',
      '.stage [tabindex="0"]',
      '.frame',
    ]
      .map((selector) => root.querySelector<HTMLElement>(selector))
      .find(Boolean);
    front?.focus({ preventScroll: true });
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const changed = this.current !== this.#rendered;
    if (!this.#rendered) this.#opener = this.#focused;
    this.#rendered = this.current;
    if (!this.#focused || (!changed && isUsable(this.#focused))) return;
    const returns = changed && !this.current && this.#opener?.closest('.stage');
    if (returns && isUsable(this.#opener)) this.#opener.focus({ preventScroll: true });
    else this.focusFront();
  }
}

function isUsable(element: Element | null | undefined): element is HTMLElement {
  return !!element?.isConnected && !element.closest('[inert]');
}
