import type { Terrain } from '../../../games/tanks/terrain.js';
import { PIECE, PX } from '../../../games/tanks/units.js';
import { TERRAIN } from './ground-art.js';
import type { Surface } from './surface.js';

/** Some kinds of a maze's terrain, kept as one picture in which only changed rows are redrawn. */
export class TerrainLayer {
  readonly #surface: Surface;
  readonly #layer: OffscreenCanvas;
  readonly #kinds: RegExp;
  #drawn: Terrain = [];

  constructor(surface: Surface, terrain: Terrain, kinds: RegExp) {
    this.#surface = surface;
    this.#kinds = kinds;
    this.#layer = new OffscreenCanvas(this.#edge(terrain[0].length), this.#edge(terrain.length));
  }

  draw(terrain: Terrain): void {
    const { context, left, top } = this.#surface;
    if (terrain !== this.#drawn) {
      terrain.forEach((pieces, row) => pieces === this.#drawn[row] || this.#drawRow(pieces, row));
      this.#drawn = terrain;
    }
    context.drawImage(this.#layer, -left, -top);
  }

  #drawRow(pieces: string, row: number): void {
    const context = this.#layer.getContext('2d') as OffscreenCanvasRenderingContext2D;
    const y = this.#edge(row);
    const height = this.#edge(row + 1) - y;
    context.clearRect(0, y, this.#layer.width, height);
    for (const { 0: piece, index: column } of pieces.matchAll(this.#kinds)) {
      const tile = this.#surface.bitmap(TERRAIN, piece);
      const side = tile.width / 4;
      const x = this.#edge(column);
      const width = this.#edge(column + 1) - x;
      context.drawImage(
        tile,
        (column % 4) * side,
        (row % 4) * side,
        side,
        side,
        x,
        y,
        width,
        height,
      );
    }
  }

  /** Pieces meet on whole pixels, so that no seam shows at any scale. */
  #edge(pieces: number): number {
    return Math.round(((pieces * PIECE) / PX) * this.#surface.scale);
  }
}
