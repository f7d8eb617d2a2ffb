import { clamp, wrap, type Rect } from './rect.js';

type BoundsAction = 'wrap' | 'bounce' | 'stop' | 'die';

export const DEFAULTS = {
  width: 0,
  height: 0,
  ax: 0,
  ay: 0,
  hitbox: null,
  z: 0,
  frames: 1,
  delay: 1,
  once: false,
  spawn: null,
};

/**
 * A moving, animated rectangle. Whole numbers and even sizes give whole numbers for ever.
 * Its fixed traits belong to its class, which sets them with `share`: thousands of sprites wait on
 * memory more than on anything else, and this makes each a third smaller.
 */
export class LeanSprite implements Rect {
  declare width: number;
  declare height: number;
  declare ax: number;
  declare ay: number;
  /** The collision rectangle, measured from the sprite's corner; `null` is the whole sprite. */
  declare hitbox: Rect | null;
  /** Higher is drawn later. */
  declare z: number;
  declare frames: number;
  /** The steps for which each frame shows. */
  declare delay: number;
  /** Whether the animation runs once and removes the sprite, instead of looping. */
  declare once: boolean;
  /** Asked after each of its steps, the last included, for sprites to add to its world. */
  declare spawn: ((parent: LeanSprite) => LeanSprite[]) | null;

  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** Where it stood before its last move. */
  previousX = 0;
  previousY = 0;
  /** `null` is no bounds. */
  bounds: Rect | null = null;
  atBounds: BoundsAction = 'stop';
  /** The steps that the animation has run. */
  age = 0;
  alive = true;
  /** Its place in its world's list. The world keeps it. */
  slot = -1;

  /** For a class's static block. Traits that it leaves out are those of a plain `Sprite`. */
  protected static share(traits: Partial<LeanSprite>): void {
    Object.assign(this.prototype, DEFAULTS, traits);
  }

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
    const right = bounds.x + bounds.width - this.width;
    const bottom = bounds.y + bounds.height - this.height;
    if (x < bounds.x || x > right || y < bounds.y || y > bottom)
      meetBounds(this, bounds, right, bottom);
  }

  animate(): void {
    if (++this.age >= this.frames * this.delay && this.once) this.alive = false;
  }
}

/** `right` and `bottom` are as far as the sprite's corner may go. */
function meetBounds(sprite: LeanSprite, bounds: Rect, right: number, bottom: number): void {
  if (sprite.atBounds === 'wrap') {
    // It crosses over when its centre does, so it is never out of sight.
    const left = bounds.x - sprite.width / 2;
    const top = bounds.y - sprite.height / 2;
    sprite.x = left + wrap(sprite.x - left, bounds.width);
    sprite.y = top + wrap(sprite.y - top, bounds.height);
    return;
  }
  const insideX = clamp(sprite.x, bounds.x, right);
  const insideY = clamp(sprite.y, bounds.y, bottom);
  // `0 - v`, because `-v` would make a negative zero.
  const bounces = sprite.atBounds === 'bounce';
  if (insideX !== sprite.x) sprite.vx = bounces ? 0 - sprite.vx : 0;
  if (insideY !== sprite.y) sprite.vy = bounces ? 0 - sprite.vy : 0;
  sprite.x = insideX;
  sprite.y = insideY;
  if (sprite.atBounds === 'die') sprite.alive = false;
}
