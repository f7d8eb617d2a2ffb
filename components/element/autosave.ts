import type { ReactiveController, ReactiveElement } from 'lit';
import { listen } from '../platform/listener.js';

interface Saving {
  save(): void;
  /** Takes up what another tab has played, or a new day's game. */
  catchUp(): void;
}

/** Saves a game whenever the player leaves it, and looks for a later one whenever they return. */
export class Autosave implements ReactiveController {
  readonly #game: Saving;
  readonly #isRunning: () => boolean;
  #wasRunning = false;

  constructor(host: ReactiveElement, game: Saving, isRunning: () => boolean) {
    this.#game = game;
    this.#isRunning = isRunning;
    host.addController(this);
    listen(host, window, 'pagehide', () => game.save());
    listen(host, window, 'focus', () => game.catchUp());
    listen(host, document, 'visibilitychange', () => document.hidden || game.catchUp());
    for (const type of ['pointerdown', 'keydown'])
      listen(host, host, type, () => game.catchUp(), { capture: true });
  }

  hostUpdated(): void {
    const running = this.#isRunning();
    if (this.#wasRunning && !running) this.#game.save();
    this.#wasRunning = running;
  }

  hostDisconnected(): void {
    this.#game.save();
    this.#wasRunning = false;
  }
}
