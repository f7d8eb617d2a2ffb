/** `x` and `y` are the top left corner. The engine has no unit of its own. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Rectangles that only share an edge do not overlap. */
export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}
