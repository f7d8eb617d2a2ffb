import type { ReactiveController, ReactiveElement } from 'lit';

const LINES_KEPT = 8;

/** Tells screen readers what happened, through the element's `role="log"`. */
export class Announcer implements ReactiveController {
  readonly #host: ReactiveElement;
  #unspoken: string[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  say(text: string): void {
    this.#unspoken = [...this.#unspoken, text].slice(-LINES_KEPT);
    this.#host.requestUpdate();
  }

  /** Removes what has been said, which can be read again for as long as it stays. */
  clear(): void {
    this.#host.shadowRoot?.querySelector('[role=log]')?.replaceChildren();
  }

  /** Each line is a new node, so that the same news twice is spoken twice. */
  hostUpdated(): void {
    const log = this.#host.renderRoot.querySelector('[role=log]');
    if (!log) return;
    for (const line of this.#unspoken.splice(0)) {
      log.appendChild(document.createElement('p')).textContent = line;
      if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
    }
  }
}
