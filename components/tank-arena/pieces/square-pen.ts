import { SvgPen } from '../picture/svg-pen.js';

/** The side of the only lines that are drawn across a square's edge. */
const TUFT = 8;

/** Leaves out what would be cut off: the ground draws each speck four times, to have no seam. */
export class SquarePen extends SvgPen {
  readonly #reach: number;
  #centre = { x: 0, y: 0 };

  constructor(size: number) {
    super();
    this.#reach = size / 2;
  }

  override at(x: number, y: number, scale: number, quarters: number, draw: () => void): void {
    const outer = this.#centre;
    this.#centre = { x: outer.x + x, y: outer.y + y };
    super.at(x, y, scale, quarters, draw);
    this.#centre = outer;
  }

  override box(...shape: Parameters<SvgPen['box']>): void {
    const [, x, y, width, height] = shape;
    if (this.#touches(x + width / 2, y + height / 2, width, height)) super.box(...shape);
  }

  override path(...shape: Parameters<SvgPen['path']>): void {
    if (this.#touches(0, 0, TUFT, TUFT)) super.path(...shape);
  }

  #touches(x: number, y: number, width: number, height: number): boolean {
    const centre = this.#centre;
    return (
      Math.abs(centre.x + x) < this.#reach + width / 2 &&
      Math.abs(centre.y + y) < this.#reach + height / 2
    );
  }
}
