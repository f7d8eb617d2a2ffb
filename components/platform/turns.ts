/**
 * A post may hold hundreds of elements. They take turns to start, from the top, so that it stays
 * alive. Each grows as it starts, so none is ever left waiting above the reader.
 */

/** So many in one task do not wait, and a page with no more has them in its next frame. */
const FEW_ELEMENTS = 8;
/** Laying out what a slice has made takes several times as long again. */
const SLICE_MS = 3;
/** A hidden page has no frames. */
const LONGEST_PAUSE_MS = 100;

/** The steps that each element has yet to take. */
const waiting = new Map<Element, (() => unknown)[]>();
const recent = new Set<Element>();

/** If not, the element should take its turn. */
export function mayStartNow(element: Element): boolean {
  if (recent.size === 0) setTimeout(() => recent.clear());
  recent.add(element);
  return waiting.size === 0 && (recent.size <= FEW_ELEMENTS || seeksPlace());
}

/** Takes an element's steps in the slices between frames, or sooner if the page needs it whole. */
export function inTurn(element: Element, steps: (() => unknown)[]): Promise<void> {
  if (waiting.size === 0) void workInSlices();
  return new Promise((done) =>
    waiting.set(element, [...(waiting.get(element) ?? []), ...steps, done]),
  );
}

/** The browser looks for an anchor, or for where the reader was, only while the page loads. */
function seeksPlace(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A link to a piece of text is left out of `location`.
  return (
    `${location.href}${visit?.name}`.includes('#') ||
    ['reload', 'back_forward'].includes(visit?.type)
  );
}

async function workInSlices(): Promise<void> {
  const listening = new AbortController();
  const finish = (event: Event): unknown => needsWholePage(event) && work(waiting.keys(), Infinity);
  for (const type of ['beforeprint', 'click', 'keydown'])
    addEventListener(type, finish, { capture: true, signal: listening.signal });
  do {
    await afterFrame();
    workSlice();
  } while (waiting.size > 0);
  listening.abort();
}

/** Printing does, and so does a jump down the page. */
function needsWholePage(event: Event): boolean {
  if (event instanceof KeyboardEvent)
    return event.key === 'End' || (event.metaKey && event.key === 'ArrowDown');
  const isAnchor = (target: EventTarget): boolean =>
    target instanceof HTMLAnchorElement && !!target.hash;
  return event.type === 'beforeprint' || event.composedPath().some(isAnchor);
}

/** Just after a frame, asking where elements are costs no layout. */
function workSlice(): void {
  const places = [...waiting.keys()]
    .map((element) => ({ element, bottom: element.getBoundingClientRect().bottom }))
    .sort((a, b) => a.bottom - b.bottom);
  const passed = places.filter(({ bottom }) => bottom < 0);
  const elements = (passed.length > 0 ? passed : places).map(({ element }) => element);
  work(elements, passed.length > 0 ? Infinity : SLICE_MS);
  // Not every browser makes up for growth above the reader by itself.
  const last = passed.at(-1);
  if (last)
    scrollBy({
      top: last.element.getBoundingClientRect().bottom - last.bottom,
      behavior: 'instant',
    });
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

function afterFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_PAUSE_MS);
  });
}
