import { html, nothing, svg, type TemplateResult } from 'lit';
import { cellAt } from '../../games/core/grid.js';
import { FREE, indexOf, linesThrough, readBoard } from '../../games/lines/board.js';
import type { LinesTypes } from '../../games/lines/types.js';
import type { DiagramArt } from '../features/diagrams/index.js';
import { SHAPES } from './ball.js';
import { nameBall } from './narration.js';
import type { Translate } from './texts.js';

/** A tile's side, in the units of a shape. */
const TILE = 35.6;

export const diagramArt: DiagramArt<LinesTypes> = {
  name: (piece, t: Translate) => (piece === '.' ? t('free') : nameBall(t, Number(piece))),
  draw({ grid, options }, solution) {
    const board = readBoard(grid);
    const { cells } = board;
    const columns = grid[0].length;
    let cleared: number[] = [];
    if (solution?.from) {
      const [from, to] = [indexOf(board, solution.from), indexOf(board, solution.to)];
      [cells[from], cells[to]] = [FREE, cells[from]];
      cleared = linesThrough(board, [to], options.line);
    }
    const looks = cells.map(
      (color, index) => `color-${color} ${cleared.includes(index) ? 'cleared' : ''}`,
    );
    // The shapes of one colour are one path, since a post may hold hundreds of boards.
    const shapes = new Map<string, string>();
    cells.forEach((color, index) => {
      if (color === FREE) return;
      const { x, y } = cellAt(index, columns);
      const shape = `M${(x + 0.5) * TILE} ${(y + 0.5) * TILE}${SHAPES[color - 1]}`;
      shapes.set(looks[index], (shapes.get(looks[index]) ?? '') + shape);
    });
    const box = `0 0 ${columns * TILE} ${grid.length * TILE}`;
    return html`<div class="tiles">
      ${cells.map((color, index) => html`<span class="tile ${looks[index]}">${color ? html`<i class="ball"></i>` : nothing}</span>`)}
      ${[...shapes].map(([look, path]) => html`<svg class="shapes ${look}" viewBox=${box}><path d=${path} /></svg>`)}
    </div>`;
  },
};

export function thumbnail({ board }: Pick<LinesTypes['view'], 'board'>): TemplateResult {
  const balls = board.flatMap((row, y) =>
    [...row].map((color, x) =>
      color === '.'
        ? nothing
        : svg`<circle class="color-${color}" cx=${x + 0.5} cy=${y + 0.5} r="0.42" />`,
    ),
  );
  return html`<svg class="small-board" viewBox="0 0 ${board[0].length} ${board.length}">
    ${balls}
  </svg>`;
}
