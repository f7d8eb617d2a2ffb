import type { ReactiveElement } from 'lit';
import { sameCell, type Cell } from '../../games/core/grid.js';
import { isShortcut } from '../platform/keys.js';

export interface GridLook {
  columns: number;
  rows: number;
  label: string;
  cell(cell: Cell): CellLook;
}

interface CellLook {
  /** All that a screen reader learns of the cell. */
  label: string;
  classes?: string;
  selected?: boolean;
  /** Written on it. */
  note?: string | undefined;
}

interface GridActions {
  /** A click or a tap, or Enter or Space. `keyboard` tells which. */
  activate(cell: Cell, keyboard: boolean): void;
  /** The keyboard's cursor has come to this cell. */
  moved?(cell: Cell): void;
}

/**
 * A board's cells as an ARIA grid with one tab stop. It takes the input, and fills whatever
 * positioned box it is put in, over or under the art. It keeps its own nodes: from a template, each
 * cell would be six of them.
 */
export class CellGrid {
  cursor: Cell = { x: 0, y: 0 };
  readonly #host: ReactiveElement;
  readonly #actions: GridActions;
  readonly #grid = create('div', { role: 'grid' });
  readonly #places = new WeakMap<Element, Cell>();
  #last: Cell = { x: 0, y: 0 };

  constructor(host: ReactiveElement, actions: GridActions) {
    this.#host = host;
    this.#actions = actions;
    this.#grid.addEventListener('click', this.#click);
    this.#grid.addEventListener('keydown', this.#key);
    this.#grid.addEventListener('focusin', this.#focus);
  }

  /** The cell under a pointer, even a captured one. The browser allows for any transform. */
  cellUnder({ clientX, clientY }: MouseEvent): Cell | undefined {
    const under = this.#host.shadowRoot?.elementsFromPoint(clientX, clientY) ?? [];
    return under.map((element) => this.#cellOf(element)).find(Boolean);
  }

  render({ columns, rows, label, cell }: GridLook): HTMLElement {
    this.#last = { x: columns - 1, y: rows - 1 };
    this.cursor = this.#clamp(this.cursor);
    fill(this.#grid, rows, { role: 'row' }).forEach((row, y) => {
      fill(row, columns, { role: 'gridcell', part: 'cell' }).forEach((element, x) => {
        this.#places.set(element, { x, y });
        show(element, cell({ x, y }), sameCell(this.cursor, { x, y }));
      });
    });
    return update(this.#grid, { 'aria-label': label });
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
    const isToCorner = /^(Home|End)$/.test(event.key) && !event.altKey && !event.metaKey;
    if (isShortcut(event) && !isToCorner) return;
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
      (this.#grid.children[cell.y].children[cell.x] as HTMLElement).focus();
      this.#actions.moved?.(cell);
    } else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) this.#actions.activate(this.cursor, true);
    event.preventDefault();
  };

  #clamp({ x, y }: Cell): Cell {
    return { x: Math.max(0, Math.min(x, this.#last.x)), y: Math.max(0, Math.min(y, this.#last.y)) };
  }

  #cellOf(target: EventTarget | null): Cell | undefined {
    const element = (target as Element).closest('[role=gridcell]');
    const cell = element && this.#places.get(element);
    return cell ? { ...cell } : undefined;
  }
}

type Attributes = Record<string, string | number | boolean | undefined>;

function show(
  element: Element,
  { label, classes, selected, note = '' }: CellLook,
  isTabStop: boolean,
): void {
  update(element, {
    class: classes,
    tabindex: isTabStop ? 0 : -1,
    'aria-label': label,
    'aria-selected': selected,
  });
  if (element.textContent === note) return;
  element.replaceChildren(...(note ? [Object.assign(create('b', {}), { textContent: note })] : []));
}

/** Gives it this many children. Those that it has stay, and so does the focus. */
function fill(parent: Element, count: number, attributes: Attributes): Element[] {
  while (parent.childElementCount > count) parent.lastElementChild?.remove();
  while (parent.childElementCount < count) parent.append(create('div', attributes));
  return [...parent.children];
}

function create(tag: string, attributes: Attributes): HTMLElement {
  return update(document.createElement(tag), attributes);
}

function update<Kind extends Element>(element: Kind, attributes: Attributes): Kind {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
  return element;
}
