import type { LeanSprite } from './lean-sprite.js';
import { Lists } from './lists.js';
import { isWithin, MOST, point, xOf, yOf, type Point } from './points.js';
import { clamp, overlap, type Rect } from './rect.js';

/** The side of a claim, as a share of the largest sprite's. */
const LEAD = 0.4;
/** A claim lies wholly ahead of a sprite that would cross it in this many steps. */
const STEPS_AHEAD = 10;
/** A cell's side is at least this many sprites long. Few long lists miss the cache less than many. */
const CELL = 6;

/**
 * Finds overlaps without trying all pairs. It knows a sprite only by its corner, as a coarse point,
 * and takes each to be as large as the largest; the sprites themselves have the last word.
 *
 * Each sprite claims a small square for its corner to move in, and each cell of a uniform grid lists
 * the claims within its reach. Only on leaving its claim does a sprite make a new one, read one list
 * and note its neighbours. With two or fewer, the usual case, `touching` needs no search unless one
 * of them is close.
 */
export class CollisionGrid<S extends LeanSprite> {
  readonly #sprites: readonly S[];
  readonly #area: Rect;
  /** The longest side that a sprite may have. */
  readonly #longest: number;
  /** From one point to the next is 2 to this power of the sprites' units. */
  readonly #grain: number;
  /** The area's size in points. */
  readonly #width: number;
  readonly #height: number;
  /** Steps along the diagonal: over a sprite, over a claim, and over both. */
  readonly #side: Point;
  readonly #lead: Point;
  readonly #reach: Point;
  /** A cell's side is 2 to this power of points. */
  readonly #shift: number;
  readonly #columns: number;
  readonly #cells: Lists;
  /** For each slot, the corner of its collision rectangle, and of its claim. */
  readonly #corners: Int32Array;
  readonly #claims: Int32Array;
  /**
   * At `2 * slot`: two others whose claims are within reach. Both are tested without asking how
   * many there are, so too few are made up by `#nobody`, and too many by the slot itself.
   */
  readonly #neighbors: Int32Array;
  /** A spare slot, whose corner is near no other. */
  readonly #nobody: number;

