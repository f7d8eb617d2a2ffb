import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** One timer. It waits while its element is out of the page, and starts over on its return. */
export class Alarm implements ReactiveController {
  #task: { delay: number; ring: () => void } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #connected = false;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  get pending(): boolean {
    return !!this.#task;
  }

  /** Replaces whatever was set. */
  set(delay: number, ring: () => void): void {
    this.#task = { delay, ring };
    this.#arm();
  }

  clear(): void {
    this.#task = undefined;
    this.#arm();
  }

  hostConnected(): void {
    this.#connected = true;
    this.#arm();
  }

  hostDisconnected(): void {
    this.#connected = false;
    this.#arm();
  }

  #arm(): void {
    clearTimeout(this.#timer);
    const task = this.#task;
    if (!task || !this.#connected) return;
    this.#timer = setTimeout(() => {
      this.#task = undefined;
      task.ring();
    }, task.delay);
  }
}
