import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { SECOND } from '../../games/tanks/units.js';

/** The most ticks that a late frame makes up for. Past that the game slows, and never bursts. */
const MOST_OWED = 5;

interface Work {
  /** The game's speed, where 1 is normal and 0 rests. */
  speed(): number;
  /** Asks for a tick. Whenever one happens, now or later, `Loop.ticked` must be told. */
  tick(): void;
  draw(): void;
}

/** Turns the display's frames, at whatever rate, into ticks at a fixed one. */
export class Loop implements ReactiveController {
  readonly #work: Work;
  #connected = false;
  /** The frame asked for, or 0 at rest. */
  #request = 0;
  #lastTime: number | undefined;
  #owed = 0;

  constructor(host: ReactiveControllerHost, work: Work) {
    this.#work = work;
    host.addController(this);
  }

  get turning(): boolean {
    return this.#request > 0;
  }

  /** How far through the last tick's movement to draw. */
  get fraction(): number {
    return this.turning ? Math.min(this.#owed, 1) : 1;
  }

  ticked(): void {
    this.#owed = Math.max(this.#owed - 1, 0);
  }

  hostConnected(): void {
    this.#connected = true;
  }

  hostDisconnected(): void {
    this.#connected = false;
    this.hostUpdated();
  }

  hostUpdated(): void {
    if (this.#connected && this.#work.speed()) {
      this.#request ||= requestAnimationFrame(this.#frame);
      return;
    }
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#lastTime = undefined;
    // A game at rest is drawn at the end of its last tick, so it goes on from there.
    this.#owed = 1;
  }

  readonly #frame = (time: number): void => {
    const work = this.#work;
    const speed = work.speed();
    const elapsed = ((time - (this.#lastTime ?? time)) * SECOND) / 1000;
    this.#lastTime = time;
    this.#request = requestAnimationFrame(this.#frame);
    this.#owed = Math.min(this.#owed + elapsed * speed, MOST_OWED * speed || 1);
    // A tick may not come at once: a bot is thinking, or a remote player is late.
    for (let before = Infinity; this.#owed >= 1 && this.#owed < before && work.speed();) {
      before = this.#owed;
      work.tick();
    }
    this.hostUpdated();
    work.draw();
  };
}
