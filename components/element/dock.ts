import type { ReactiveController, ReactiveElement } from 'lit';

/** Smaller than this, a board cannot be read. The frame grows instead, if it can. */
const SMALLEST_SCALE = 0.55;
const GAP = 8;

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

    const places = (selector: string): DOMRect[] =>
      [...view.querySelectorAll<HTMLElement>(selector)].map((part) => placeIn(view, part));
    // A board that is drawn on a page has its row numbers there.
    const sheets = places('[part~=board],.page');
    const left = Math.min(...sheets.map((sheet) => sheet.left));
    const width = Math.max(...sheets.map((sheet) => sheet.right)) - left;
    const bottom = Math.max(...places('[part~=board]').map((board) => board.bottom));
    const mayGrow = !frame.matches('.filled');
    const roomAbove =
      frame.clientHeight - placeIn(frame, screen).top - ending.offsetHeight - 2 * GAP;
    frame.toggleAttribute('data-beside', true);
    const roomBeside = screen.clientWidth - ending.offsetWidth - GAP;
    const scaleAbove = Math.max(roomAbove / bottom, mayGrow ? SMALLEST_SCALE : 0);
    const isBeside = roomBeside / width > Math.min(1, scaleAbove);
    const scale = Math.min(1, isBeside ? roomBeside / width : scaleAbove);
    // What stands under the board is shown whole, or not at all.
    const shown = isBeside || roomAbove >= view.offsetHeight ? view.offsetHeight : bottom + GAP / 2;
    const lack = Math.ceil(shown * scale - roomAbove);
    const spare = ((isBeside ? roomBeside : screen.clientWidth) - scale * width) / 2;
    // A view that stands low rises no more than it must.
    const down = isBeside
      ? (shown * (1 - scale)) / 2
      : Math.min(0, Math.max(0, -lack) - view.offsetTop);
    frame.toggleAttribute('data-beside', isBeside);
    frame.style.setProperty('--spare', `${spare}px`);
    if (mayGrow && !isBeside) frame.style.paddingBottom = `${Math.max(0, lack)}px`;
    view.style.transform = `translate(${spare - scale * left}px, ${down}px) scale(${scale})`;
    view.style.clipPath = `inset(-${GAP}px -${GAP}px ${view.offsetHeight - shown}px)`;
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }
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
