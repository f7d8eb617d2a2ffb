import { clamp } from './rect.js';
import type { Rect } from './rect.js';
import type { Sprite } from './sprite.js';

const NONE = -1;

/**
 * A uniform grid that finds overlaps without trying all pairs. Each sprite is filed, by its slot,
 * in the one cell that holds its corner. A search reads typed arrays, not scattered objects.
 */
export class CollisionGrid {
  readonly #sprites: readonly Sprite[];
  readonly #left: number;
  readonly #top: number;
  /** The longest side that a sprite may have: how far it can reach out of its cell. */
  readonly #reach: number;
  /** A cell's side is 2 to this power. */
  readonly #shift: number;
  readonly #columns: number;
  readonly #rows: number;
  /** A cell is a linked list: its first slot, and each slot's next. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #cellOf: Int32Array;
  /** Each slot's left, top, right and bottom. */
  readonly #edges: Float64Array;

  /** Files `sprites`, and leaves room for as many again. */
  constructor(area: Rect, sprites: readonly Sprite[]) {
    const room = 2 * sprites.length;
    this.#sprites = sprites;
    this.#left = area.x;
    this.#top = area.y;
    this.#reach = Math.ceil(sprites.reduce((most, sprite) => Math.max(most, sideOf(sprite)), 1));
    // Twice the reach makes a search 2 x 2 cells. Few sprites on a wide area need fewer cells.
    const sparse = Math.sqrt((area.width * area.height) / (8 * room + 8));
    this.#shift = 32 - Math.clz32(Math.max(2 * this.#reach, sparse) - 1);
    this.#columns = (area.width >> this.#shift) + 1;
    this.#rows = (area.height >> this.#shift) + 1;
    this.#first = new Int32Array(this.#columns * this.#rows).fill(NONE);
    this.#next = new Int32Array(room);
    this.#cellOf = new Int32Array(room).fill(NONE);
    this.#edges = new Float64Array(4 * room);
    for (const sprite of sprites) this.file(sprite);
  }

  hasRoomFor(sprite: Sprite): boolean {
    return sprite.slot < this.#next.length && sideOf(sprite) <= this.#reach;
  }

  /** Files a sprite that is new or has moved. */
  file(sprite: Sprite): void {
    const { x, y, width, height } = sprite.collisionRect;
    const { slot } = sprite;
    const edges = this.#edges;
    edges[4 * slot] = x;
    edges[4 * slot + 1] = y;
    edges[4 * slot + 2] = x + width;
    edges[4 * slot + 3] = y + height;
    const cell = this.#row(y) * this.#columns + this.#column(x);
    if (cell !== this.#cellOf[slot]) this.#relink(slot, cell);
  }

  /**
   * The lowest slot, but for `except`, of a living sprite that overlaps `rect`; -1 if none does.
   * The lowest, so that the answer does not depend on the order of filing.
   */
  find(x: number, y: number, width: number, height: number, except: number): number {
    const right = x + width;
    const bottom = y + height;
    const firstColumn = this.#column(x - this.#reach);
    const lastColumn = this.#column(right);
    const lastRow = this.#row(bottom);
    const edges = this.#edges;
    let found = NONE;
    for (let row = this.#row(y - this.#reach); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        let slot = this.#first[row * this.#columns + column];
        for (; slot !== NONE; slot = this.#next[slot]) {
          // `&` leaves the processor one branch to guess, nearly always false, instead of five.
          const hits =
            +(edges[4 * slot] < right) &
            +(edges[4 * slot + 1] < bottom) &
            +(edges[4 * slot + 2] > x) &
            +(edges[4 * slot + 3] > y) &
            +(slot !== except);
          if (hits && this.#sprites[slot].alive && (found === NONE || slot < found)) found = slot;
        }
      }
    }
    return found;
  }

  #relink(slot: number, cell: number): void {
    const first = this.#first;
    const next = this.#next;
    const old = this.#cellOf[slot];
    if (old !== NONE) {
      let before = first[old];
      if (before === slot) first[old] = next[slot];
      else {
        while (next[before] !== slot) before = next[before];
        next[before] = next[slot];
      }
    }
    next[slot] = first[cell];
    first[cell] = slot;
    this.#cellOf[slot] = cell;
  }

  #column(x: number): number {
    return clamp((x - this.#left) >> this.#shift, 0, this.#columns - 1);
  }

  #row(y: number): number {
    return clamp((y - this.#top) >> this.#shift, 0, this.#rows - 1);
  }
}

function sideOf({ collisionRect }: Sprite): number {
  return Math.max(collisionRect.width, collisionRect.height);
}
