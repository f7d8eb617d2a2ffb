import {
  adoptStyles,
  html,
  type CSSResultGroup,
  type CSSResultOrNative,
  type LitElement,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { cellName, columnName } from '../../../games/core/cell-names.js';
import { isInside, sameCell, type Cell, type Grid } from '../../../games/core/grid.js';
import { painterStyles } from '../../../styles/tools/painter/grid-painter.js';
import { CellGrid, renderMarks, type Mark } from '../../ui/index.js';
import { ToolElement } from '../common/index.js';
import { isShape, isTool, renderBrush, renderPicture, SCROLL, SHAPES } from './brushes.js';
import { shapeBetween } from './marking.js';
import { cellsBetween, painted } from './painting.js';
import { EMPTY, type Pieces } from './pieces.js';
import { catalog, type Key, type Translate } from './texts.js';

/** A phone has room for this many cells a side. */
const FITTING_SIDE = 10;

/** A tap has been a stroke already. Only the keyboard and screen readers press a cell without one. */
const WITHOUT_POINTER_CLICKS = {
  capture: true,
  handleEvent: (event: MouseEvent) => event.detail > 0 && event.stopPropagation(),
};

/**
 * Paints a game's grid with its pieces. A stroke ends in the event `painted`, with the new grid, or
 * `marked`, with a mark's shape and ends.
 */
export class GridPainter extends ToolElement {
  static override styles: CSSResultGroup = painterStyles;
  static override properties: PropertyDeclarations = {
    grid: { attribute: false },
    marks: { attribute: false },
    letters: { attribute: false },
  };
  /** The game's tag. It and `pieces` are set once, before the painter is shown. */
  declare game: string;
  declare pieces: Pieces;
  declare grid: Grid;
  /** Absent where the grid takes none. */
  declare marks: readonly Mark[] | undefined;
  /** Those over the columns, if they are not Latin. */
  declare letters: string | undefined;
  readonly #t: Translate = this.locale.withCatalog(catalog);
  readonly #cells = new CellGrid(this, { activate: (cell) => this.#activate(cell) });
  #chosen: string | undefined;
  /** While the pointer is down: the grid so far, and the pointer's first and latest cells. */
  #stroke: { grid: Grid; from: Cell; to: Cell } | undefined;
  /** The first end of an arrow or a box that is drawn by two presses. */
  #anchor: Cell | undefined;

  protected get brushes(): string[] {
    const isLarge = Math.max(this.grid.length, this.grid[0].length) > FITTING_SIDE;
    return [...this.pieces.characters, ...(this.marks ? SHAPES : []), ...(isLarge ? [SCROLL] : [])];
  }

  get #brush(): string {
    return this.brushes.find((brush) => brush === this.#chosen) ?? this.brushes[0];
  }

  /** It has its own game's styles alone, since two games may use one class name. */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    const stylesOf = (tag: string): CSSResultOrNative[] =>
      (customElements.get(tag) as typeof LitElement).elementStyles;
    adoptStyles(root, [this.game, this.localName].flatMap(stylesOf));
    return root;
  }

  protected override render(): TemplateResult {
    const t = this.#t;
    const grid = this.#stroke?.grid ?? this.grid;
    const [columns, rows] = [grid[0].length, grid.length];
    const names = new Map(this.brushes.map((brush) => [brush, this.#nameOf(brush)]));
    const brushes = [...names].map(([brush, name]) =>
      renderBrush(brush, this.pieces, {
        name,
        isChosen: brush === this.#brush,
        choose: () => this.#choose(brush),
      }),
    );
    const cell = (at: Cell): { label: string; selected?: boolean } => ({
      label: `${cellName(at, this.letters)}, ${names.get(grid[at.y][at.x])}`,
      ...(sameCell(at, this.#anchor) && { selected: true }),
    });
    const ruler = (length: number, nameOf: (index: number) => unknown): unknown[] =>
      Array.from({ length }, (_, index) => html`<span>${nameOf(index)}</span>`);
    return html`
      <div class="frame diagram">
        <div class="brushes" role="group" aria-label=${t('brushes')}>${brushes}</div>
        <div class="scroller">
          <div class="sheet" .style=${`--columns: ${columns}; --rows: ${rows}`}>
            <div class="ruler across" aria-hidden="true">
              ${ruler(columns, (x) => columnName(x, this.letters))}
            </div>
            <div class="ruler down" aria-hidden="true">${ruler(rows, (y) => y + 1)}</div>
            <div
              class="canvas ${this.#brush === SCROLL ? 'scrolls' : ''}"
              @pointerdown=${this.#press}
              @click=${WITHOUT_POINTER_CLICKS}
              @pointermove=${this.#drag}
              @lostpointercapture=${this.#lift}
            >
              ${renderPicture(grid, this.pieces)}
              ${this.#cells.render({ columns, rows, label: t('painting'), cell })}
              ${renderMarks([...(this.marks ?? []), ...this.#sketch()], { columns, rows })}
            </div>
          </div>
        </div>
      </div>
    `;
  }

  /** The mark that is being dragged out. */
  #sketch(): Mark[] {
    const shape = this.#brush;
    const { from, to } = this.#stroke ?? {};
    if (!from || !to || sameCell(from, to) || !isShape(shape) || shape === 'ring') return [];
    return [{ ...shapeBetween(shape, from, to), label: '', color: 'red' }];
  }

  #nameOf(brush: string): string {
    if (isTool(brush) || brush === EMPTY) return this.#t(`brush.${brush}` as Key);
    return this.pieces.art.name(brush, (key, slots) => this.gameText(this.game, key, slots));
  }

  #choose(brush: string): void {
    this.#chosen = brush;
    this.#anchor = undefined;
    this.requestUpdate();
  }

  /** A press on one cell, by the keyboard or a screen reader. */
  #activate(cell: Cell): void {
    if (isTool(this.#brush)) this.#mark(cell, cell);
    else this.#tellPainted(painted(this.grid, cell, this.#brush, this.pieces));
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary || this.#brush === SCROLL) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const cell = this.#cellAt(event);
    this.#stroke = { grid: this.grid, from: cell, to: cell };
    this.#extendTo(cell);
  }

  #drag(event: PointerEvent): void {
    const cell = this.#stroke && event.isPrimary && this.#cellAt(event);
    if (cell && !sameCell(cell, this.#stroke?.to)) this.#extendTo(cell);
  }

  #extendTo(cell: Cell): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    const passed = isTool(this.#brush) ? [] : cellsBetween(stroke.to, cell);
    for (const each of passed.filter((at) => this.#holds(at)))
      stroke.grid = painted(stroke.grid, each, this.#brush, this.pieces);
    stroke.to = cell;
    this.requestUpdate();
  }

  #lift(event: PointerEvent): void {
    if (!this.#stroke || !event.isPrimary) return;
    const { grid, from, to } = this.#stroke;
    this.#stroke = undefined;
    if (isTool(this.#brush)) this.#mark(from, to);
    else this.#tellPainted(grid);
    this.requestUpdate();
  }

  #mark(pressed: Cell, to: Cell): void {
    const shape = this.#brush;
    const anchor = this.#anchor;
    const from = sameCell(pressed, to) ? (anchor ?? pressed) : pressed;
    this.#anchor = undefined;
    this.requestUpdate();
    if (!isShape(shape) || !this.#holds(from) || !this.#holds(to)) return;
    if (shape === 'ring' || !sameCell(from, to))
      this.dispatchEvent(new CustomEvent('marked', { detail: shapeBetween(shape, from, to) }));
    else if (!anchor) this.#anchor = to;
  }

  /** It may lie off the grid, where a stroke can leave and come back. */
  #cellAt({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / width) * this.grid[0].length),
      y: Math.floor(((clientY - top) / height) * this.grid.length),
    };
  }

  #holds(cell: Cell): boolean {
    return isInside(cell, this.grid[0].length, this.grid.length);
  }

  #tellPainted(grid: Grid): void {
    if (`${grid}` === `${this.grid}`) return;
    this.dispatchEvent(new CustomEvent('painted', { detail: grid }));
  }
}
