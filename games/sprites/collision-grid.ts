import { clamp, overlap } from './rect.js';
import type { Rect } from './rect.js';
import type { Sprite } from './sprite.js';

const NONE = -1;

/**
 * A uniform grid that finds overlaps without trying all pairs. Each sprite is filed, by its slot,
 * in the one cell that holds its corner; a cell is a linked list in typed arrays.
 */
export class CollisionGrid {
  readonly #area: Rect;
  /** A cell's side is 2 to this power. */
  readonly #shift: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #cellOf: Int32Array;
  readonly #sprites: readonly Sprite[];
  /** The longest side that a sprite may have: how far it can reach out of its cell. */
  readonly #reach: number;

  /** Files `sprites`, and leaves room for as many again. */
  constructor(area: Rect, sprites: readonly Sprite[]) {
    this.#area = area;
    this.#sprites = sprites;
    this.#reach = Math.ceil(sprites.reduce((most, sprite) => Math.max(most, sideOf(sprite)), 1));
    // Twice the reach makes a search 2 x 2 cells. Few sprites on a wide area need fewer cells.
    const sparse = Math.sqrt((area.width * area.height) / (16 * sprites.length + 16));
    this.#shift = 32 - Math.clz32(Math.max(2 * this.#reach, sparse) - 1);
    this.#columns = (area.width >> this.#shift) + 1;
    this.#rows = (area.height >> this.#shift) + 1;
    this.#first = new Int32Array(this.#columns * this.#rows).fill(NONE);
    this.#next = new Int32Array(2 * sprites.length);
    this.#cellOf = new Int32Array(2 * sprites.length).fill(NONE);
    for (const sprite of sprites) this.file(sprite);
  }

  hasRoomFor(sprite: Sprite): boolean {
    return sprite.slot < this.#next.length && sideOf(sprite) <= this.#reach;
  }

  /** Files a sprite that is new or has moved. */
  file(sprite: Sprite): void {
    const { x, y } = sprite.collisionRect;
    const { slot } = sprite;
    const cell = this.#row(y) * this.#columns + this.#column(x);
    const old = this.#cellOf[slot];
    if (cell === old) return;
    const next = this.#next;
    if (old !== NONE) {
      let before = this.#first[old];
      if (before === slot) this.#first[old] = next[slot];
      else {
        while (next[before] !== slot) before = next[before];
        next[before] = next[slot];
      }
    }
    next[slot] = this.#first[cell];
    this.#first[cell] = slot;
    this.#cellOf[slot] = cell;
  }

  /**
   * The lowest slot, but for `except`, of a living sprite that overlaps `rect`; -1 if none does.
   * The lowest, so that the answer does not depend on the order of filing.
   */
  find(rect: Rect, except: number): number {
    const left = this.#column(rect.x - this.#reach);
    const right = this.#column(rect.x + rect.width);
    const bottom = this.#row(rect.y + rect.height);
    let found = NONE;
    for (let row = this.#row(rect.y - this.#reach); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        let slot = this.#first[row * this.#columns + column];
        for (; slot !== NONE; slot = this.#next[slot]) {
          if (slot === except) continue;
          const other = this.#sprites[slot];
          const hits = overlap(rect, other.collisionRect) && other.alive;
          if (hits && (found === NONE || slot < found)) found = slot;
        }
      }
    }
    return found;
  }

  #column(x: number): number {
    return clamp((x - this.#area.x) >> this.#shift, 0, this.#columns - 1);
  }

  #row(y: number): number {
    return clamp((y - this.#area.y) >> this.#shift, 0, this.#rows - 1);
  }
}

function sideOf({ collisionRect }: Sprite): number {
  return Math.max(collisionRect.width, collisionRect.height);
}
