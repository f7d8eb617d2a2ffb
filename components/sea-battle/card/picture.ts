import { html } from 'lit';
import type { Cell } from '../../../games/core/grid.js';
import { seaBattleArt } from '../../../styles/sea-battle/art.js';
import { cardStyles } from '../../../styles/sea-battle/card.js';
import { seaBattleStyles } from '../../../styles/sea-battle/fields.js';
import { cellsOf, SIDE, type Picture } from '../../ui/card.js';
import { CELL, drawImpact, drawMarks, drawPaper, drawShip } from '../art.js';

const MARKS = cellsOf([
  '...........',
  '....o..---.',
  '.o.....-x-.',
  '......o-x-o',
  '.o.....---.',
  '...x.......',
  '......o....',
  '.....o.....',
  '..........o',
  '....o....o.',
  '...........',
]);
const AFLOAT = [
  { x: 2, y: 5, length: 4, vertical: false },
  { x: 2, y: 2, length: 2, vertical: false },
  { x: 6, y: 8, length: 3, vertical: false },
  { x: 2, y: 7, length: 2, vertical: true },
  { x: 8, y: 5, length: 2, vertical: true },
];
const SUNK = { x: 8, y: 2, length: 2, vertical: true };

const marked = (wanted: string): Cell[] => MARKS.filter(({ mark }) => mark === wanted);

/** The flagship takes its second hit. */
export const picture: Picture = {
  styles: [seaBattleStyles, seaBattleArt, cardStyles],
  draw: () => html`
    <div class="scene page">
      <svg viewBox="0 0 ${SIDE * CELL} ${SIDE * CELL}">
        ${[
          drawPaper(SIDE, ''),
          AFLOAT.map((ship) => drawShip(ship, '')),
          drawShip(SUNK, 'wreck'),
          drawMarks('water', marked('-')),
          drawMarks('miss', marked('o')),
          drawMarks('hit', marked('x')),
          drawMarks('advice', [{ x: 7, y: 5 }]),
          drawImpact({ x: 4, y: 5, player: 0, result: 'hit' }),
        ]}
      </svg>
    </div>
  `,
};
