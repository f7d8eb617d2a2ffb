import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Cell } from '../../games/core/grid.js';

export interface GridLook {
  columns: number;
  rows: number;
  label: string;
  /** `label` is all that a screen reader learns of the cell. */
  cell(cell: Cell): { label: string; classes?: string; selected?: boolean; content?: unknown };
}

export interface GridActions {
  /** A click or a tap, or Enter or Space. `keyboard` tells which. */
  activate(cell: Cell, keyboard: boolean): void;
  /** The keyboard's cursor has come to this cell. */
  moved?(cell: Cell): void;
}

/**
 * A board's cells as an ARIA grid with one tab stop. It takes the input, and fills whatever
 * positioned box it is put in, over or under the art.
 */
export class CellGrid {
  cursor: Cell = { x: 0, y: 0 };
  readonly #host: ReactiveElement;
  readonly #actions: GridActions;
  #last: Cell = { x: 0, y: 0 };

  constructor(host: ReactiveElement, actions: GridActions) {
    this.#host = host;
    this.#actions = actions;
  }

  /** The cell under a pointer, even a captured one. The browser allows for any transform. */
  cellUnder({ clientX, clientY }: MouseEvent): Cell | undefined {
    const under = this.#host.shadowRoot?.elementsFromPoint(clientX, clientY) ?? [];
    return under.map((element) => this.#cellOf(element)).find(Boolean);
  }

  render({ columns, rows, label, cell }: GridLook): TemplateResult {
    this.#last = { x: columns - 1, y: rows - 1 };
    const cursor = (this.cursor = this.#clamp(this.cursor));
    const renderCell = (x: number, y: number): TemplateResult => {
      const look = cell({ x, y });
      return html`<div
        role="gridcell"
        part="cell"
        class=${look.classes ?? nothing}
        tabindex=${x === cursor.x && y === cursor.y ? 0 : -1}
        aria-label=${look.label}
        aria-selected=${look.selected ?? nothing}
        .place=${{ grid: this, x, y }}
      >
        ${look.content}
      </div>`;
    };
    const renderRow = (_: unknown, y: number): TemplateResult =>
      html`<div role="row">${Array.from({ length: columns }, (_, x) => renderCell(x, y))}</div>`;
    return html`<div
      role="grid"
      aria-label=${label}
      @click=${this.#click}
      @keydown=${this.#key}
      @focusin=${this.#focus}
    >
      ${Array.from({ length: rows }, renderRow)}
    </div>`;
  }

  readonly #click = ({ target }: Event): void => {
    const cell = this.#cellOf(target);
    if (cell) this.#actions.activate(cell, false);
  };

  readonly #focus = ({ target }: Event): void => {
    this.cursor = this.#cellOf(target) ?? this.cursor;
    this.#host.requestUpdate();
  };

  readonly #key = (event: KeyboardEvent): void => {
    if (event.altKey || event.metaKey) return;
    const { x, y } = this.cursor;
    const goal = {
      ArrowLeft: { x: x - 1, y },
      ArrowRight: { x: x + 1, y },
      ArrowUp: { x, y: y - 1 },
      ArrowDown: { x, y: y + 1 },
      Home: { x: 0, y: event.ctrlKey ? 0 : y },
      End: { x: Infinity, y: event.ctrlKey ? Infinity : y },
      PageUp: { x, y: 0 },
      PageDown: { x, y: Infinity },
    }[event.key];
    if (goal) {
      const cell = this.#clamp(goal);
      const grid = event.currentTarget as Element;
      (grid.children[cell.y].children[cell.x] as HTMLElement).focus();
      this.#actions.moved?.(cell);
    } else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) this.#actions.activate(this.cursor, true);
    event.preventDefault();
  };

  #clamp({ x, y }: Cell): Cell {
    return { x: Math.max(0, Math.min(x, this.#last.x)), y: Math.max(0, Math.min(y, this.#last.y)) };
  }

  #cellOf(target: EventTarget | null): Cell | undefined {
    const element = (target as Element).closest<Element & { place: Cell & { grid: CellGrid } }>(
      '[role=gridcell]',
    );
    return element?.place.grid === this ? { x: element.place.x, y: element.place.y } : undefined;
  }
}
