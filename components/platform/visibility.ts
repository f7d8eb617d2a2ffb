import type { ReactiveController, ReactiveElement } from 'lit';
import { listen } from './listener.js';

/** Whether anyone could be looking: the element is on screen, in a tab that is shown. */
export class Visibility implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #changed = (): void => this.#host.requestUpdate();
  #onScreen = false;
  readonly #observer = new IntersectionObserver((entries) => {
    this.#onScreen = entries[entries.length - 1].isIntersecting;
    this.#changed();
  });

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    listen(host, document, 'visibilitychange', this.#changed);
  }

  get visible(): boolean {
    return this.#onScreen && !document.hidden;
  }

  hostConnected(): void {
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#onScreen = false;
    this.#changed();
  }
}
