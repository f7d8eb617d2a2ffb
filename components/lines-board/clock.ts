import type { ReactiveController } from 'lit';
import { Alarm } from '../shared/controllers/alarm.js';
import type { LinesTable } from './messages.js';

/** The clock is read every second, so a longer gap than this means that the device slept. */
const LONGEST_GAP_SECONDS = 5;

/** Counts a person's time from their first move, while the game is running and in sight. */
export class Clock implements ReactiveController {
  readonly #table: LinesTable;
  readonly #alarm: Alarm;
  /** The game being timed, and when the clock was last read. */
  #timed: unknown;
  #readAt = 0;

  constructor(table: LinesTable) {
    this.#table = table;
    this.#alarm = new Alarm(table.host);
    table.host.addController(this);
  }

  get text(): string {
    const seconds = Math.floor(this.#table.dealer.seconds);
    return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  }

  hostDisconnected(): void {
    if (this.#timed) this.hostUpdate();
  }

  hostUpdate(): void {
    const { dealer, host, running, local, inProgress } = this.#table;
    const ticking = running && local && inProgress;
    const now = performance.now();
    if (this.#timed === dealer.session) {
      dealer.seconds += Math.min((now - this.#readAt) / 1000, LONGEST_GAP_SECONDS);
    }
    this.#timed = ticking && dealer.session;
    this.#readAt = now;
    if (ticking) this.#alarm.set(1000 * (1 - (dealer.seconds % 1)), () => host.requestUpdate());
    else this.#alarm.clear();
  }
}
