/** Writes what an element shows as plain SVG. It knows as much of CSS as the boards use. */
import { traceArt } from './art.js';
import { Box } from './box.js';
import { escape, tag } from './markup.js';
import { Sheet } from './sheet.js';
import { joinTexts, traceText } from './text.js';

export function trace(
  root: Element,
  title: string,
): { svg: string; width: number; height: number } {
  const bounds = root.getBoundingClientRect();
  const [width, height] = [bounds.width, bounds.height].map(Math.ceil);
  const sheet = new Sheet(bounds);
  const drawing = joinTexts(traceNode(root, sheet));
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'xml:lang': root.getAttribute('lang') ?? undefined,
    role: 'img',
    'text-anchor': 'middle',
  };
  const svg = tag('svg', attributes, tag('title', {}, escape(title)) + sheet.definitions + drawing);
  return { svg, width, height };
}

/** In the order of the document: no board needs `z-index` to lie otherwise. */
function traceNode(node: Node, sheet: Sheet): string {
  if (node instanceof Text) return traceText(node, sheet);
  if (!(node instanceof Element) || node.getClientRects().length === 0) return '';
  const box = new Box(node, sheet);
  const own = box.draw();
  if (node instanceof SVGSVGElement) return own + traceArt(node, sheet);
  return own + box.contain([...node.childNodes].map((child) => traceNode(child, sheet)).join(''));
}
