import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { sameCell } from '../../games/core/grid.js';
import type { Cell } from '../../games/core/grid.js';
import { shortestPath, UNREACHABLE } from '../../games/lines/path.js';
import type { LinesMove, LinesView } from '../../games/lines/types.js';
import type { CellGrid, GridLook } from '../shared/cell-grid.js';
import { renderBall } from './ball.js';
import type { Translate } from './messages.js';
import { nameBall, nameCell } from './narration.js';
import { smallBalls } from './scene.js';
import type { Piece } from './scene.js';

export interface Selection extends Cell {
  /** Steps to each cell, in row order. */
  distances: number[];
}

export interface BoardLook {
  view: LinesView;
  pieces: Piece[];
  selection: Selection | undefined;
  /** The cell under the pointer or the keyboard's cursor. */
  aim: Cell | undefined;
  hint: LinesMove | undefined;
  /** In the teaching view, how far the search has spread; `Infinity` once it is done. */
  searched: number | undefined;
  /** Whether the selected ball bounces. */
  lively: boolean;
  point(cell: Cell | undefined): void;
}

export function colorAt({ board }: LinesView, { x, y }: Cell): number {
  return Number(board[y][x]) || 0;
}

/** Three layers: the tiles, which take all input; the paths; the pieces. */
export function renderBoard(t: Translate, grid: CellGrid, look: BoardLook): TemplateResult {
  const { view, selection, aim, hint, searched = Infinity, point } = look;
  const { columns, rows } = view.rules;
  const small = smallBalls(view);

  const tile: GridLook['cell'] = (cell) => {
    const color = colorAt(view, cell);
    const next = small.find((ball) => sameCell(ball, cell));
    const steps = selection?.distances[cell.y * columns + cell.x] ?? 0;
    const cutOff = !color && steps === UNREACHABLE;
    const reached = look.searched !== undefined && steps > 0 && steps <= searched;
    const label = [
      nameCell(t, cell, color),
      next && `${t('next')}: ${nameBall(t, next.color)}`,
      cutOff && t('no-path'),
      reached && `${t('search')}: ${steps}`,
    ];
    const classes = [
      color && 'taken',
      cutOff && searched === Infinity && 'cut-off',
      reached && (steps === searched ? 'frontier' : 'reached'),
      (sameCell(cell, hint?.from) || sameCell(cell, hint?.to)) && 'hinted',
    ];
    return {
      label: label.filter(Boolean).join(', '),
      classes: classes.filter(Boolean).join(' '),
      selected: sameCell(cell, selection),
      content: reached ? html`<b class=${next ? 'aside' : ''}>${steps}</b>` : '',
    };
  };

  const trail = (from: Cell | undefined, to: Cell | undefined): string => {
    const path = from && to && shortestPath(view.board, from, to);
    return path && path.length - 1 <= searched ? `M${path.map(({ x, y }) => [x, y])}` : '';
  };

  const piece = ({ x, y, color, kind, points }: Piece): TemplateResult =>
    html`<div
      class="piece ${kind} color-${color} ${kind === 'big' && sameCell({ x, y }, selection) ? 'selected' : ''}"
      .style=${`--x:${x};--y:${y}`}
    >
      ${color ? renderBall(color) : `+${points}`}${kind === 'popped' ? html`<i class="sparks"></i>` : ''}
    </div>`;

  return html`<div
    part="board"
    class="${look.lively ? 'lively' : ''} color-${selection ? colorAt(view, selection) : 0}"
    .style=${`--columns:${columns};--rows:${rows}`}
    @pointerover=${(event: PointerEvent) => point(grid.cellUnder(event))}
    @pointerleave=${() => point(undefined)}
  >
    <div class="layers">
      ${grid.render({ columns, rows, label: t('board'), cell: tile })}
      <div class="art" aria-hidden="true">
        <svg class="trails" viewBox="-.5 -.5 ${columns} ${rows}">
          <path class="hint" d=${trail(hint?.from, hint?.to)} />
          <path class="aim" d=${trail(selection, aim)} />
        </svg>
        ${look.pieces.map(piece)}
      </div>
    </div>
  </div>`;
}
