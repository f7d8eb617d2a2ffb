/** Marks drawn with the pointer, as the text that an author would have typed. */
import { cellName } from '../../../games/core/cell-names.js';
import { attempt } from '../../../games/core/errors.js';
import { sameCell, type Cell } from '../../../games/core/grid.js';
import { itemsOf, readMark, type Layout, type Mark } from '../../ui/index.js';

export type Drawn = Pick<Mark, 'shape' | 'from' | 'to'>;

/** What a stroke from one cell to another draws. */
export function shapeBetween(shape: Mark['shape'], from: Cell, to: Cell): Drawn {
  if (shape !== 'box') return { shape, from: shape === 'ring' ? to : from, to };
  const [left, right] = [from.x, to.x].sort((a, b) => a - b);
  const [top, bottom] = [from.y, to.y].sort((a, b) => a - b);
  return { shape, from: { x: left, y: top }, to: { x: right, y: bottom } };
}

/** Adds a mark to a list, or takes it away if it is there. The other items stay as typed. */
export function toggleMark(list: string, { shape, from, to }: Drawn, layout: Layout): string {
  const ends = shape === 'ring' ? [to] : [from, to];
  const text = ends.map((cell) => cellName(cell, layout.letters)).join(shape === 'box' ? ':' : '-');
  const items = attempt([], () => itemsOf('marks', list));
  if (!items) return list;
  const others = items.filter((item) => {
    const mark = attempt([], () => readMark(item, layout));
    return !(mark?.shape === shape && sameCell(mark.from, from) && sameCell(mark.to, to));
  });
  const texts = others.map((item) => item.text);
  return (others.length < items.length ? texts : [...texts, text]).join(', ');
}
