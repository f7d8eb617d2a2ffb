/** A position of a replay as SVG: what the game paints on its canvas, with the whole field in sight. */
import { html, svg, type TemplateResult } from 'lit';
import { openRecord } from '../../../games/core/open-record.js';
import { tile } from '../../../games/sprites/viewport.js';
import { rules } from '../../../games/tanks/rules.js';
import type { Terrain } from '../../../games/tanks/terrain.js';
import { PIECE, PX, TILE } from '../../../games/tanks/units.js';
import { BACKGROUND, TERRAIN } from '../picture/ground-art.js';
import { PICKUP, WARNING } from '../picture/piece-art.js';
import { stampsOf, type Stamp } from './stamps.js';
import { Symbols } from './symbols.js';

const PIECES_ACROSS = TILE / PIECE;
/** In the field's px. */
const [PIECE_SIDE, HALF_TILE] = [PIECE / PX, TILE / PX / 2];
const OVER_FOREST: unknown[] = [WARNING, PICKUP];

export function drawReplayField(record: string, step: number): TemplateResult {
  const timeline = openRecord([rules], record);
  timeline.seek(Math.min(step * timeline.stride, timeline.length));
  const { field, map, terrain } = timeline.state;
  const [width, height] = [field.width / PX, field.height / PX];
  const symbols = new Symbols();
  const stamps = stampsOf(timeline.state);
  const put = ({ art, look, x, y, opacity }: Stamp): TemplateResult =>
    svg`<use href=${symbols.of(art, look)} x=${x} y=${y} opacity=${opacity} />`;
  const { size } = BACKGROUND;
  const ground = tile({ x: 0, y: 0, width, height }, size, size).map(
    ({ x, y }) =>
      svg`<use href=${symbols.tile(BACKGROUND, [!!map])} x=${x + size / 2} y=${y + size / 2} />`,
  );
  const layers = [
    ground,
    map && drawTerrain(terrain, '#@~_', symbols),
    stamps.filter(({ art }) => !OVER_FOREST.includes(art)).map(put),
    map && drawTerrain(terrain, '%', symbols),
    stamps.filter(({ art }) => OVER_FOREST.includes(art)).map(put),
  ];
  const clip = symbols.clip(`M0 0H${width}V${height}H0z`);
  return html`<svg class="still-field" viewBox="0 0 ${width} ${height}">
    <defs>${symbols.definitions}</defs>
    <g clip-path=${clip}>${layers}</g>
  </svg>`;
}

/** Each tile is its kind's art, cut down to the pieces that shells have left of it. */
function drawTerrain(terrain: Terrain, kinds: string, symbols: Symbols): TemplateResult[] {
  const tiles: TemplateResult[] = [];
  for (let top = 0; top < terrain.length; top += PIECES_ACROSS) {
    for (let left = 0; left < terrain[0].length; left += PIECES_ACROSS) {
      const [x, y] = [left, top].map((pieces) => pieces * PIECE_SIDE + HALF_TILE);
      const rows = terrain
        .slice(top, top + PIECES_ACROSS)
        .map((row) => row.slice(left, left + PIECES_ACROSS));
      const present = new Set(rows.join(''));
      for (const kind of [...kinds].filter((kind) => present.has(kind))) {
        const outline = present.size > 1 ? outlineOf(kind, rows) : undefined;
        tiles.push(svg`<use href=${symbols.tile(TERRAIN, [kind], outline)} x=${x} y=${y} />`);
      }
    }
  }
  return tiles;
}

/** Of one kind's pieces in a tile, about its centre. */
function outlineOf(kind: string, rows: string[]): string {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(new RegExp(`${kind}+`, 'g'))].map(({ 0: run, index: x }) => {
      const [left, top] = [x, y].map((pieces) => pieces * PIECE_SIDE - HALF_TILE);
      const width = run.length * PIECE_SIDE;
      return `M${left} ${top}h${width}v${PIECE_SIDE}h${-width}z`;
    }),
  );
  return runs.join('');
}
