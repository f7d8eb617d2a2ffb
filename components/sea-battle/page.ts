/** One page of the exercise book: a title, a field, and the roll of its ships. */
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { cellAt } from '../../games/core/grid.js';
import type { Cell, Grid } from '../../games/core/grid.js';
import { covers, shipsLeft, surroundings } from '../../games/sea-battle/ships.js';
import type { Ship, Shot } from '../../games/sea-battle/types.js';
import type { CellGrid } from '../shared/cell-grid.js';
import { CELL, drawHeat, drawImpact, drawMarks, drawPaper, drawShip, hull } from './art.js';
import type { SeaTable } from './messages.js';
import type { Narrator } from './narrator.js';
import type { Placement } from './placement.js';

export interface Page {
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

const MEANINGS = { o: 'miss', '-': 'water', x: 'hit', '#': 'sunk' } as const;

export function renderPage(table: SeaTable, narrator: Narrator, page: Page): TemplateResult {
  const { t } = table.locale;
  const { side, title, marks, ships, shots, placement, heat } = page;
  const size = marks.length;
  const describe = (cell: Cell): { label: string; classes: string } => {
    const meaning = MEANINGS[marks[cell.y][cell.x] as keyof typeof MEANINGS];
    const blank = side === 'own' ? 'water' : 'unknown';
    const content = meaning ?? (ships.some((ship) => covers(ship, cell)) ? 'ship' : blank);
    const chance = heat?.[cell.y][cell.x];
    const words = [narrator.cell(cell), t(content), chance && `${Math.round(chance * 100)}%`];
    const classes = `on-${content}${placement?.holds(cell) ? ' holds' : ''}`;
    return { label: words.filter(Boolean).join(', '), classes };
  };
  const grid = page.grid.render({ columns: size, rows: size, label: title, cell: describe });
  return html`<div class="page ${side} ${page.live ? 'live' : ''}" ?inert=${page.inert}>
    <div class="field-box" part="board ${side}">
      <svg viewBox="0 0 ${size * CELL} ${size * CELL}" aria-hidden="true">
        ${drawPaper(size, t('columns'))}${drawField(table, page)}
      </svg>
      ${placement?.listenTo(grid) ?? grid}
    </div>
    <div class="caption">
      <b>${title}</b>
      <span part=${side === 'target' ? 'score' : nothing}
        >${placement ? nothing : t('fired', { count: shots.length })}</span
      >
    </div>
    ${renderRoll(table, page)}
  </div>`;
}

function isSunk({ marks }: Page, { x, y }: Ship): boolean {
  return marks[y][x] === '#';
}

function drawField({ session }: SeaTable, page: Page): unknown[] {
  const { marks, impact, heat, advice } = page;
  const { size, touching } = session.options;
  const draft = page.placement?.draft;
  const ships = draft?.resting ?? page.ships;
  const marked = (kinds: string): Cell[] =>
    [...marks.join('')].flatMap((mark, index) => (kinds.includes(mark) ? cellAt(index, size) : []));
  const keptClear = draft && !touching ? ships.flatMap((ship) => surroundings(ship, size)) : [];
  const sinking = ships.find((ship) => impact?.result === 'sunk' && covers(ship, impact));
  return [
    heat && drawHeat(heat),
    ships.map((ship) => drawShip(ship, isSunk(page, ship) ? 'wreck' : '')),
    drawMarks('water', [...marked('-'), ...keptClear]),
    drawMarks('miss', marked('o')),
    drawMarks('hit', marked('x#')),
    drawMarks('last', page.shots.slice(-1)),
    advice && drawMarks('advice', [advice]),
    draft?.ghost && drawShip(draft.ghost, draft.fault ? 'refused' : 'ghost'),
    drawMarks('miss', draft?.fault?.cells ?? []),
    // Each shot has a slot of its own, so that its nodes are new and their animations start.
    page.shots.map((_, index, { length }) =>
      impact && index === length - 1
        ? [sinking && drawShip(sinking, 'sinking'), drawImpact(impact)]
        : undefined,
    ),
  ];
}

/** The whole fleet in miniature. Ships drop out of it as they are placed, and later as they sink. */
function renderRoll({ session, locale }: SeaTable, page: Page): TemplateResult {
  const { fleet } = session.options;
  const { placement, ships } = page;
  const left = shipsLeft(fleet, placement ? ships : ships.filter((ship) => isSunk(page, ship)));
  const label = locale.t(placement ? 'toPlace' : 'afloat', { list: left.join(', ') || 0 });
  const miniature = (length: number, index: number): TemplateResult => {
    const gone = left[left.indexOf(length) + index - fleet.indexOf(length)] !== length;
    const strike = gone && !placement ? `M0 21 ${length * CELL} 3` : '';
    return html`<svg class=${gone ? 'gone' : ''} viewBox="0 0 ${length * CELL} ${CELL}">
      <path d=${hull(length)} />
      <path class="hit" d=${strike} />
    </svg>`;
  };
  return html`<div class="roll" role="img" aria-label=${label}>${fleet.map(miniature)}</div>`;
}
