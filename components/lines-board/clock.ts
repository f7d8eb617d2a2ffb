import type { ReactiveController } from 'lit';
import { Alarm } from '../platform/alarm.js';
import type { Context } from './texts.js';

/** The clock is read every second, so a longer gap than this means that the device slept. */
const LONGEST_GAP_SECONDS = 5;

/** Counts a person's time from their first move, while the game is running and in sight. */
export class Clock implements ReactiveController {
  readonly #context: Context;
  readonly #alarm: Alarm;
  /** The game being timed, and when the clock was last read. */
  #timed: unknown;
  #readAt = 0;

  constructor(context: Context) {
    this.#context = context;
    this.#alarm = new Alarm(context.host);
    context.host.addController(this);
  }

  hostDisconnected(): void {
    if (this.#timed) this.hostUpdate();
  }

  hostUpdate(): void {
    const { session, host, running, local, inProgress, addSeconds } = this.#context;
    const ticking = running && local && inProgress;
    const now = performance.now();
    if (this.#timed === session)
      addSeconds(Math.min((now - this.#readAt) / 1000, LONGEST_GAP_SECONDS));
    this.#timed = ticking && session;
    this.#readAt = now;
    if (ticking)
      this.#alarm.set(1000 * (1 - (this.#context.seconds % 1)), () => host.requestUpdate());
    else this.#alarm.clear();
  }
}
