import { html, type TemplateResult } from 'lit';
import type { Grid } from '../../games/core/grid.js';
import { shipsShown } from '../../games/sea-battle/position.js';
import type { SeaBattleTypes } from '../../games/sea-battle/types.js';
import type { DiagramArt } from '../features/diagrams/index.js';
import { CELL, drawBorder, drawHeat, drawShip, drawShots, drawSquares, MEANINGS } from './art.js';
import type { Translate } from './texts.js';

export const diagramArt: DiagramArt<SeaBattleTypes> = {
  name: (mark, t: Translate) => t(MEANINGS[mark] ?? (mark === 'S' ? 'ship' : 'unknown')),
  draw: ({ grid, heat }) => drawField(grid, heat),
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
