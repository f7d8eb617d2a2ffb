import { clamp, overlap } from './rect.js';
import type { Rect } from './rect.js';
import type { Sprite } from './sprite.js';

const NONE = -1;
const SEVERAL = -2;
/** A claim covers this many steps ahead, and at most a quarter of the largest sprite's side. */
const STEPS_AHEAD = 16;

/**
 * Finds overlaps without trying all pairs. Each sprite claims its collision rectangle and a little
 * of the way ahead, and the claim is listed in the cell of a uniform grid that holds its corner.
 * While a sprite stays inside a claim that meets no other, nothing needs to be searched.
 */
export class CollisionGrid<S extends Sprite> {
  readonly #sprites: readonly S[];
  readonly #area: Rect;
  /** The longest side that a sprite may have, and how much longer its claim may be. */
  readonly #side: number;
  readonly #lead: number;
  /** A cell's side is 2 to this power. */
  readonly #shift: number;
  readonly #columns: number;
  readonly #rows: number;
  /** A cell is a linked list. Here is each slot's next, and after those each cell's first. */
  readonly #next: Int32Array;
  readonly #cellOf: Int32Array;
  /** Each slot's claim, in whole units: left, top, right and bottom. */
  readonly #claims: Int32Array;
  /** For each slot, the only other whose claim can meet its own, or `NONE` or `SEVERAL`. */
  readonly #neighbor: Int32Array;
  /** The slots that the last search found. */
  readonly #found: Int32Array;

  /** Files `sprites`, and leaves room for as many again. */
  constructor(area: Rect, sprites: readonly S[]) {
    const room = 2 * sprites.length;
    this.#sprites = sprites;
    this.#area = area;
    this.#side = Math.ceil(sprites.reduce((most, sprite) => Math.max(most, sideOf(sprite)), 1));
    this.#lead = this.#side >> 2;
    // Few sprites on a wide area need fewer, larger cells.
    const sparse = Math.sqrt((area.width * area.height) / (8 * room + 8));
    this.#shift = 32 - Math.clz32(Math.max(2 * this.#side, sparse) - 1);
    this.#columns = (area.width >> this.#shift) + 1;
    this.#rows = (area.height >> this.#shift) + 1;
    this.#next = new Int32Array(room + this.#columns * this.#rows).fill(NONE);
    this.#cellOf = new Int32Array(room).fill(NONE);
    this.#claims = new Int32Array(4 * room);
    this.#neighbor = new Int32Array(room);
    this.#found = new Int32Array(room);
    for (const sprite of sprites) this.claim(sprite);
  }

  hasRoomFor(sprite: S): boolean {
    return sprite.slot < this.#cellOf.length && sideOf(sprite) <= this.#side;
  }

  /** To be called after a sprite has moved. */
  follow(sprite: S): void {
    const { x, y, width, height } = sprite.collisionRect;
    const claims = this.#claims;
    const at = 4 * sprite.slot;
    const inside =
      x >= claims[at] &&
      y >= claims[at + 1] &&
      x + width <= claims[at + 2] &&
      y + height <= claims[at + 3];
    if (!inside) this.claim(sprite);
  }

  /** Files a sprite that is new, or has left its claim. */
  claim(sprite: S): void {
    const { x, y, width, height } = sprite.collisionRect;
    const { slot } = sprite;
    const dx = clamp(sprite.vx * STEPS_AHEAD, -this.#lead, this.#lead);
    const dy = clamp(sprite.vy * STEPS_AHEAD, -this.#lead, this.#lead);
    const claims = this.#claims;
    const left = (claims[4 * slot] = Math.floor(x + Math.min(dx, 0)));
    const top = (claims[4 * slot + 1] = Math.floor(y + Math.min(dy, 0)));
    const right = (claims[4 * slot + 2] = Math.ceil(x + width + Math.max(dx, 0)));
    const bottom = (claims[4 * slot + 3] = Math.ceil(y + height + Math.max(dy, 0)));
    this.#relink(slot, this.#cell(this.#column(left), this.#row(top)));

    const neighbor = this.#neighbor;
    const count = this.#search(left, top, right, bottom, slot);
    neighbor[slot] = count > 1 ? SEVERAL : count ? this.#found[0] : NONE;
    for (let index = 0; index < count; index++) {
      const other = this.#found[index];
      neighbor[other] = neighbor[other] === NONE || neighbor[other] === slot ? slot : SEVERAL;
    }
  }

  touching(sprite: S): S | undefined {
    const neighbor = this.#neighbor[sprite.slot];
    if (neighbor === NONE) return undefined;
    if (neighbor === SEVERAL) return this.hit(sprite.collisionRect, sprite.slot);
    const other = this.#sprites[neighbor];
    return isHit(other, sprite.collisionRect) ? other : undefined;
  }

  /** It gives the lowest slot, so that the answer does not depend on the order of filing. */
  hit(rect: Rect, except: number): S | undefined {
    const { x, y, width, height } = rect;
    let earliest: S | undefined;
    for (let left = this.#search(x, y, x + width, y + height, except); left > 0; left--) {
      const other = this.#sprites[this.#found[left - 1]];
      if (isHit(other, rect) && (!earliest || other.slot < earliest.slot)) earliest = other;
    }
    return earliest;
  }

  /** Lists in `#found` the slots whose claims overlap these edges, and counts them. */
  #search(left: number, top: number, right: number, bottom: number, except: number): number {
    // Rounding can make a claim one unit longer.
    const reach = this.#side + this.#lead + 1;
    const firstColumn = this.#column(left - reach);
    const lastColumn = this.#column(right);
    const lastRow = this.#row(bottom);
    const claims = this.#claims;
    let count = 0;
    for (let row = this.#row(top - reach); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (let slot = this.#cell(column, row); (slot = this.#next[slot]) !== NONE;) {
          // `&` leaves the processor one branch to guess, nearly always false, instead of five.
          const meets =
            +(claims[4 * slot] < right) &
            +(claims[4 * slot + 1] < bottom) &
            +(claims[4 * slot + 2] > left) &
            +(claims[4 * slot + 3] > top) &
            +(slot !== except);
          if (meets) this.#found[count++] = slot;
        }
      }
    }
    return count;
  }

  #relink(slot: number, cell: number): void {
    const next = this.#next;
    let before = this.#cellOf[slot];
    if (before !== NONE) {
      while (next[before] !== slot) before = next[before];
      next[before] = next[slot];
    }
    next[slot] = next[cell];
    next[cell] = slot;
    this.#cellOf[slot] = cell;
  }

  #cell(column: number, row: number): number {
    return this.#cellOf.length + row * this.#columns + column;
  }

  #column(x: number): number {
    return clamp((x - this.#area.x) >> this.#shift, 0, this.#columns - 1);
  }

  #row(y: number): number {
    return clamp((y - this.#area.y) >> this.#shift, 0, this.#rows - 1);
  }
}

function isHit(sprite: Sprite, rect: Rect): boolean {
  return sprite.alive && overlap(sprite.collisionRect, rect);
}

function sideOf({ collisionRect }: Sprite): number {
  return Math.max(collisionRect.width, collisionRect.height);
}
