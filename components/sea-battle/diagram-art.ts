import { html, type TemplateResult } from 'lit';
import { cellName } from '../../games/core/cell-names.js';
import type { Grid } from '../../games/core/grid.js';
import { shipsShown } from '../../games/sea-battle/position.js';
import type { SeaBattleTypes } from '../../games/sea-battle/types.js';
import type { DiagramArt } from '../features/diagrams/index.js';
import { CELL, drawBorder, drawHeat, drawShip, drawShots, drawSquares, MEANINGS } from './art.js';
import type { Translate } from './texts.js';

const HOTTEST_TOLD = 5;

export const diagramArt: DiagramArt<SeaBattleTypes> = {
  name: (mark, t: Translate) => t(MEANINGS[mark] ?? (mark === 'S' ? 'ship' : 'unknown')),
  draw: ({ grid, heat }) => drawField(grid, heat),
  describe({ heat = [], layout }, t: Translate) {
    const hottest = heat
      .flatMap((row, y) => row.map((chance, x) => ({ chance, x, y })))
      .filter(({ chance }) => chance > 0)
      .sort((a, b) => b.chance - a.chance)
      .slice(0, HOTTEST_TOLD)
      .map((cell) => `${cellName(cell, layout.letters)} ${Math.round(cell.chance * 100)}%`);
    return hottest.length > 0 ? [`${t('heat')}: ${hottest.join(', ')}.`] : [];
  },
};

/** The shots of one player, which are no secret from anyone. */
export function thumbnail({ target }: SeaBattleTypes['view']): TemplateResult {
  return drawField(target);
}

function drawField(grid: Grid, heat?: number[][]): TemplateResult {
  const size = grid.length;
  const ships = shipsShown(grid).map((ship) =>
    drawShip(ship, grid[ship.y][ship.x] === '#' ? 'wreck' : heat ? 'faint' : ''),
  );
  return html`<div class="page">
    <svg viewBox="0 0 ${size * CELL} ${size * CELL}">
      ${drawSquares(size, 0)}${drawBorder(size)}${ships}${heat && drawHeat(heat)}${drawShots(grid)}
    </svg>
  </div>`;
}
