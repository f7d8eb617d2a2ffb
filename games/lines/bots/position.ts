import { cellAt } from '../../core/grid.js';
import type { Cell, Grid } from '../../core/grid.js';
import { DIRECTIONS, FREE } from '../board.js';

/** The stride of tables that are indexed by colour: `FREE` and nine colours. */
export const COLORS = 10;
const WALL = COLORS;

/** A ball that is about to land, on an unknown cell if that is null. */
export interface Coming {
  cell: number | null;
  color: number;
}

/**
 * A board to try moves on and take them back. It keeps count of the colours in every window:
 * a stretch of `line` cells across, down or along a diagonal, where a line could come to lie.
 * Walls surround it, so that a cell's neighbours are always at -1, +1, -`down` and +`down`.
 */
export class Position {
  readonly line: number;
  readonly down: number;
  readonly cells: Uint8Array;
  /** Every cell but the walls. */
  readonly field: number[] = [];
  /** The cells of every window, `line` at a time. */
  readonly members: number[] = [];
  /** How each window lies: 0 across or down, 1 along a diagonal, 2 along the rim. */
  readonly lies: number[] = [];
  /** The windows that each cell is in. */
  readonly windowsAt: number[][];
  /** At `window * COLORS + color`: how many of its cells have that colour. */
  readonly counts: Uint8Array;
  /** For each window, a bit for each colour (`FREE` too) that it has at least twice. */
  readonly pairs: Uint16Array;
  /** How many cells have each colour. */
  readonly totals: Uint16Array = new Uint16Array(COLORS);
  /** How many of each cell's neighbours are free. */
  readonly room: Uint8Array;
  /** Set by `findAreas`: each free cell's area, from 1; other cells have 0. */
  readonly areas: Uint8Array;
  readonly #queue: Uint16Array;
  /** Each change as `cell * COLORS + the colour it had`. */
  readonly #changes: number[] = [];

  constructor(grid: Grid, line: number) {
    this.line = line;
    this.down = grid[0].length + 1;
    const size = (grid.length + 2) * this.down;
    const cells = (this.cells = new Uint8Array(size).fill(WALL));
    this.room = new Uint8Array(size);
    this.areas = new Uint8Array(size);
    this.#queue = new Uint16Array(size);
    this.windowsAt = Array.from(cells, () => []);
    grid.forEach((row, y) => [...row].forEach((_, x) => this.field.push(this.indexOf({ x, y }))));
    this.counts = new Uint8Array(size * DIRECTIONS.length * COLORS);
    let windows = 0;
    this.totals[FREE] = this.field.length;
    for (const cell of this.field) {
      cells[cell] = FREE;
      for (let side = 0; side < 4; side++) this.room[cell + sideStep(side, this.down)]++;
    }
    for (const cell of this.field) {
      for (const { dx, dy } of DIRECTIONS) {
        const window: number[] = [];
        for (let at = cell; cells[at] === FREE && window.length < line; at += dy * this.down + dx) {
          window.push(at);
        }
        if (window.length < line) continue;
        for (const at of window) this.windowsAt[at].push(windows);
        this.members.push(...window);
        this.lies.push(dx && dy ? 1 : this.room[window[1]] < 4 ? 2 : 0);
        this.counts[windows++ * COLORS] = line;
      }
    }
    this.pairs = new Uint16Array(windows);
    this.load(grid);
  }

  /** Sets up another board of the same size. */
  load(grid: Grid): void {
    const text = grid.join('');
    this.field.forEach((cell, index) => this.#paint(cell, Number(text[index]) || FREE));
  }

  indexOf({ x, y }: Cell): number {
    return (y + 1) * this.down + x;
  }

  cellAt(index: number): Cell {
    return cellAt(index - this.down, this.down);
  }

  /** Stands for the present board, for `rewind`. */
  get mark(): number {
    return this.#changes.length;
  }

  set(cell: number, color: number): void {
    this.#changes.push(cell * COLORS + this.cells[cell]);
    this.#paint(cell, color);
  }

  rewind(mark: number): void {
    while (this.#changes.length > mark) {
      const change = this.#changes.pop() as number;
      this.#paint((change / COLORS) | 0, change % COLORS);
    }
  }

  /** Moves a ball, and answers whether that cleared a line. */
  move(from: number, to: number): boolean {
    const color = this.cells[from];
    this.set(from, FREE);
    this.set(to, color);
    return this.#clear([to]);
  }

  /** Lands the balls whose cells are known and free, and answers how many others there are. */
  land(balls: Coming[]): number {
    const landed: number[] = [];
    for (const { cell, color } of balls) {
      if (cell === null || this.cells[cell] !== FREE) continue;
      this.set(cell, color);
      landed.push(cell);
    }
    this.#clear(landed);
    return balls.length - landed.length;
  }

  /** Divides the free cells into areas that a ball can roll within, and answers their sizes. */
  findAreas(): number[] {
    const { cells, areas, field, down } = this;
    const queue = this.#queue;
    const sizes = [0];
    areas.fill(0);
    for (let index = 0; index < field.length; index++) {
      const first = field[index];
      if (cells[first] | areas[first]) continue;
      const area = (areas[first] = sizes.length);
      let size = 1;
      queue[0] = first;
      for (let done = 0; done < size; done++) {
        for (let side = 0; side < 4; side++) {
          const cell = queue[done] + sideStep(side, down);
          if (cells[cell] | areas[cell]) continue;
          areas[cell] = area;
          queue[size++] = cell;
        }
      }
      sizes.push(size);
    }
    return sizes;
  }

  #clear(through: number[]): boolean {
    const { line, cells, counts, members, windowsAt } = this;
    const gone: number[] = [];
    for (const cell of through) {
      for (const window of windowsAt[cell]) {
        if (counts[window * COLORS + cells[cell]] < line) continue;
        gone.push(...members.slice(window * line, (window + 1) * line));
      }
    }
    for (const cell of gone) this.set(cell, FREE);
    return gone.length > 0;
  }

  #paint(cell: number, color: number): void {
    const { counts, pairs, room, down } = this;
    const old = this.cells[cell];
    const windows = this.windowsAt[cell];
    const freed = +(color === FREE) - +(old === FREE);
    this.cells[cell] = color;
    this.totals[old]--;
    this.totals[color]++;
    room[cell - 1] += freed;
    room[cell + 1] += freed;
    room[cell - down] += freed;
    room[cell + down] += freed;
    for (let index = 0; index < windows.length; index++) {
      const window = windows[index];
      pairs[window] &= ~(+(--counts[window * COLORS + old] < 2) << old);
      pairs[window] |= +(++counts[window * COLORS + color] > 1) << color;
    }
  }
}

/** The step to a cell's neighbour on side 0, 1, 2 or 3. */
export function sideStep(side: number, down: number): number {
  return ((side & 1) * 2 - 1) * (side < 2 ? 1 : down);
}

/** The least member of a set of small numbers kept as bits. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
