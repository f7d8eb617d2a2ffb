/** The drawing on a page. It knows no rule and no language, and a cell is 24 units wide. */
import { svg, type TemplateResult } from 'lit';
import { cellAt, type Cell, type Grid } from '../../games/core/grid.js';
import type { Ship, Shot } from '../../games/sea-battle/types.js';

export const CELL = 24;

/** Relative paths from a cell's top left corner. */
const MARKS = {
  miss: 'm7.5 7q4 5.5 9 10m.5-9.5q-5.5 4-10 9',
  water: 'm12 12h.1',
  hit: 'm2 9 7-7m-7 13.5 13.5-13.5m-13.5 20 20-20m-13.5 20 13.5-13.5m-7 13.5 7-7',
  last: 'm0 6v-6h6m12 0h6v6m0 12v6h-6m-12 0h-6v-6',
  advice: 'm4 12a8 8 0 1 0 0-.1m-4 .1h8m8 0h8m-12-12v8m0 8v8',
};
const SHADES = 25;
const DIGIT_WIDTH = 5.5;
const TURRET = 'a3 3 0 1 0 0 .1';

export function drawMarks(kind: keyof typeof MARKS, cells: Cell[]): TemplateResult {
  const path = cells.map(({ x, y }) => `M${x * CELL} ${y * CELL}${MARKS[kind]}`).join('');
  return svg`<path class=${kind} d=${path} />`;
}

/** What a field's marks stand for. Each is also the key of its text. */
export const MEANINGS: Record<string, 'miss' | 'water' | 'hit' | 'sunk' | undefined> = {
  o: 'miss',
  '-': 'water',
  x: 'hit',
  '#': 'sunk',
};

/** Every miss and hit on a field, and its marked water. */
export function drawShots(field: Grid): TemplateResult[] {
  const marked = (kinds: string): Cell[] =>
    [...field.join('')].flatMap((mark, index) =>
      kinds.includes(mark) ? cellAt(index, field.length) : [],
    );
  return [
    drawMarks('water', marked('-')),
    drawMarks('miss', marked('o')),
    drawMarks('hit', marked('x#')),
  ];
}

/** The squares run on so many cells past the field, by default to wherever the page ends. */
export function drawSquares(size: number, beyond = 2 * size): TemplateResult {
  const [from, to] = [-beyond * CELL, (size + beyond) * CELL];
  const lines = Array.from({ length: size + 2 * beyond }, (_, index) => {
    const at = from + index * CELL;
    return `M${at} ${from}V${to}M${from} ${at}H${to}`;
  });
  return svg`<path class="squares" d=${lines.join('')} />`;
}

/** The strokes overshoot at the corners, as a pen's do. */
export function drawBorder(size: number): TemplateResult {
  const side = size * CELL;
  return svg`<path d="M-2 0H${side + 2}M-2 ${side}H${side + 2}M0-2V${side + 2}M${side}-2V${side + 2}" />`;
}

export function drawPaper(size: number, letters: string): TemplateResult {
  const margin = -size;
  const labels = [...letters].slice(0, size).map((letter, index) => {
    const at = (index + 0.5) * CELL;
    return svg`<text x=${at} y=${margin}>${letter}</text><text x=${margin} y=${at}>${index + 1}</text>`;
  });
  return svg`${drawSquares(size)}${drawBorder(size)}<g class="labels" font-size=${size * 0.7 + 3}>${labels}</g>`;
}

export function hull(length: number): string {
  return `M5 4H${length * CELL - 15}q9 0 14 8-5 8-14 8H5q-6-8 0-16z`;
}

/** Seen from above: a gun at each end and funnels between, or just a cabin on a boat. */
export function drawShip({ x, y, length, vertical }: Ship, classes: string): TemplateResult {
  const stern = length > 1 ? `M18 12${TURRET}m-6-.1h-5` : '';
  const bow = length > 1 ? `M${length * CELL - 13} 12${TURRET}h6` : 'M8 9h5q4 3 0 6h-5z';
  let bridge = length > 1 ? `M22 8H${length * CELL - 23}v8H22z` : '';
  for (let deck = 2; deck < length; deck++) bridge += `M${deck * CELL - 15} 10.5h6v3h-6z`;
  const place = `translate(${x * CELL} ${y * CELL})${vertical ? 'rotate(90 12 12)' : ''}`;
  return svg`<g transform=${place}><g class="ship ${classes}"><path d=${hull(length)} /><path d=${stern + bridge + bow} /></g></g>`;
}

/**
 * `chances` is by row and column. The strongest colour is for the likeliest cell. Cells of one shade
 * are one path and all the figures one text, since a post may hold hundreds of these.
 */
export function drawHeat(chances: number[][]): TemplateResult {
  const most = Math.max(...chances.flat());
  const shades = new Map<number, string>();
  const digits: { digit: string; x: number; y: number }[] = [];
  chances.flat().forEach((chance, index) => {
    if (chance < 0.005) return;
    const { x, y } = cellAt(index, chances.length);
    const shade = Math.round((chance / most) ** 2 * SHADES) / SHADES;
    shades.set(shade, `${shades.get(shade) ?? ''}M${x * CELL + 1} ${y * CELL + 1}h22v22h-22z`);
    [...`${Math.round(chance * 100)}`].forEach((digit, at, { length }) => {
      digits.push({
        digit,
        x: (x + 0.5) * CELL + (at - (length - 1) / 2) * DIGIT_WIDTH,
        y: (y + 0.5) * CELL,
      });
    });
  });
  const list = (name: 'digit' | 'x' | 'y', gap = ' '): string =>
    digits.map((each) => each[name]).join(gap);
  const paths = [...shades].map(([shade, path]) => svg`<path d=${path} opacity=${shade} />`);
  return svg`<g class="heat">${paths}<text x=${list('x')} y=${list('y')}>${list('digit', '')}</text></g>`;
}

/** Plays once, when it is added: rings on the water, and a spray or a flash. */
export function drawImpact({ x, y, result }: Shot): TemplateResult {
  const burst =
    result === 'miss'
      ? svg`<circle class="spray" r="21" />`
      : svg`<path class="flash" d="m0-22 5 13 13-7-7 13 12 6-14 3 3 15-11-11-10 11 1-14-15-2 13-7-8-13 13 6z" />`;
  return svg`<g class="impact" transform="translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})"><circle r="28" /><circle r="16" />${burst}</g>`;
}
