import type { ReactiveController, ReactiveElement } from 'lit';
import { OWN_PAGE } from '../platform/events.js';

/** Smaller than this, a board cannot be read. The frame grows instead. */
const SMALLEST_SCALE = 0.55;
const GAP = 8;
/** Room for the row numbers that may stand to the left of a board. */
const NUMBERS = 24;

/**
 * Makes room for an ending by shrinking the game, so that its board stays in sight and the page
 * does not move. The ending goes below the game or beside it, whichever leaves it larger.
 */
export class Dock implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  #docked: Element | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const ending = this.#find('.ending');
    if (ending === this.#docked) return;
    this.#docked = ending;
    this.#observer.disconnect();
    for (const element of ending ? [ending, this.#host] : []) this.#observer.observe(element);
    this.#fit();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#docked = null;
  }

  #fit(): void {
    const [frame, screen, view, ending] = ['.frame', '.screen', '.game-view', '.ending'].map(
      (name) => this.#find(name),
    );
    if (!frame || !screen || !view) return;
    frame.style.paddingBottom = '';
    frame.toggleAttribute('data-beside', false);
    view.style.clipPath = '';
    if (!ending) return void (view.style.transform = '');

    const boards = [...view.querySelectorAll<HTMLElement>('[part~=board]')].map((board) =>
      placeIn(view, board),
    );
    const left = Math.max(0, Math.min(...boards.map((board) => board.left)) - NUMBERS);
    const right = Math.max(...boards.map((board) => board.right));
    const bottom = Math.max(...boards.map((board) => board.bottom));
    const roomAbove =
      frame.clientHeight - placeIn(frame, screen).top - ending.offsetHeight - 2 * GAP;
    const grownRoom = roomAbove + (this.#host.hasAttribute(OWN_PAGE) ? spareHeight(frame) : 0);
    frame.toggleAttribute('data-beside', true);
    const roomBeside = screen.clientWidth - ending.offsetWidth - GAP;
    const scaleAbove = Math.max(grownRoom / bottom, SMALLEST_SCALE);
    const isBeside = roomBeside / (right - left) > scaleAbove;
    const scale = Math.min(1, isBeside ? roomBeside / (right - left) : scaleAbove);
    // What stands under the board is shown whole, or not at all.
    const shown = isBeside || grownRoom >= view.offsetHeight ? view.offsetHeight : bottom + GAP / 2;
    frame.toggleAttribute('data-beside', isBeside);
    if (!isBeside)
      frame.style.paddingBottom = `${Math.max(0, Math.ceil(shown * scale - roomAbove))}px`;
    const centre = (isBeside ? roomBeside : screen.clientWidth) / 2;
    const down = isBeside ? (shown * (1 - scale)) / 2 : 0;
    view.style.transform = `translate(${centre - (scale * (left + right)) / 2}px, ${down}px) scale(${scale})`;
    view.style.clipPath = `inset(-${GAP}px -${GAP}px ${view.offsetHeight - shown}px)`;
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }
}

/** On a page of its own, where nothing below it would move, a game may grow to the window's edge. */
function spareHeight(frame: HTMLElement): number {
  const below = innerHeight - (frame.getBoundingClientRect().bottom + scrollY) - 2 * GAP;
  return Math.max(0, below);
}

/** By offsets, which are the same under any transform: ours, or the page's. */
function placeIn(outer: HTMLElement, inner: HTMLElement): DOMRect {
  const origin = (element: HTMLElement | null): [number, number] => {
    if (!element) return [0, 0];
    const [x, y] = origin(element.offsetParent as HTMLElement | null);
    return [x + element.offsetLeft, y + element.offsetTop];
  };
  const [[x, y], [left, top]] = [origin(inner), origin(outer)];
  return new DOMRect(x - left, y - top, inner.offsetWidth, inner.offsetHeight);
}
