import { html, type TemplateResult } from 'lit';
import { sameCell, type Cell } from '../../games/core/grid.js';
import { shortestPath, UNREACHABLE } from '../../games/lines/path.js';
import type { CellGrid, GridLook } from '../ui/cell-grid.js';
import { renderBall } from './ball.js';
import { colorAt, smallBalls } from './cells.js';
import { nameBall, nameCell } from './narration.js';
import type { Piece } from './scene.js';
import type { Selection } from './selection.js';
import type { Context } from './texts.js';

/** Three layers: the tiles, which take all input; the paths; the pieces. */
export function renderBoard(
  context: Context,
  selection: Selection,
  grid: CellGrid,
  pieces: Piece[],
): TemplateResult {
  const { t } = context;
  const { selected, distances, aim, hinted, lesson } = selection;
  const { reach } = lesson;
  const view = context.session.view(0);
  const { columns, rows } = view.rules;
  const small = smallBalls(view);

  const tile: GridLook['cell'] = (cell) => {
    const color = colorAt(view, cell);
    const next = small.find((ball) => sameCell(ball, cell));
    const steps = distances[cell.y * columns + cell.x];
    const cutOff = !color && steps === UNREACHABLE && reach === Infinity;
    const reached = lesson.on && steps > 0 && steps <= reach;
    const label = [
      nameCell(t, cell, color),
      next && `${t('next')}: ${nameBall(t, next.color)}`,
      cutOff && t('no-path'),
      reached && `${t('search')}: ${steps}`,
    ];
    const classes = [
      cutOff && 'cut-off',
      reached && (steps === reach ? 'frontier' : 'reached'),
      (sameCell(cell, hinted?.from) || sameCell(cell, hinted?.to)) && 'hinted',
    ];
    return {
      label: label.filter(Boolean).join(', '),
      classes: classes.filter(Boolean).join(' '),
      selected: sameCell(cell, selected),
      note: reached ? `${steps}` : undefined,
    };
  };

  const trail = (from: Cell | undefined, to: Cell | undefined): string => {
    const path = from && to && shortestPath(view.board, from, to);
    return path && path.length - 1 <= reach ? `M${path.map(({ x, y }) => [x, y])}` : '';
  };

  const renderPiece = (piece: Piece): TemplateResult => {
    const { x, y, color, kind, points } = piece;
    const state = kind === 'big' && sameCell(piece, selected) ? 'selected' : '';
    return html`<div class="piece ${kind} color-${color} ${state}" .style=${`--x:${x};--y:${y}`}>
      ${color ? renderBall(color) : `+${points}`}
    </div>`;
  };

  return html`<div
    part="board"
    class="${context.running && selection.canPick ? 'lively' : ''} ${lesson.on && selected ? 'teaching' : ''}"
    .style=${`--columns:${columns};--rows:${rows}`}
    @pointerover=${(event: PointerEvent) => selection.point(grid.cellUnder(event))}
    @pointerleave=${() => selection.point(undefined)}
  >
    <div class="layers">
      ${grid.render({ columns, rows, label: t('board'), cell: tile })}
      <div class="art" aria-hidden="true">
        <svg class="trails" viewBox="-.5 -.5 ${columns} ${rows}">
          <path d=${trail(selected, aim) || trail(hinted?.from, hinted?.to)} />
        </svg>
        ${pieces.map(renderPiece)}
      </div>
      ${context.renderOverBoard()}
    </div>
  </div>`;
}
