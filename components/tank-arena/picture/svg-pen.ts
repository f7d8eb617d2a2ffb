import { svg, type TemplateResult } from 'lit';
import { INK, Strokes } from './pen.js';

/** Draws the game's art as SVG, which stays sharp in print. */
export class SvgPen extends Strokes {
  shapes: TemplateResult[] = [];

  box(color: string, x: number, y: number, width: number, height: number, radius = 0): void {
    this.shapes.push(
      svg`<rect fill=${color} x=${x} y=${y} width=${width} height=${height} rx=${Math.min(radius, height / 2)} />`,
    );
  }

  path(color: string, path: string, width?: number): void {
    this.shapes.push(
      svg`<path d=${path} fill=${width ? 'none' : color} stroke=${color} stroke-width=${width ?? 0} />`,
    );
  }

  text(color: string, text: string, size: number, outline = INK): void {
    this.shapes.push(
      svg`<text y=${size * 0.36} font-size=${size} fill=${color} stroke=${outline} stroke-width=${size / 4}>${text}</text>`,
    );
  }

  at(x: number, y: number, scale: number, quarters: number, draw: () => void): void {
    const outer = this.shapes;
    this.shapes = [];
    draw();
    outer.push(
      svg`<g transform="translate(${x} ${y}) scale(${scale}) rotate(${quarters * 90})">${this.shapes}</g>`,
    );
    this.shapes = outer;
  }
}
