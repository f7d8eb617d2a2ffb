import { cellAt, sameCell, type Cell } from '../../../../games/core/grid.js';
import type { Layout } from '../../../ui/index.js';
import { shapeBetween, type Drawn } from '../../painter/index.js';

/** Of two fields, marks go on the one that is shot at. */
const MARKED_CELLS = '[part~=board]:not([part~=own]) [part~=cell]';

/** Turns a press on a cell of the preview into a ring, and a drag into an arrow. */
export class Marker {
  #from: Cell | undefined;

  /** For `pointerdown` and `pointerup`. The second may give a mark. */
  follow(event: PointerEvent, game: Element, layout: Layout): Drawn | undefined {
    const isCovered = game.shadowRoot?.querySelector('[role=dialog]');
    const cell = event.button === 0 && !isCovered ? cellUnder(event, game, layout) : undefined;
    const from = this.#from;
    this.#from = event.type === 'pointerdown' ? cell : undefined;
    if (event.type === 'pointerdown' || !from || !cell) return undefined;
    return shapeBetween(sameCell(from, cell) ? 'ring' : 'arrow', from, cell);
  }
}

function cellUnder({ x, y }: PointerEvent, game: Element, { columns }: Layout): Cell | undefined {
  const cells = [...(game.shadowRoot?.querySelectorAll(MARKED_CELLS) ?? [])];
  const index = cells.findIndex((cell) => {
    const { left, right, top, bottom } = cell.getBoundingClientRect();
    return x >= left && x < right && y >= top && y < bottom;
  });
  return index < 0 ? undefined : cellAt(index, columns);
}
