import { html, svg, type TemplateResult } from 'lit';
import type { Grid } from '../../../games/core/grid.js';
import { findTiles } from '../../../games/tanks/maps.js';
import type { BossKind } from '../../../games/tanks/pieces.js';
import type { TanksView } from '../../../games/tanks/types.js';
import { BOSS_LOOKS } from './boss-art.js';
import { INK } from './pen.js';
import { PLAYER_COLORS } from './piece-art.js';

const COLORS = {
  '#': '#c8623a',
  '@': '#9eabbf',
  '~': '#2167b8',
  '%': '#2a8743',
  _: '#a9d3e8',
  B: '#ffd23e',
};

const ENEMY_COLOR = '#f2f4f8';

/** A maze in miniature, one square a tile. */
export function stagePicture({
  map,
  boss,
}: {
  map: Readonly<Grid>;
  boss?: BossKind;
}): TemplateResult {
  return html`<svg class="maze" viewBox="0 0 ${map[0].length} ${map.length}" aria-hidden="true">
    ${drawTiles(map)} ${boss && drawBoss(BOSS_LOOKS[boss])}
  </svg>`;
}

/** A moment of a game in miniature. */
export function thumbnail({ terrain, tanks, width, height }: TanksView): TemplateResult {
  const boxes = tanks.map(
    (tank) =>
      svg`<rect fill=${tank.player === null ? ENEMY_COLOR : PLAYER_COLORS[tank.player]} x=${tank.x} y=${tank.y} width=${tank.size} height=${tank.size} />`,
  );
  return html`<svg class="maze" viewBox="0 0 ${width} ${height}">
    <g transform="scale(${height / (terrain.length || 1)})">${drawTiles(terrain)}</g>
    ${boxes}
  </svg>`;
}

function drawBoss({ color, shape, lines }: (typeof BOSS_LOOKS)[BossKind]): TemplateResult {
  return svg`<g transform="translate(6.5 4) scale(.18)" fill="none" stroke=${INK}><path fill=${color} d=${shape} /><path d=${lines} /></g>`;
}

function drawTiles(map: Readonly<Grid>): TemplateResult[] {
  return Object.entries(COLORS).map(([character, color]) => {
    const squares = findTiles(map, character).map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
    return svg`<path fill=${color} d=${squares.join('')} />`;
  });
}
