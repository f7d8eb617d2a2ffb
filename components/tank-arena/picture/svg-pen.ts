import { svg, type TemplateResult } from 'lit';
import { INK, Strokes } from './pen.js';

interface Fill {
  readonly fill: string;
  outline: string;
}

/** Draws the game's art as SVG, which stays sharp in print. */
export class SvgPen extends Strokes {
  #shapes: (TemplateResult | Fill)[] = [];

  get shapes(): TemplateResult[] {
    return this.#shapes.map((shape) =>
      'fill' in shape ? svg`<path fill=${shape.fill} d=${shape.outline} />` : shape,
    );
  }

  /** Boxes of one colour in a row are one path: a map has each tile's shapes many times over. */
  box(color: string, x: number, y: number, width: number, height: number, radius = 0): void {
    const r = Math.min(radius, height / 2, width / 2);
    const [across, down] = [width - 2 * r, height - 2 * r];
    const corner = (right: number, below: number): string =>
      `a${r} ${r} 0 0 1 ${right * r} ${below * r}`;
    const outline = `M${x + r} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}`;
    const last = this.#shapes.at(-1);
    if (last && 'fill' in last && last.fill === color) last.outline += outline;
    else this.#shapes.push({ fill: color, outline });
  }

  path(color: string, path: string, width?: number): void {
    this.#shapes.push(
      svg`<path d=${path} fill=${width ? 'none' : color} stroke=${color} stroke-width=${width ?? 0} />`,
    );
  }

  text(color: string, text: string, size: number, outline = INK): void {
    this.#shapes.push(
      svg`<text y=${size * 0.36} font-size=${size} fill=${color} stroke=${outline} stroke-width=${size / 4}>${text}</text>`,
    );
  }

  at(x: number, y: number, scale: number, quarters: number, draw: () => void): void {
    const outer = this.#shapes;
    this.#shapes = [];
    draw();
    outer.push(
      svg`<g transform="translate(${x} ${y}) scale(${scale}) rotate(${quarters * 90})">${this.shapes}</g>`,
    );
    this.#shapes = outer;
  }
}
