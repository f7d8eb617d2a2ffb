import { digest } from '../../../../games/core/text.js';
import { short, tag, type Attributes } from './markup.js';

/** In px. */
const HAIR = 0.1;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * What the parts of one picture share. An id is made from its content, so that two pictures pasted
 * into one page cannot spoil each other.
 */
export class Sheet {
  readonly #origin: DOMRect;
  readonly #definitions = new Map<string, string>();
  readonly #stamps = new Map<string, Point & { id: string }>();
  readonly #lengths: number[] = [];

  /** `origin` is the picture's place in the window. */
  constructor(origin: DOMRect) {
    this.#origin = origin;
  }

  get definitions(): string {
    return tag('defs', {}, [...this.#definitions.values()].join(''));
  }

  /** From the window's coordinates to the picture's. */
  placeOf({ x, y, width, height }: DOMRect): DOMRect {
    const size = [width, height].map((length) => this.#evenedOut(length));
    return new DOMRect(x - this.#origin.x, y - this.#origin.y, ...size);
  }

  /** Gives the `url()` of a gradient, a filter or a clip. */
  define(name: string, attributes: Attributes, content: string): string {
    return `url(${this.#linkTo(name, attributes, content)})`;
  }

  /** Gives a reference to markup that several stamps have in common. */
  share(markup: string): string {
    return markup && tag('use', { 'xlink:href': this.#linkTo('g', {}, markup) });
  }

  /** Puts markup at a point: in full the first time, and from then on by reference. */
  stamp(markup: string, { x, y }: Point): string {
    if (!markup) return '';
    const first = this.#stamps.get(markup);
    if (first) return tag('use', { 'xlink:href': `#${first.id}`, x: x - first.x, y: y - first.y });
    const transform = `translate(${short(x)} ${short(y)})`;
    const id = idOf(transform + markup);
    this.#stamps.set(markup, { id, x, y });
    return tag('g', { id, transform }, markup);
  }

  #linkTo(name: string, attributes: Attributes, content: string): string {
    const id = idOf(tag(name, attributes, content));
    this.#definitions.set(id, tag(name, { id, ...attributes }, content));
    return `#${id}`;
  }

  /** A grid's cells differ by a hair, which would make each a stamp of its own. */
  #evenedOut(length: number): number {
    const known = this.#lengths.find((other) => Math.abs(other - length) < HAIR);
    if (known === undefined) this.#lengths.push(length);
    return known ?? length;
  }
}

/** An id may not start with a digit. */
function idOf(markup: string): string {
  return `_${digest(markup)}`;
}
