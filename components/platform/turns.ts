/** A post may hold hundreds of elements. They take turns to start, so that it stays alive. */

/** So many in one task do not wait, and a page with a few elements has them in its next frame. */
const FEW_STARTS = 8;
/** Laying out what a slice has made takes several times as long again. */
const SLICE_MS = 3;
/** A hidden page has no frames. */
const LONGEST_PAUSE_MS = 100;

/** The steps that each element has yet to take. */
const waiting = new Map<Element, (() => unknown)[]>();
let recentStarts = 0;

/** If not, the element should take its turn. */
export function mayStartNow(): boolean {
  if (recentStarts++ === 0) setTimeout(() => (recentStarts = 0));
  return waiting.size === 0 && recentStarts <= FEW_STARTS;
}

/** Takes an element's steps in the slices between frames, or all at once if the page is printed. */
export function inTurn(element: Element, steps: (() => unknown)[]): Promise<void> {
  if (waiting.size === 0) void workInSlices();
  return new Promise((done) =>
    waiting.set(element, [...(waiting.get(element) ?? []), ...steps, done]),
  );
}

async function workInSlices(): Promise<void> {
  const finish = (): void => work(waiting.keys(), Infinity);
  addEventListener('beforeprint', finish);
  do {
    await afterFrame();
    work(nearestFirst(), SLICE_MS);
  } while (waiting.size > 0);
  removeEventListener('beforeprint', finish);
}

function work(elements: Iterable<Element>, ms: number): void {
  const end = performance.now() + ms;
  for (const element of elements) {
    const steps = waiting.get(element) ?? [];
    while (steps.length > 0) {
      if (performance.now() > end) return;
      try {
        steps.shift()?.();
      } catch (error) {
        reportError(error);
      }
    }
    waiting.delete(element);
  }
}

/** A reader may have opened the post far down. Just after a frame, asking costs no layout. */
function nearestFirst(): Element[] {
  const distances = [...waiting.keys()].map((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return { element, distance: Math.max(0, -bottom, top - innerHeight) };
  });
  return distances.sort((a, b) => a.distance - b.distance).map(({ element }) => element);
}

function afterFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_PAUSE_MS);
  });
}
