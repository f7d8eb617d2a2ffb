/** A diagram in words, for screen readers. */
import { cellName } from '../../../games/core/cell-names.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Translate } from '../../platform/texts/texts.js';
import { describeMark } from '../../ui/marks/mark-art.js';
import type { Diagram, DiagramArt } from './diagram.js';

/** A line for each kind of piece, any of the game's own, and one for each mark. */
export function describeDiagram<G extends GameTypes>(
  diagram: Diagram<G>,
  art: DiagramArt<G>,
  t: Translate<string>,
): string[] {
  const { grid, layout, marks } = diagram;
  const name = (x: number, y: number): string => cellName({ x, y }, layout.letters);
  const places = new Map<string, string[]>();
  grid.forEach((row, y) => {
    for (const { 0: run, 1: piece, index: x } of row.matchAll(/([^.])\1*/g)) {
      const place = run.length > 1 ? `${name(x, y)}–${name(x + run.length - 1, y)}` : name(x, y);
      places.set(piece, [...(places.get(piece) ?? []), place]);
    }
  });
  return [
    ...[...places].map(([piece, all]) => `${art.name(piece, t)}: ${all.join(', ')}.`),
    ...(art.describe?.(diagram, t) ?? []),
    ...marks.map((mark) => `${describeMark(mark, layout, t)}.`),
  ];
}
