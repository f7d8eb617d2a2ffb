import { html } from 'lit';
import { FREE, indexOf, linesThrough, readBoard } from '../../games/lines/board.js';
import type { LinesTypes } from '../../games/lines/types.js';
import type { DiagramArt } from '../features/diagrams/index.js';
import { renderTile } from './ball.js';
import { nameBall } from './narration.js';

export const diagramArt: DiagramArt<LinesTypes> = {
  name: (piece, t) => (piece === '.' ? t('free') : nameBall(t, Number(piece))),
  draw({ grid, options }, solution) {
    const board = readBoard(grid);
    const { cells } = board;
    let cleared: number[] = [];
    if (solution?.from) {
      const [from, to] = [indexOf(board, solution.from), indexOf(board, solution.to)];
      [cells[from], cells[to]] = [FREE, cells[from]];
      cleared = linesThrough(board, [to], options.line);
    }
    return html`<div class="tiles">
      ${cells.map((color, index) => renderTile(color, cleared.includes(index) ? 'cleared' : ''))}
    </div>`;
  },
};
