import { nextTask } from './next-task.js';

const CHECK_MS = 250;
/** A hidden tab's timers come a second apart. Any longer gap was the page's or the machine's. */
const LONGEST_GAP_MS = 1100;

/** A time limit that runs on in a hidden tab, and hardly at all while the page is held up. */
export class Watchdog {
  #limit: { millisecondsLeft: number; checkedAt: number; onExpiry(): void } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** In place of any earlier limit. */
  start(seconds: number, onExpiry: () => void): void {
    this.#limit = { millisecondsLeft: seconds * 1000, checkedAt: performance.now(), onExpiry };
    this.#checkSoon();
  }

  /** Leaves its timer for the next `start`: one for each move would cost more than the move. */
  pause(): void {
    this.#limit = undefined;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#limit = undefined;
  }

  #checkSoon(): void {
    this.#timer ??= setTimeout(async () => {
      this.#timer = undefined;
      // Lets in an answer that is waiting. It also breaks the chain of timers, which a tab that has
      // long been hidden would slow to one a minute.
      await nextTask();
      this.#check();
    }, CHECK_MS);
  }

  #check(): void {
    const limit = this.#limit;
    if (!limit) return;
    const now = performance.now();
    limit.millisecondsLeft -= Math.min(now - limit.checkedAt, LONGEST_GAP_MS);
    limit.checkedAt = now;
    if (limit.millisecondsLeft > 0) return this.#checkSoon();
    this.stop();
    limit.onExpiry();
  }
}
