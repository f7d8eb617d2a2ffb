import { html, type TemplateResult } from 'lit';
import type { Cell } from '../../games/core/grid.js';
import { CELL, drawMarks, drawShip, drawSquares } from './art.js';

const [COLUMNS, ROWS] = [9, 4];

const cells = (...places: [number, number][]): Cell[] => places.map(([x, y]) => ({ x, y }));

/** A scrap of a battle, for the start screen. */
export function renderPoster(): TemplateResult {
  return html`<div class="poster page" aria-hidden="true">
    <svg viewBox="0 0 ${COLUMNS * CELL} ${ROWS * CELL}">
      ${drawSquares(COLUMNS)} ${drawShip({ x: 1, y: 1, length: 4, vertical: false }, '')}
      ${drawShip({ x: 7, y: 1, length: 2, vertical: true }, 'wreck')}
      ${drawShip({ x: 3, y: 3, length: 2, vertical: false }, '')}
      ${drawMarks('miss', cells([0, 3], [5, 0], [6, 3], [2, 2]))}
      ${drawMarks('hit', cells([7, 1], [7, 2], [2, 1]))} ${drawMarks('advice', cells([3, 1]))}
    </svg>
  </div>`;
}
