/** One page of the exercise book: a title, a field, and the roster of its ships. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Cell, Grid } from '../../games/core/grid.js';
import { covers, shipsLeft, surroundings } from '../../games/sea-battle/ships.js';
import type { Ship, Shot } from '../../games/sea-battle/types.js';
import type { CellGrid } from '../ui/cell-grid.js';
import {
  CELL,
  drawHeat,
  drawImpact,
  drawMarks,
  drawPaper,
  drawShip,
  drawShots,
  hull,
  MEANINGS,
} from './art.js';
import type { Narrator } from './narrator.js';
import type { Placement } from './placement.js';
import type { Context } from './texts.js';

export interface Field {
  side: 'own' | 'target';
  title: string;
  grid: CellGrid;
  marks: Grid;
  /** The ships that may be shown, sunk or not. */
  ships: Ship[];
  /** The shots at this field, in order. */
  shots: Shot[];
  /** The last of them, if it has only just landed. */
  impact: Shot | undefined;
  /** Whether the next move is made here. */
  live: boolean;
  inert: boolean;
  /** Present while a fleet is being placed here. */
  placement?: Placement | undefined;
  heat?: number[][] | undefined;
  advice?: Cell | undefined;
}

export function renderField(context: Context, narrator: Narrator, field: Field): TemplateResult {
  const { t } = context;
  const { side, title, marks, ships, shots, placement, heat } = field;
  const size = marks.length;
  const describe = (cell: Cell): { label: string; classes: string } => {
    const meaning = MEANINGS[marks[cell.y][cell.x]];
    const blank = side === 'own' ? 'water' : 'unknown';
    const content = meaning ?? (ships.some((ship) => covers(ship, cell)) ? 'ship' : blank);
    const chance = heat?.[cell.y][cell.x];
    const words = [narrator.cell(cell), t(content), chance && `${Math.round(chance * 100)}%`];
    const classes = `on-${content}${placement?.holds(cell) ? ' holds' : ''}`;
    return { label: words.filter(Boolean).join(', '), classes };
  };
  const grid = field.grid.render({ columns: size, rows: size, label: title, cell: describe });
  return html`<div class="page ${side} ${field.live ? 'live' : ''}" ?inert=${field.inert}>
    <div class="field-box" part="board ${side}">
      <svg viewBox="0 0 ${size * CELL} ${size * CELL}" aria-hidden="true">
        ${drawPaper(size, t('columns'))}${drawContents(context, field)}
      </svg>
      ${placement?.listenTo(grid) ?? grid}${side === 'target' ? context.renderOverBoard() : nothing}
    </div>
    <div class="caption">
      <b>${title}</b>
      <span part=${side === 'target' ? 'score' : nothing} translate="no"
        >${placement ? nothing : t('fired', { count: shots.length })}</span
      >
    </div>
    ${renderRoster(context, field)}
  </div>`;
}

function isSunk({ marks }: Field, { x, y }: Ship): boolean {
  return marks[y][x] === '#';
}

function drawContents({ session }: Context, field: Field): unknown[] {
  const { marks, impact, heat, advice } = field;
  const { size, touching } = session.options;
  const draft = field.placement?.draft;
  const ships = draft?.resting ?? field.ships;
  const keptClear = draft && !touching ? ships.flatMap((ship) => surroundings(ship, size)) : [];
  const sinking = ships.find((ship) => impact?.result === 'sunk' && covers(ship, impact));
  return [
    ships.map((ship) => drawShip(ship, isSunk(field, ship) ? 'wreck' : heat ? 'faint' : '')),
    heat && drawHeat(heat),
    drawShots(marks),
    drawMarks('water', keptClear),
    drawMarks('last', field.shots.slice(-1)),
    advice && drawMarks('advice', [advice]),
    draft?.ghost && drawShip(draft.ghost, draft.fault ? 'refused' : 'ghost'),
    drawMarks('miss', draft?.fault?.cells ?? []),
    // Each shot has a slot of its own, so that its nodes are new and their animations start.
    field.shots.map((_, index, { length }) =>
      impact && index === length - 1
        ? [sinking && drawShip(sinking, 'sinking'), drawImpact(impact)]
        : undefined,
    ),
  ];
}

/** The whole fleet in miniature. Ships drop out of it as they are placed, and later as they sink. */
function renderRoster({ session, t }: Context, field: Field): TemplateResult {
  const { fleet } = session.options;
  const { placement, ships } = field;
  const left = shipsLeft(fleet, placement ? ships : ships.filter((ship) => isSunk(field, ship)));
  const label = t(placement ? 'toPlace' : 'afloat', { list: left.join(', ') || 0 });
  const miniature = (length: number, index: number): TemplateResult => {
    // Both lists are sorted. Of the ships of one length, the last drop out first.
    const gone = left[left.indexOf(length) + index - fleet.indexOf(length)] !== length;
    const strike = gone && !placement ? `M0 21 ${length * CELL} 3` : '';
    return html`<svg class=${gone ? 'gone' : ''} viewBox="0 0 ${length * CELL} ${CELL}">
      <path d=${hull(length)} />
      <path class="hit" d=${strike} />
    </svg>`;
  };
  return html`<div class="roll" role="img" aria-label=${label}>${fleet.map(miniature)}</div>`;
}
