import { nothing, svg, type TemplateResult } from 'lit';
import { digest } from '../../../games/core/text.js';
import type { Art, Pen } from '../picture/pen.js';
import { SquarePen } from './square-pen.js';

/** In the field's px. Without it a seam shows between two tiles at most scales. */
const OVERLAP = 0.4;

/** Each look of the game's art, drawn once for a `<use>` to place. */
export class Symbols {
  readonly #drawn = new Map<string, TemplateResult>();

  get definitions(): TemplateResult[] {
    return [...this.#drawn.values()];
  }

  /** Gives its `href`. As on the canvas, it ends at the edge of its square. */
  of(art: Art<unknown[]>, look: unknown[]): string {
    const { size } = art;
    return this.#define([size, look], (id) => {
      const pen = new SquarePen(size);
      // Only effects need a canvas, and a still has none.
      art.draw(pen as unknown as Pen, ...look);
      const square = `M${-size / 2} ${-size / 2}h${size}v${size}h${-size}z`;
      return svg`<g id=${id} clip-path=${this.clip(square)}>${pen.shapes}</g>`;
    });
  }

  /** The same for art that lies edge to edge, of which only what is within `outline` may be left. */
  tile(art: Art<unknown[]>, look: unknown[], outline?: string): string {
    const href = this.of(art, look);
    const clip = outline ? this.clip(outline) : nothing;
    const swell = `scale(${1 + OVERLAP / art.size})`;
    return this.#define(
      [href, outline],
      (id) => svg`<use id=${id} href=${href} clip-path=${clip} transform=${swell} />`,
    );
  }

  /** Gives a value for `clip-path`. */
  clip(outline: string): string {
    const draw = (id: string): TemplateResult =>
      svg`<clipPath id=${id}><path d=${outline} /></clipPath>`;
    return `url(${this.#define(outline, draw)})`;
  }

  #define(key: unknown, draw: (id: string) => TemplateResult): string {
    const id = `_${digest(key)}`;
    if (!this.#drawn.has(id)) this.#drawn.set(id, draw(id));
    return `#${id}`;
  }
}
