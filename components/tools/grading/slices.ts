import { nextTask } from '../bot-lab/engine/index.js';

const SLICE_MS = 20;

/** Takes steps that yield wherever they can pause, and keeps the page alive between slices. */
export async function inSlices<Result>(
  steps: Generator<void, Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const { done, value } = steps.next();
      if (done) return value;
    }
    await nextTask();
  }
}
