import { html, svg, type TemplateResult } from 'lit';
import type { Grid } from '../../../games/core/grid.js';
import { findTiles } from '../../../games/tanks/maps.js';

const COLORS = {
  '#': '#c8623a',
  '@': '#9eabbf',
  '~': '#2167b8',
  '%': '#2a8743',
  _: '#a9d3e8',
  B: '#ffd23e',
};

/** A maze in miniature, one square a tile. */
export function stagePicture(map: Grid): TemplateResult {
  const layers = Object.entries(COLORS).map(([character, color]) => {
    const squares = findTiles(map, character).map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
    return svg`<path fill=${color} d=${squares.join('')} />`;
  });
  return html`<svg class="maze" viewBox="0 0 ${map[0].length} ${map.length}" aria-hidden="true">
    ${layers}
  </svg>`;
}
