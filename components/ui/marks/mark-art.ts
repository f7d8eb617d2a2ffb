/** Rings, arrows, boxes and their labels, over a board. Each colour has a line of its own too. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { cellName } from '../../../games/core/cell-names.js';
import type { Translate } from '../../platform/texts/texts.js';
import type { UiKey } from '../texts.js';
import type { Layout, Mark } from './marks.js';

/** Lengths are in cells. */
const RING = 0.46;
const ARROW_HEAD = 0.36;
const CORNER = 0.36;
const SHORT_LABEL = 2;

/** Fills whatever positioned box it is put in. */
export function renderMarks(marks: readonly Mark[], layout: Layout): unknown {
  if (marks.length === 0) return nothing;
  return html`<div class="marks" aria-hidden="true" .style=${`--columns:${layout.columns}`}>
    <svg viewBox="-.5 -.5 ${layout.columns} ${layout.rows}">${marks.map(drawMark)}</svg>
    ${marks.map((mark) => (mark.label ? renderLabel(mark, layout, sideFor(mark, marks, layout)) : nothing))}
  </div>`;
}

export function describeMark(
  { shape, from, to, label, color }: Mark,
  { letters }: Layout,
  t: Translate<UiKey>,
): string {
  const what = t(`mark.${shape}`, { from: cellName(from, letters), to: cellName(to, letters) });
  return `${what}, ${t(`mark.${color}`)}${label && `: ${label}`}`;
}

function drawMark(mark: Mark): TemplateResult {
  const { line, head = '' } = outlineOf(mark);
  return svg`<g class="mark ${mark.shape} ${mark.color}"><path class="halo" d=${line + head} /><path class="line" d=${line} /><path class="head" d=${head} /></g>`;
}

function outlineOf({ shape, from, to }: Mark): { line: string; head?: string } {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (shape === 'ring') {
    const half = (width: number): string => `a${RING} ${RING} 0 0 0 ${width} 0`;
    return { line: `M${from.x - RING} ${from.y}${half(2 * RING)}${half(-2 * RING)}z` };
  }
  if (shape === 'box') {
    const [width, height] = [across + 2 * RING, down + 2 * RING];
    return { line: `M${from.x - RING} ${from.y - RING}h${width}v${height}h${-width}z` };
  }
  const length = Math.hypot(across, down);
  const point = (along: number, aside = 0): string =>
    `${from.x + (across * along - down * aside) / length} ${from.y + (down * along + across * aside) / length}`;
  const neck = length - ARROW_HEAD;
  return {
    line: `M${point(0.25)}L${point(neck)}`,
    head: `M${point(length)}L${point(neck, ARROW_HEAD / 2)} ${point(neck, -ARROW_HEAD / 2)}z`,
  };
}

function renderLabel(
  { shape, from, to, label, color }: Mark,
  { columns, rows }: Layout,
  side: number,
): TemplateResult {
  const isShort = [...label].length <= SHORT_LABEL;
  const middle = { x: (from.x + to.x + 1) / 2, y: (from.y + to.y + 1) / 2 };
  // A ring's label keeps off what is in its cell: a short one at a corner, a long one below or above.
  const [right, down] = shape !== 'ring' ? [0, 0] : isShort ? [CORNER, -CORNER] : [0, side * RING];
  const [x, top] = [(middle.x + right) / columns, (middle.y + down) / rows];
  // Shifted by as much of its width as it is across the board, a long label never leaves it.
  const shift = isShort ? '-50% -50%' : `${-100 * x}% ${50 * Math.sign(down) - 50}%`;
  return html`<span
    class="mark ${color} ${isShort ? 'short' : ''}"
    .style=${`left:${100 * x}%;top:${100 * top}%;translate:${shift}`}
    >${label}</span
  >`;
}

/** 1 for below its cell and -1 for above: where it stays on the board, and hides the fewest marks. */
function sideFor({ to }: Mark, marks: readonly Mark[], { rows }: Layout): number {
  const ends = marks.flatMap((mark) => [mark.from, mark.to]);
  const hidden = (y: number): number =>
    y < 0 || y >= rows
      ? Infinity
      : ends.filter((cell) => cell.y === y && Math.abs(cell.x - to.x) < 2).length;
  return hidden(to.y - 1) < hidden(to.y + 1) ? -1 : 1;
}
