import type { ReactiveControllerHost } from 'lit';
import { Alarm } from './alarm.js';

/** Half a frame, so that a game goes on smoothly meanwhile. */
const SLICE_MS = 8;

/** Runs a long computation in slices, between which the page stays alive. It renders when done. */
export class BackgroundJob<Result> {
  readonly #host: ReactiveControllerHost;
  readonly #nextSlice: Alarm;
  #steps: Generator<unknown, Result> | undefined;
  #result: Result | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.#nextSlice = new Alarm(host);
  }

  /** `undefined` until the job is done. */
  get result(): Result | undefined {
    return this.#result;
  }

  /** Drops any earlier job. `steps` yields wherever it can pause. */
  start(steps: Generator<unknown, Result> | undefined): void {
    this.#steps = steps;
    this.#result = undefined;
    if (steps) this.#nextSlice.set(0, () => this.work(SLICE_MS));
    else this.#nextSlice.clear();
  }

  /** Goes on at once for up to this long. */
  work(ms: number): void {
    this.#nextSlice.clear();
    for (const deadline = performance.now() + ms; this.#steps && performance.now() < deadline;) {
      const { done, value } = this.#steps.next();
      if (!done) continue;
      this.#steps = undefined;
      this.#result = value;
      this.#host.requestUpdate();
    }
    if (this.#steps) this.#nextSlice.set(0, () => this.work(SLICE_MS));
  }
}
