/** HTML text, line by line where the browser has put it. */
import { paint, readColor } from './computed.js';
import { escape, group, tag, type Attributes } from './markup.js';
import type { Sheet } from './sheet.js';

/** From the middle of a line down to its baseline, in em. Few programs know `dominant-baseline`. */
export const BASELINE = 0.35;
/** A longer line is held to its width, since the reader's fonts are not the author's. */
const LONGEST_FREE_LINE = 3;

interface Line {
  text: string;
  box: DOMRect;
}

export function fontOf(style: CSSStyleDeclaration): Attributes {
  return {
    // Few programs but browsers know `system-ui`.
    'font-family': style.fontFamily.replace('sans-serif', 'Arial, $&'),
    'font-size': parseFloat(style.fontSize),
    'font-weight': style.fontWeight === '400' ? undefined : style.fontWeight,
    // Chinese has no italics, and is not to be slanted in their place.
    ...(style.fontStyle === 'italic' && { 'font-style': 'italic', style: 'font-synthesis:weight' }),
  };
}

export function traceText(node: Text, sheet: Sheet): string {
  const style = getComputedStyle(node.parentElement as Element);
  const lines = linesOf(node).map(({ text, box }) => {
    const { x, y, width, height } = sheet.placeOf(box);
    const isHeld = text.trim().length > LONGEST_FREE_LINE;
    const attributes = {
      x: x + width / 2,
      y: y + height / 2 + BASELINE * parseFloat(style.fontSize),
      ...(isHeld && { textLength: width, lengthAdjust: 'spacingAndGlyphs' }),
      direction: style.direction === 'rtl' ? 'rtl' : undefined,
    };
    return tag('text', attributes, escape(text.trim()));
  });
  return group({ ...fontOf(style), ...paint('fill', readColor(style.color)) }, lines.join(''));
}

/** Texts in a row that look alike, such as a board's coordinates, need to say so only once. */
export function joinTexts(markup: string): string {
  return markup.replace(
    /(<g font[^>]*>)((?:<text[^>]*>[^<]*<\/text>|<\/g>\1)*)/g,
    (_, start: string, texts: string) => start + texts.replaceAll(`</g>${start}`, ''),
  );
}

function linesOf(node: Text): Line[] {
  const range = new Range();
  const lines: Line[] = [];
  let [start, top] = [0, -Infinity];
  for (const { 0: character, index } of node.data.matchAll(/\S/gu)) {
    const end = index + character.length;
    range.setStart(node, index);
    range.setEnd(node, end);
    const [own] = [...range.getClientRects()].slice(-1);
    if (!own) continue;
    if (own.top > top + own.height / 2) [start, top] = [index, own.top];
    else lines.pop();
    range.setStart(node, start);
    lines.push({ text: node.data.slice(start, end), box: range.getBoundingClientRect() });
  }
  return lines;
}
