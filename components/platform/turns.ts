/** A post may hold hundreds of elements. They take turns to start, so that it stays alive. */

/** The page's layout of what one slice has made takes several times as long again. */
const SLICE_MS = 8;

const waiting: (() => void)[] = [];
let sliceEnd: number | undefined;

/** Runs `work` at once if this task has time left, else in a later one, and at the latest for printing. */
export function inTurn(work: () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    waiting.push(() => {
      try {
        resolve(work());
      } catch (error) {
        reject(error);
      }
    });
    workSlice();
  });
}

function workSlice(): void {
  if (sliceEnd === undefined) {
    sliceEnd = performance.now() + SLICE_MS;
    setTimeout(() => {
      sliceEnd = undefined;
      if (waiting.length > 0) workSlice();
    });
    waiting.shift()?.();
  }
  workUntil(sliceEnd);
}

function workUntil(time: number): void {
  while (waiting.length > 0 && performance.now() < time) waiting.shift()?.();
  if (waiting.length > 0) addEventListener('beforeprint', finish);
  else removeEventListener('beforeprint', finish);
}

function finish(): void {
  workUntil(Infinity);
}
