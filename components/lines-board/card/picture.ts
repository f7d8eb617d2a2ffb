import { html, type TemplateResult } from 'lit';
import { linesBallStyles } from '../../../styles/lines-board/balls.js';
import { linesBoardStyles } from '../../../styles/lines-board/board.js';
import { cardStyles } from '../../../styles/lines-board/card.js';
import { cellsOf, SIDE, type Picture } from '../../ui/card.js';
import { renderBall } from '../ball.js';

/** Colours by number. `*` is the ball in hand, and `+` the cell that it is bound for. */
const CELLS = cellsOf([
  '...........',
  '..5.....4..',
  '.7...2..46.',
  '...3.2.....',
  '.4..32...5.',
  '..1111+.7..',
  '.6.2....*..',
  '...5.4...3.',
  '.2..5..6...',
  '..7....6.2.',
  '...........',
]);
const TRAIL = 'M8.5 6.5h-2v-1';

function drawCell({ mark }: { mark: string }): TemplateResult {
  const color = mark === '*' ? 1 : Number(mark);
  const role = { '*': 'reached selected', '+': 'hinted' }[mark] ?? '';
  return html`<div part="cell" class="color-${color || 0} ${role}">
    ${color ? renderBall(color) : undefined}
  </div>`;
}

/** One move short of five in a row. */
export const picture: Picture = {
  styles: [linesBoardStyles, linesBallStyles, cardStyles],
  draw: () => html`
    <div class="scene tiles">
      ${CELLS.map(drawCell)}
      <svg class="trails" viewBox="0 0 ${SIDE} ${SIDE}"><path d=${TRAIL} /></svg>
    </div>
  `,
};
