import { html, type TemplateResult } from 'lit';

/** One for each colour, so that none depends on colour vision. */
const SHAPES = [
  'M0 6-5 1C-9-4-2-8 0-3 2-8 9-4 5 1z', // heart
  'M0-6A6 6 0 0 0 0 6 6 6 0 0 0 0-6v3A3 3 0 0 1 0 3 3 3 0 0 1 0-3', // ring
  'M0-7 2-2.5 7-2 3 1.3 4.3 6 0 3.5-4.3 6-3 1.3-7-2-2-2.5z', // star
  'M0-7 6 4H-6z', // triangle
  'M-2-6h4v4h4v4H2v4h-4V2h-4v-4h4z', // cross
  'M-6-2H6v4H-6z', // bar
  'M0-7 5 0 0 7-5 0z', // diamond
  'M3-6A6.3 6.3 0 1 0 4 5 6 6 0 0 1 3-6', // crescent
  'M-4.5-4.5h9v9h-9z', // square
];

/** A ball as wide as its parent, which gives its colour by the class `color-N`. */
export function renderBall(color: number): TemplateResult {
  return html`<i class="ball"
    ><svg viewBox="-10 -10 20 20"><path d=${SHAPES[color - 1]} /></svg
  ></i>`;
}

/** A tile that stands still, with its ball if `color` is not 0. */
export function renderTile(color: number, classes = ''): TemplateResult {
  return html`<span class="tile color-${color} ${classes}"
    >${color ? renderBall(color) : ''}</span
  >`;
}
