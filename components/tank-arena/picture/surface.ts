import { Pen, type Art } from './pen.js';

/** A trie, keyed by a picture and then each part of its look, so that no key has to be built. */
type BitmapCache = Map<unknown, BitmapCache> & { bitmap?: ImageBitmap };

/**
 * A canvas that shows the field at one scale. Each look of each picture is drawn once, in the
 * screen's own pixels, and then only copied to whole pixels: that is both sharp and fast.
 */
export class Surface extends Pen {
  /** The screen's pixels to one of the field's. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  /** The field's point at the top left corner, in the screen's pixels. */
  left = 0;
  top = 0;
  readonly #bitmaps: BitmapCache = new Map();

  constructor(context: CanvasRenderingContext2D, scale: number) {
    super(context);
    this.scale = scale;
    this.width = context.canvas.width;
    this.height = context.canvas.height;
  }

  bitmap<Look extends unknown[]>(art: Art<Look>, ...look: Look): ImageBitmap {
    const cache = look.reduce(within, within(this.#bitmaps, art));
    if (!cache.bitmap) {
      const side = Math.ceil(art.size * this.scale);
      const canvas = new OffscreenCanvas(side, side);
      const pen = new Pen(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D);
      pen.at(side / 2, side / 2, side / art.size, 0, () => art.draw(pen, ...look));
      cache.bitmap = canvas.transferToImageBitmap();
    }
    return cache.bitmap;
  }

  /** Copies a picture to where its centre is on the field, if that is in sight. */
  stamp<Look extends unknown[]>(art: Art<Look>, x: number, y: number, ...look: Look): void {
    const { context, scale, width, height } = this;
    const side = art.size * scale;
    const left = Math.round(x * scale - side / 2) - this.left;
    const top = Math.round(y * scale - side / 2) - this.top;
    if (left < -side || top < -side || left > width || top > height) return;
    context.drawImage(this.bitmap(art, ...look), left, top);
  }
}

function within(cache: BitmapCache, key: unknown): BitmapCache {
  let inner = cache.get(key);
  if (!inner) cache.set(key, (inner = new Map()));
  return inner;
}
