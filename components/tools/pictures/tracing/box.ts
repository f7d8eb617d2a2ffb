/** An HTML element's own paint: its shadows, background and border. */
import { COLOR, itemsIn, numbersIn, paint, readColor } from './computed.js';
import { gradientOf } from './gradient.js';
import { group, short, tag, type Attributes } from './markup.js';
import type { Point, Sheet } from './sheet.js';

const ORIGIN: Point = { x: 0, y: 0 };
const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
/** So that a blur is not cut off. */
const BLUR_ROOM = { x: -0.5, y: -0.5, width: 2, height: 2 };

export class Box {
  readonly #style: CSSStyleDeclaration;
  readonly #sheet: Sheet;
  readonly #place: DOMRect;
  readonly #radii: number[];

  constructor(element: Element, sheet: Sheet) {
    this.#place = sheet.placeOf(element.getBoundingClientRect());
    const { width, height } = this.#place;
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
    const gloss = gradients.join('') + (innerShade && group(this.#clip(), innerShade));
    const ground = color.alpha ? this.#outline(paint('fill', color)) : '';
    return sheet.stamp(shade(false) + ground + sheet.share(gloss) + this.#border(), this.#place);
  }

  /** Cuts off what its children draw outside it, if its style does. */
  contain(children: string): string {
    const { overflowX, overflowY } = this.#style;
    if (!children || [overflowX, overflowY].includes('visible')) return children;
    return group(this.#clip(-this.#borderWidth, this.#place), children);
  }

  get #borderWidth(): number {
    return parseFloat(this.#style.borderTopWidth);
  }

  #border(): string {
    const width = this.#borderWidth;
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

  #clip(growth = 0, corner = ORIGIN): Attributes {
    return { 'clip-path': this.#sheet.define('clipPath', {}, this.#outline({}, growth, corner)) };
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
