/** A game's inline SVG, with the paint that its styles give it written out as attributes. */
import { numbersIn, readColor } from './computed.js';
import { escape, group, short, tag, type Attributes } from './markup.js';
import type { Sheet } from './sheet.js';
import { BASELINE, fontOf } from './text.js';

const GEOMETRY = 'x y width height rx cx cy r transform'.split(' ');
const KEYWORDS = ['stroke-linecap', 'stroke-linejoin'];

/** What a shape has if nothing round it says otherwise. */
const INITIAL: Attributes = {
  fill: '#000',
  'fill-opacity': '1',
  stroke: 'none',
  'stroke-opacity': '1',
  'stroke-width': '1',
  'stroke-dasharray': 'none',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
};

export function traceArt(svg: SVGSVGElement, sheet: Sheet): string {
  const { a: scale, e, f } = svg.getScreenCTM() as DOMMatrix;
  const [brightness = 1] = numbersIn(getComputedStyle(svg).filter);
  const own = paintOf(svg, brightness);
  const shapes = [...svg.children].map((child) => traceShape(child, own, brightness));
  const attributes = { transform: `scale(${Number(scale.toFixed(4))})`, ...changes(INITIAL, own) };
  return sheet.stamp(group(attributes, shapes.join('')), sheet.placeOf(new DOMRect(e, f)));
}

function traceShape(shape: Element, inherited: Attributes, brightness: number): string {
  const style = getComputedStyle(shape);
  const name = shape.localName;
  const isEmpty = name === 'path' && !shape.getAttribute('d');
  if (isEmpty || (style.display === 'none' && !shape.closest('defs'))) return '';
  const own = paintOf(shape, brightness);
  const attributes = {
    ...changes(inherited, own),
    opacity: style.opacity === '1' ? undefined : Number(style.opacity),
  };
  if (name === 'text') return traceLettering(shape, attributes);
  const content = [...shape.children].map((child) => traceShape(child, own, brightness)).join('');
  const all = { ...geometryOf(shape), ...attributes };
  return name === 'g' ? group(all, content) : tag(name, all, content);
}

function geometryOf(shape: Element): Attributes {
  const entries = GEOMETRY.map((name) => [name, shortened(shape.getAttribute(name) ?? '')]);
  return {
    id: shape.id || undefined,
    ...Object.fromEntries(entries.filter(([, value]) => value)),
    // Only in a path may a sign or a second point stand for a space.
    d:
      shortened(shape.getAttribute('d') ?? '').replace(/(\.\d+) (?=\.)| (?=-)/g, '$1') || undefined,
    'clip-path': shape.getAttribute('clip-path') ?? undefined,
    'xlink:href': shape.getAttribute('href') ?? undefined,
  };
}

/** Without the noise of arithmetic, and without steps that do nothing. */
function shortened(geometry: string): string {
  return geometry
    .replace(/\d+\.\d{4,}(e-\d+)?/g, (number) => `${Number(Number(number).toFixed(3))}`)
    .replace(/a0 0 0 0 1 0 0| ?(translate\(0 0\)|scale\(1\)|rotate\(0\))/g, '')
    .replace(/([^\d.])0\./g, '$1.')
    .trim();
}

function paintOf(shape: Element, brightness: number): Attributes {
  const style = getComputedStyle(shape);
  // Few programs know `vector-effect`.
  const matrix = style.vectorEffect !== 'none' && (shape as SVGGraphicsElement).getScreenCTM();
  const scale = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
  const lengths = (list: string): string =>
    numbersIn(list)
      .map((length) => short(length / scale))
      .join(' ') || 'none';
  const ink = (kind: 'fill' | 'stroke'): Attributes => {
    const { hex, alpha } =
      style[kind] === 'none' ? { hex: 'none', alpha: 1 } : readColor(style[kind], brightness);
    return { [kind]: hex, [`${kind}-opacity`]: short(alpha * Number(style[`${kind}Opacity`])) };
  };
  return {
    ...ink('fill'),
    ...ink('stroke'),
    'stroke-width': lengths(style.strokeWidth),
    'stroke-dasharray': lengths(style.strokeDasharray),
    ...Object.fromEntries(KEYWORDS.map((name) => [name, style.getPropertyValue(name)])),
    ...(shape.localName === 'text' && fontOf(style)),
  };
}

function changes(from: Attributes, to: Attributes): Attributes {
  return Object.fromEntries(Object.entries(to).filter(([name, value]) => value !== from[name]));
}

/** Few programs take a place for each letter, so letters that stand together become one text. */
function traceLettering(text: Element, attributes: Attributes): string {
  const { fontSize, dominantBaseline, paintOrder } = getComputedStyle(text);
  const size = parseFloat(fontSize);
  const drop = dominantBaseline === 'central' ? BASELINE * size : 0;
  const [xs, ys] = ['x', 'y'].map((name) => numbersIn(text.getAttribute(name) ?? '0'));
  const words: { word: string; from: number; to: number; y: number }[] = [];
  [...(text.textContent ?? '')].forEach((letter, index) => {
    const last = words.at(-1);
    const [x = last?.to ?? 0, y = last?.y ?? 0] = [xs[index], ys[index]];
    if (last?.y === y && x - last.to < size)
      Object.assign(last, { word: last.word + letter, to: x });
    else words.push({ word: letter, from: x, to: x, y });
  });
  const written = words
    .map(({ word, from, to, y }) => tag('text', { x: (from + to) / 2, y: y + drop }, escape(word)))
    .join('');
  // Nor do they know `paint-order`, so an outlined text is filled once more.
  const filling = paintOrder.startsWith('stroke') ? group({ stroke: 'none' }, written) : '';
  return group(attributes, written + filling);
}