  /** Indexes `sprites`, and leaves room for as many again. */
  constructor(area: Rect, sprites: readonly S[]) {
    const room = 2 * sprites.length;
    this.#sprites = sprites;
    this.#area = area;
    this.#longest = Math.ceil(sprites.reduce((most, sprite) => Math.max(most, sideOf(sprite)), 1));
    // The points must cover the area and a margin all round, so that no sum of them overflows.
    this.#grain = bitsFor((Math.max(area.width, area.height) + 4 * this.#longest) / (MOST - 8));
    this.#width = area.width >> this.#grain;
    this.#height = area.height >> this.#grain;
    // Rounding can make a side one point longer.
    const side = (this.#longest >> this.#grain) + 1;
    const lead = Math.floor(side * LEAD);
    this.#side = point(side, side);
    this.#lead = point(lead, lead);
    this.#reach = this.#side + this.#lead;
    // Few sprites on a wide area need fewer, larger cells.
    const sparse = Math.sqrt((this.#width * this.#height) / (room + 1));
    this.#shift = bitsFor(Math.max(CELL * side, sparse));
    this.#columns = ((this.#width + 4 * side) >> this.#shift) + 1;
    const rows = ((this.#height + 4 * side) >> this.#shift) + 1;
    this.#cells = new Lists(this.#columns * rows, room);
    this.#corners = new Int32Array(room + 1);
    this.#claims = new Int32Array(room);
    this.#neighbors = new Int32Array(2 * room);
    this.#nobody = room;
    for (const sprite of sprites) this.add(sprite);
  }

  hasRoomFor(sprite: S): boolean {
    return sprite.slot < this.#nobody && sideOf(sprite) <= this.#longest;
  }

  add(sprite: S): void {
    const { x, y } = sprite.collisionRect;
    const corner = (this.#corners[sprite.slot] = this.#pointAt(x, y));
    const claim = (this.#claims[sprite.slot] = this.#claimFor(sprite, corner));
    this.#file(sprite.slot, claim, true);
    this.#findNeighbors(sprite.slot, claim);
  }

  /** To be called after a sprite has moved. */
  follow(sprite: S): void {
    const { x, y } = sprite.collisionRect;
    const corner = (this.#corners[sprite.slot] = this.#pointAt(x, y));
    const claim = this.#claims[sprite.slot];
    if (!isWithin(corner, claim, (claim + this.#lead) | 0)) this.#claimAnew(sprite, corner, claim);
  }

  /** To be called when sprites have left. `slots` gives each old slot's new one, or -1. */
  renumber(slots: readonly number[]): void {
    this.#cells.translate(slots);
    slots.forEach((slot, old) => {
      if (slot < 0) return;
      for (let place = 0; place < 2; place++) {
        const neighbor = slots[this.#neighbors[2 * old + place]] ?? -1;
        this.#neighbors[2 * slot + place] = neighbor < 0 ? this.#nobody : neighbor;
      }
      this.#corners[slot] = this.#corners[old];
      this.#claims[slot] = this.#claims[old];
    });
  }

  touching(sprite: S): S | undefined {
    const { slot } = sprite;
    const corners = this.#corners;
    const neighbors = this.#neighbors;
    const corner = corners[slot];
    const near = (corner - this.#side) | 0;
    const far = (corner + this.#side) | 0;
    const first = corners[neighbors[2 * slot]];
    const second = corners[neighbors[2 * slot + 1]];
    if (!isWithin(first, near, far) && !isWithin(second, near, far)) return undefined;
    return this.#earliestIn(this.#cellOf(corner), near, far, sprite.collisionRect, slot);
  }

  /** It gives the lowest slot, so that the answer does not depend on the order of filing. */
  hit(rect: Rect, except: number): S | undefined {
    const corner = this.#pointAt(rect.x, rect.y);
    const near = corner - this.#side;
    const far = this.#pointAt(rect.x + rect.width, rect.y + rect.height);
    if (isWithin(far, corner, corner + this.#reach))
      return this.#earliestIn(this.#cellOf(corner), near, far, rect, except);
    // One list does not reach far enough for a rectangle that is larger than the sprites.
    return this.#sprites.find((other) => other.slot !== except && isHit(other, rect));
  }

  /** Of the sprites on a cell's list with corners from `near` to `far`, the first that is hit. */
  #earliestIn(cell: number, near: Point, far: Point, rect: Rect, except: number): S | undefined {
    const { items, bounds } = this.#cells;
    const corners = this.#corners;
    let earliest: S | undefined;
    for (let index = bounds[2 * cell], end = bounds[2 * cell + 1]; index < end; index++) {
      const slot = items[index];
      if (!isWithin(corners[slot], near, far) || slot === except) continue;
      const other = this.#sprites[slot];
      if (isHit(other, rect) && (!earliest || slot < earliest.slot)) earliest = other;
    }
    return earliest;
  }

  #claimAnew(sprite: S, corner: Point, old: Point): void {
    const { slot } = sprite;
    const claim = (this.#claims[slot] = this.#claimFor(sprite, corner));
    const reach = this.#reach;
    const moved = ((claim - reach) ^ (old - reach)) | ((claim + reach) ^ (old + reach));
    if ((xOf(moved) | yOf(moved)) >> this.#shift) {
      this.#file(slot, old, false);
      this.#file(slot, claim, true);
    }
    this.#findNeighbors(slot, claim);
  }

  #claimFor({ vx, vy }: S, corner: Point): Point {
    const lead = xOf(this.#lead);
    const behindX = clamp((lead - ((vx * STEPS_AHEAD) >> this.#grain)) >> 1, 0, lead);
    const behindY = clamp((lead - ((vy * STEPS_AHEAD) >> this.#grain)) >> 1, 0, lead);
    return corner - point(behindX, behindY);
  }

  #findNeighbors(slot: number, claim: Point): void {
    const { items, bounds } = this.#cells;
    const claims = this.#claims;
    const cell = this.#cellOf(claim);
    const near = claim - this.#reach;
    const far = claim + this.#reach;
    this.#neighbors[2 * slot] = this.#neighbors[2 * slot + 1] = this.#nobody;
    for (let index = bounds[2 * cell], end = bounds[2 * cell + 1]; index < end; index++) {
      const other = items[index];
      if (!(+isWithin(claims[other], near, far) & +(other !== slot))) continue;
      this.#note(slot, other);
      this.#note(other, slot);
    }
  }

  #note(slot: number, neighbor: number): void {
    const neighbors = this.#neighbors;
    const first = neighbors[2 * slot];
    const second = neighbors[2 * slot + 1];
    if (first === neighbor || second === neighbor) return;
    neighbors[2 * slot] = second === this.#nobody ? neighbor : slot;
    neighbors[2 * slot + 1] = second === this.#nobody ? first : slot;
  }

  /** Puts a claim on the lists of the cells within its reach, or takes it off them. */
  #file(slot: number, claim: Point, isListed: boolean): void {
    const shift = this.#shift;
    const near = claim - this.#reach;
    const far = claim + this.#reach;
    for (let row = yOf(near) >> shift; row <= yOf(far) >> shift; row++) {
      for (let column = xOf(near) >> shift; column <= xOf(far) >> shift; column++) {
        if (isListed) this.#cells.add(row * this.#columns + column, slot);
        else this.#cells.remove(row * this.#columns + column, slot);
      }
    }
  }

  /** What lies outside the area counts as on its edge, which never parts two sprites that meet. */
  #pointAt(x: number, y: number): Point {
    const across = clamp((x - this.#area.x) >> this.#grain, 0, this.#width);
    const down = clamp((y - this.#area.y) >> this.#grain, 0, this.#height);
    return (point(across, down) + (this.#side << 1)) | 0;
  }

  #cellOf(point: Point): number {
    return (yOf(point) >> this.#shift) * this.#columns + (xOf(point) >> this.#shift);
  }
}

/** The least power of 2 that reaches a length, as its exponent. */
function bitsFor(length: number): number {
  return 32 - Math.clz32(Math.max(1, Math.ceil(length)) - 1);
}

function isHit(sprite: LeanSprite, rect: Rect): boolean {
  return sprite.alive && overlap(sprite.collisionRect, rect);
}

function sideOf({ collisionRect }: LeanSprite): number {
  return Math.max(collisionRect.width, collisionRect.height);
}
