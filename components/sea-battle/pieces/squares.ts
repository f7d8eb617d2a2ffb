import { render } from 'lit';
import { CELL, drawSquares } from '../art.js';

/** A page's squares run on far past its edges, and some programs lose a drawing that large. */
export function trimSquares(frame: Element): void {
  for (const field of frame.querySelectorAll<SVGSVGElement>('.field-box > svg')) {
    const size = field.viewBox.baseVal.width / CELL;
    const squares = document.createDocumentFragment();
    render(drawSquares(size, Math.ceil(size / 2)), squares);
    field.querySelector('.squares')?.replaceWith(squares);
  }
}
