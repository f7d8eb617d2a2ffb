/** An HTML element's own paint: its shadows, background and border. */
import { COLOR, itemsIn, numbersIn, paint, readColor } from './computed.js';
import { gradientOf } from './gradient.js';
import { group, short, tag, type Attributes } from './markup.js';
import type { Point, Sheet } from './sheet.js';

const ORIGIN: Point = { x: 0, y: 0 };
const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
/** What a top left corner of radius 1 leaves out, and a little more, so that no edge shows. */
const CORNER_COVER = 'M-.1-.1H1V0A1 1 0 0 0 0 1H-.1z';
/** So that a blur is not cut off. */
const BLUR_ROOM = { x: -0.5, y: -0.5, width: 2, height: 2 };

export class Box {
  readonly #element: Element;
  readonly #style: CSSStyleDeclaration;
  readonly #sheet: Sheet;
  readonly #place: DOMRect;
  readonly #radii: number[];

  constructor(element: Element, sheet: Sheet) {
    this.#place = sheet.placeOf(element.getBoundingClientRect());
    const { width, height } = this.#place;
    this.#element = element;
    this.#style = getComputedStyle(element);
    this.#sheet = sheet;
    this.#radii = CORNERS.map((corner) => {
      const radius = this.#style.getPropertyValue(`border-${corner}-radius`);
      const length = parseFloat(radius) * (radius.endsWith('%') ? width / 100 : 1);
      return Math.min(length, width / 2, height / 2);
    });
  }

  draw(): string {
    const sheet = this.#sheet;
    const { backgroundColor, backgroundImage, boxShadow } = this.#style;
    const color = readColor(backgroundColor);
    const shadows = itemsIn(boxShadow).reverse();
    const shade = (isInset: boolean): string =>
      shadows
        .filter((shadow) => shadow.includes('inset') === isInset)
        .map((shadow) => this.#shadow(shadow, isInset))
        .join('');
    const gradients = itemsIn(backgroundImage)
      .reverse()
      .map((image) => this.#outline({ fill: gradientOf(image, this.#place, sheet) }));
    const innerShade = shade(true);
    const gloss =
      gradients.join('') + (innerShade && group(this.#clipTo(this.#outline({})), innerShade));
    const ground = color.alpha ? this.#outline(paint('fill', color)) : '';
    return sheet.stamp(shade(false) + ground + sheet.share(gloss) + this.#border(), this.#place);
  }

  /**
   * Cuts off what its children draw outside it, if its style does. Round corners are painted over,
   * since LibreOffice spoils whatever is translucent under any clip but a rectangle.
   */
  contain(children: string): string {
    const { overflowX, overflowY } = this.#style;
    if (!children || [overflowX, overflowY].includes('visible')) return children;
    const { x, y, width, height } = this.#place;
    const clipped = group(this.#clipTo(tag('rect', { x, y, width, height })), children);
    const covers = this.#cornerCovers();
    return clipped + this.#sheet.stamp(covers && covers + this.#border(), this.#place);
  }

  #cornerCovers(): string {
    const { width, height } = this.#place;
    const covers = this.#radii.map((radius, turns) => {
      const corner = [turns % 3 ? width : 0, turns > 1 ? height : 0].map(short).join(' ');
      const transform = `translate(${corner}) rotate(${90 * turns}) scale(${short(radius)})`;
      return radius ? tag('path', { d: CORNER_COVER, transform }) : '';
    });
    return group({ fill: colorBehind(this.#element) }, covers.join(''));
  }

  #border(): string {
    const width = parseFloat(this.#style.borderTopWidth);
    if (!width) return '';
    const stroke = paint('stroke', readColor(this.#style.borderTopColor));
    return this.#outline({ fill: 'none', ...stroke, 'stroke-width': width }, -width / 2);
  }

  /** An inner shadow is cast by a thick line round the box. */
  #shadow(shadow: string, isInset: boolean): string {
    const color = readColor(COLOR.exec(shadow)?.[0] ?? '');
    const [x, y, blur, spread] = numbersIn(shadow.replace(COLOR, ''));
    const blurring = tag('feGaussianBlur', { stdDeviation: blur / 2 });
    const filter = blur ? this.#sheet.define('filter', BLUR_ROOM, blurring) : undefined;
    if (!isInset) return this.#outline({ ...paint('fill', color), filter }, spread, { x, y });
    const thickness = Math.hypot(x, y) + Math.abs(spread) + 2 * blur;
    const line = { fill: 'none', ...paint('stroke', color), 'stroke-width': thickness, filter };
    return this.#outline(line, thickness / 2 - spread, { x, y });
  }

  #clipTo(shape: string): Attributes {
    return { 'clip-path': this.#sheet.define('clipPath', {}, shape) };
  }

  #outline(attributes: Attributes, growth = 0, corner = ORIGIN): string {
    const [x, y] = [corner.x - growth, corner.y - growth];
    const [width, height] = [this.#place.width + 2 * growth, this.#place.height + 2 * growth];
    const radii = this.#radii.map((radius) => radius && Math.max(0, radius + growth));
    if (new Set(radii).size === 1) {
      const [left, top, rx] = [x, y, radii[0]].map((length) => length || undefined);
      return tag('rect', { x: left, y: top, width, height, rx, ...attributes });
    }
    const [right, bottom] = [x + width, y + height];
    const [a, b, c, d] = radii;
    const arc = (radius: number, ...end: number[]): string =>
      `A${[radius, radius, 0, 0, 1, ...end].map(short).join(' ')}`;
    const path = [
      `M${short(x)} ${short(y + a)}${arc(a, x + a, y)}`,
      `H${short(right - b)}${arc(b, right, y + b)}`,
      `V${short(bottom - c)}${arc(c, right - c, bottom)}`,
      `H${short(x + d)}${arc(d, x, bottom - d)}z`,
    ];
    return tag('path', { d: path.join(''), ...attributes });
  }
}

function colorBehind({ parentElement: parent }: Element): string {
  if (!parent) return 'none';
  const { hex, alpha } = readColor(getComputedStyle(parent).backgroundColor);
  return alpha ? hex : colorBehind(parent);
}
