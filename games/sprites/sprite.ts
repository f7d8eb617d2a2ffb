import { clamp, wrap } from './rect.js';
import type { Rect } from './rect.js';

type BoundsAction = 'wrap' | 'bounce' | 'stop' | 'die';

/**
 * A moving, animated rectangle. Extend it with fields of your own, and make one with
 * `new Spark().set({ x, y })`. Whole numbers and even sizes give whole numbers for ever.
 */
export class Sprite implements Rect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  vx = 0;
  vy = 0;
  ax = 0;
  ay = 0;
  /** Where it stood before its last move. */
  previousX = 0;
  previousY = 0;
  /** The collision rectangle, measured from the sprite's corner; `null` is the whole sprite. */
  hitbox: Rect | null = null;
  /** `null` is no bounds. */
  bounds: Rect | null = null;
  atBounds: BoundsAction = 'stop';
  /** Higher is drawn later. */
  z = 0;
  opacity = 1;
  frames = 1;
  /** The steps for which each frame shows. */
  delay = 1;
  /** Whether the animation runs once and removes the sprite, instead of looping. */
  once = false;
  /** The steps that the animation has run. */
  age = 0;
  alive = true;
  /** Asked after each of its steps, the last included, for sprites to add to its world. */
  spawn: ((parent: Sprite) => Sprite[]) | null = null;
  /** Its place in its world's list. The world keeps it. */
  slot = -1;

  get frame(): number {
    return Math.floor(this.age / this.delay) % this.frames;
  }

  get collisionRect(): Rect {
    const { hitbox, x, y } = this;
    return hitbox ? { ...hitbox, x: x + hitbox.x, y: y + hitbox.y } : this;
  }

  set(traits: Partial<this>): this {
    return Object.assign(this, traits);
  }

  copy(): this {
    return new (this.constructor as new () => this)().set(this);
  }

  /** Where to draw it, a fraction of the way through its last move. A wrap is not slid along. */
  between(fraction: number): { x: number; y: number } {
    const { x, y, bounds } = this;
    const dx = x - this.previousX;
    const dy = y - this.previousY;
    const wrapped = bounds && (Math.abs(dx) > bounds.width / 2 || Math.abs(dy) > bounds.height / 2);
    const left = wrapped ? 0 : 1 - fraction;
    return { x: x - dx * left, y: y - dy * left };
  }

  /** Velocity first, then position, then the bounds. */
  move(): void {
    this.previousX = this.x;
    this.previousY = this.y;
    const x = (this.x += this.vx += this.ax);
    const y = (this.y += this.vy += this.ay);
    const { bounds } = this;
    if (!bounds) return;
    const insideX = clamp(x, bounds.x, bounds.x + bounds.width - this.width);
    const insideY = clamp(y, bounds.y, bounds.y + bounds.height - this.height);
    if (insideX !== x || insideY !== y) this.#meetBounds(bounds, insideX, insideY);
  }

  animate(): void {
    if (++this.age >= this.frames * this.delay && this.once) this.alive = false;
  }

  #meetBounds(bounds: Rect, insideX: number, insideY: number): void {
    if (this.atBounds === 'wrap') {
      // It crosses over when its centre does, so it is never out of sight.
      const left = bounds.x - this.width / 2;
      const top = bounds.y - this.height / 2;
      this.x = left + wrap(this.x - left, bounds.width);
      this.y = top + wrap(this.y - top, bounds.height);
      return;
    }
    // `0 - v`, because `-v` would make a negative zero.
    const bounces = this.atBounds === 'bounce';
    if (insideX !== this.x) this.vx = bounces ? 0 - this.vx : 0;
    if (insideY !== this.y) this.vy = bounces ? 0 - this.vy : 0;
    this.x = insideX;
    this.y = insideY;
    if (this.atBounds === 'die') this.alive = false;
  }
}
