/** A diagram in words, for screen readers. */
import { cellName } from '../../../games/core/cell-names.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Translate } from '../../platform/texts/texts.js';
import { describeMark } from '../../ui/marks/mark-art.js';
import type { Diagram, DiagramArt } from './diagram.js';

const HOTTEST_TOLD = 5;

/** A line for each kind of piece, one for the heat map, and one for each mark. */
export function describeDiagram<G extends GameTypes>(
  { grid, layout, marks, heat }: Diagram<G>,
  art: DiagramArt<G>,
  t: Translate<string>,
): string[] {
  const name = (x: number, y: number): string => cellName({ x, y }, layout.letters);
  const places = new Map<string, string[]>();
  grid.forEach((row, y) => {
    for (const { 0: run, 1: piece, index: x } of row.matchAll(/([^.])\1*/g)) {
      const place = run.length > 1 ? `${name(x, y)}–${name(x + run.length - 1, y)}` : name(x, y);
      places.set(piece, [...(places.get(piece) ?? []), place]);
    }
  });
  const hottest = (heat ?? [])
    .flatMap((row, y) => row.map((chance, x) => ({ chance, place: name(x, y) })))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, HOTTEST_TOLD)
    .map(({ chance, place }) => `${place} ${Math.round(chance * 100)}%`);
  return [
    ...[...places].map(([piece, all]) => `${art.name(piece, t)}: ${all.join(', ')}.`),
    ...(hottest.length > 0 ? [`${t('heat')}: ${hottest.join(', ')}.`] : []),
    ...marks.map((mark) => `${describeMark(mark, layout, t)}.`),
  ];
}
