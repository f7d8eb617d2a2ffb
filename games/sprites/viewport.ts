import { clamp, wrap, type Rect } from './rect.js';

/** The part of a field that a screen of this size shows: centred on `target`, within the field. */
export function follow(target: Rect, field: Rect, width: number, height: number): Rect {
  const along = (centre: number, start: number, length: number, seen: number): number =>
    start +
    (seen > length ? (length - seen) / 2 : clamp(centre - start - seen / 2, 0, length - seen));
  return {
    x: along(target.x + target.width / 2, field.x, field.width, width),
    y: along(target.y + target.height / 2, field.y, field.height, height),
    width,
    height,
  };
}

/**
 * Where to draw copies of a background of any size, measured from the viewport's corner, so that
 * they fill it seamlessly. Moving the viewport scrolls the background.
 */
export function tile(viewport: Rect, width: number, height: number): Rect[] {
  const copies: Rect[] = [];
  for (let y = 0 - wrap(viewport.y, height); y < viewport.height; y += height) {
    for (let x = 0 - wrap(viewport.x, width); x < viewport.width; x += width) {
      copies.push({ x, y, width, height });
    }
  }
  return copies;
}
