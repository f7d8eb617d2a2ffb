import { html, type TemplateResult } from 'lit';

/** One for each colour, so that none depends on colour vision. Each is relative to a ball's centre. */
export const SHAPES = [
  'm0 6-5-5c-4-5 3-9 5-4 2-5 9-1 5 4z', // heart
  'm0-6a6 6 0 0 0 0 12 6 6 0 0 0 0-12v3a3 3 0 0 1 0 6 3 3 0 0 1 0-6', // ring
  'm0-7 2 4.5 5 .5-4 3.3 1.3 4.7-4.3-2.5-4.3 2.5 1.3-4.7-4-3.3 5-.5z', // star
  'm0-7 6 11h-12z', // triangle
  'm-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z', // cross
  'm-6-2h12v4h-12z', // bar
  'm0-7 5 7-5 7-5-7z', // diamond
  'm3-6a6.3 6.3 0 1 0 1 11 6 6 0 0 1-1-11', // crescent
  'm-4.5-4.5h9v9h-9z', // square
];

/** A ball as wide as its parent, which gives its colour by the class `color-N`. */
export function renderBall(color: number): TemplateResult {
  return html`<i class="ball"
    ><svg viewBox="-10 -10 20 20"><path d=${SHAPES[color - 1]} /></svg
  ></i>`;
}

/** A tile that stands still, with its ball if `color` is not 0. */
export function renderTile(color: number): TemplateResult {
  return html`<span class="tile color-${color}">${color ? renderBall(color) : ''}</span>`;
}
