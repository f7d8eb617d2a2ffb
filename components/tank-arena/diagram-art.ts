import { html, svg, type TemplateResult } from 'lit';
import type { TanksTypes } from '../../games/tanks/types.js';
import type { DiagramArt } from '../features/diagrams/index.js';
import { BASE, TERRAIN } from './picture/ground-art.js';
import { TANK } from './picture/piece-art.js';
import { SvgPen } from './picture/svg-pen.js';
import type { Key, Translate } from './texts.js';

const TILE = TERRAIN.size;
const [UP, DOWN] = [0, 2];
/** So that a tank's barrel stays on its tile. */
const TANK_SCALE = 0.85;
const NAMES: Partial<Record<string, Key>> = {
  '#': 'tile.brick',
  '@': 'tile.steel',
  '~': 'tile.water',
  '%': 'tile.forest',
  _: 'tile.ice',
  B: 'tile.base',
  E: 'tile.enemy',
};

export const diagramArt: DiagramArt<TanksTypes> = {
  name: (tile, t: Translate) => t(NAMES[tile] ?? 'player', { n: tile }),
  draw({ grid }) {
    const kinds = [...new Set(grid.join('').replaceAll('.', ''))];
    const tiles = grid.map((row, y) =>
      [...row].map((tile, x) =>
        tile === '.'
          ? undefined
          : svg`<use href="#tile-${tile.charCodeAt(0)}" x=${(x + 0.5) * TILE} y=${(y + 0.5) * TILE} />`,
      ),
    );
    return html`<svg class="field" viewBox="0 0 ${grid[0].length * TILE} ${grid.length * TILE}">
      <defs>
        <clipPath id="tile">
          <rect x=${-TILE / 2} y=${-TILE / 2} width=${TILE} height=${TILE} />
        </clipPath>
        ${kinds.map((tile) => svg`<g id="tile-${tile.charCodeAt(0)}" clip-path="url(#tile)">${drawTile(tile)}</g>`)}
      </defs>
      ${tiles}
    </svg>`;
  },
};

function drawTile(tile: string): TemplateResult[] {
  const pen = new SvgPen();
  const tank = (...look: Parameters<typeof TANK.draw>): void =>
    pen.at(0, 0, TANK_SCALE, 0, () => TANK.draw(...look));
  if (tile === 'B') BASE.draw(pen, false);
  else if (tile === 'E') tank(pen, 'basic', null, DOWN, 0, 1);
  else if (tile === '1' || tile === '2') tank(pen, 'player', Number(tile) - 1, UP, 0, 0);
  else TERRAIN.draw(pen, tile);
  return pen.shapes;
}
