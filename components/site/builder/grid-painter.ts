import { html } from 'lit';
import type { PropertyDeclarations, TemplateResult } from 'lit';
import type { Cell, Grid } from '../../../games/core/grid.js';
import { painterStyles } from '../../../styles/site-tools.js';
import { CellGrid } from '../../shared/cell-grid.js';
import { selectField } from '../../shared/fields.js';
import { SiteElement } from '../site-element.js';

/** Pale, so that each cell's own character can be read on it. */
const SWATCHES: Record<string, string> = {
  '.': '#f1ede2',
  '#': '#e0906a',
  '@': '#b4bcc8',
  '~': '#7db8f5',
  '%': '#7cc47f',
  _: '#d5f3fb',
  B: '#f5a9d0',
  E: '#ff8a80',
  ...Object.fromEntries(
    [...'123456789'].map((digit, index) => [digit, `hsl(${50 + index * 160} 80% 72%)`]),
  ),
};

/** Paints a grid option cell by cell. Each stroke ends in a `change` event. */
export class GridPainter extends SiteElement {
  static override styles = [SiteElement.styles, painterStyles];
  static override properties: PropertyDeclarations = { name: {}, kind: {}, grid: {} };
  /** The option's name, under which the messages name its characters. */
  declare name: string;
  declare kind: { cells: string; min: number; max: number };
  declare grid: Grid;
  #brush: string | undefined;
  #stroking = false;
  readonly #cells = new CellGrid(this, {
    activate: (cell) => {
      this.#paint(cell);
      this.#finish();
    },
  });

  get #chosen(): string {
    return this.#brush ?? this.kind.cells[1];
  }

  protected override render(): TemplateResult {
    const { t, grid, kind } = this;
    const [columns, rows] = [grid[0].length, grid.length];
    const sides = Array.from(
      { length: kind.max - kind.min + 1 },
      (_, index) => `${kind.min + index}`,
    ).map((side) => [side, side] as const);
    const cell = ({ x, y }: Cell): { label: string; content: unknown } => ({
      label: t('cell', { row: y + 1, column: x + 1, paint: this.#nameOf(grid[y][x]) }),
      content: swatch(grid[y][x]),
    });
    return html`
      <div class="frame bare ${this.theme}" @change=${(event: Event) => event.stopPropagation()}>
        ${selectField(t('columns'), sides, columns, (side) => this.#resize(Number(side), rows))}
        ${selectField(t('rows'), sides, rows, (side) => this.#resize(columns, Number(side)))}
        <div class="palette">${[...kind.cells].map((paint) => this.#renderBrush(paint))}</div>
        <div
          class="canvas"
          .style=${`aspect-ratio: ${columns} / ${rows}`}
          @pointerdown=${this.#press}
          @pointermove=${this.#drag}
          @lostpointercapture=${this.#finish}
        >
          ${this.#cells.render({ columns, rows, label: t(`paint.${this.name}`), cell })}
        </div>
        <p><small>${t(`painted.${this.name}`)}</small></p>
      </div>
    `;
  }

  #renderBrush(paint: string): TemplateResult {
    const choose = (): void => {
      this.#brush = paint;
      this.requestUpdate();
    };
    const name = this.#nameOf(paint);
    return html`<button
      title=${name}
      aria-label=${name}
      aria-pressed=${paint === this.#chosen}
      @click=${choose}
    >
      ${swatch(paint)}
    </button>`;
  }

  #nameOf(paint: string): string {
    const key = `${this.name}.${paint}`;
    return this.t(key) === key ? paint : this.t(key);
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#stroking = true;
    this.#drag(event);
  }

  #drag(event: PointerEvent): void {
    const cell = this.#stroking && this.#cells.cellUnder(event);
    if (cell) this.#paint(cell);
  }

  #finish(): void {
    this.#stroking = false;
    this.dispatchEvent(new Event('change'));
  }

  #paint({ x, y }: Cell): void {
    const paint = this.#chosen;
    // A map has one base and one start for each player, so painting one moves it.
    const moves = this.name === 'map' && 'B12'.includes(paint);
    const grid = moves ? this.grid.map((row) => row.replace(paint, '.')) : this.grid;
    this.grid = grid.with(y, [...grid[y]].with(x, paint).join(''));
  }

  #resize(columns: number, rows: number): void {
    this.grid = Array.from({ length: rows }, (_, y) =>
      (this.grid[y] ?? '').slice(0, columns).padEnd(columns, '.'),
    );
    this.#finish();
  }
}

function swatch(paint: string): TemplateResult {
  return html`<span class="swatch" .style=${`background: ${SWATCHES[paint]}`}
    >${paint === '.' ? '' : paint}</span
  >`;
}
