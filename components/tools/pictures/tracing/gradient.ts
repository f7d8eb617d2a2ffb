/** A CSS gradient as an SVG one, for a box that starts at 0, 0. */
import { COLOR, itemsIn, numbersIn, readColor } from './computed.js';
import { short, tag, type Attributes } from './markup.js';
import type { Sheet } from './sheet.js';

/** Knows the forms that the games use: `150deg`, `circle at 40% 32%` and `30% 20% at 36% 17%`. */
export function gradientOf(image: string, box: DOMRect, sheet: Sheet): string {
  const [form, ...stops] = itemsIn(image.slice(image.indexOf('(') + 1, -1));
  const [name, geometry] = image.startsWith('linear')
    ? ['linearGradient', lineOf(form, box)]
    : ['radialGradient', ellipseOf(form, box)];
  return sheet.define(name, { gradientUnits: 'userSpaceOnUse', ...geometry }, stopsOf(stops));
}

function lineOf(form: string, { width, height }: DOMRect): Attributes {
  const angle = (parseFloat(form) * Math.PI) / 180;
  const [across, down] = [Math.sin(angle), -Math.cos(angle)];
  const reach = (Math.abs(width * across) + Math.abs(height * down)) / 2;
  const [x, y] = [width / 2, height / 2];
  const [dx, dy] = [across * reach, down * reach];
  return { x1: x - dx, y1: y - dy, x2: x + dx, y2: y + dy };
}

function ellipseOf(form: string, { width, height }: DOMRect): Attributes {
  const lengths = numbersIn(form).map((percent, at) => (percent * (at % 2 ? height : width)) / 100);
  const [x, y] = lengths.splice(-2);
  const toFarthestCorner = Math.hypot(Math.max(x, width - x), Math.max(y, height - y));
  const [wide = toFarthestCorner, tall = wide] = lengths;
  const matrix = [wide, 0, 0, tall, x, y].map(short).join(' ');
  return { cx: 0, cy: 0, r: 1, gradientTransform: `matrix(${matrix})` };
}

function stopsOf(texts: string[]): string {
  const colors = texts.map((text) => readColor(COLOR.exec(text)?.[0] ?? ''));
  const stops = colors.flatMap((color, index) => {
    const [percent = (100 * index) / (texts.length - 1)] = numbersIn(
      texts[index].replace(COLOR, ''),
    );
    // CSS fades a colour out, where SVG would also blend it with the hue of the clear stop.
    const hues = color.alpha ? [color] : [colors[index - 1], colors[index + 1]].filter(Boolean);
    return hues.map(({ hex }) =>
      tag('stop', { offset: percent / 100, 'stop-color': hex, 'stop-opacity': color.alpha }),
    );
  });
  return stops.join('');
}
