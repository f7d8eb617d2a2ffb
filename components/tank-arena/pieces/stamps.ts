import type { TanksState } from '../../../games/tanks/types.js';
import { Effects } from '../picture/effects.js';
import { Painter } from '../picture/painter.js';
import type { Art } from '../picture/pen.js';
import { Surface } from '../picture/surface.js';

/** One piece as the game would draw it. Its place is its centre, in the field's px. */
export interface Stamp {
  readonly art: Art<unknown[]>;
  readonly look: unknown[];
  readonly x: number;
  readonly y: number;
  readonly opacity: number;
}

class NotingSurface extends Surface {
  readonly stamps: Stamp[] = [];

  override stamp<Look extends unknown[]>(
    art: Art<Look>,
    x: number,
    y: number,
    ...look: Look
  ): void {
    this.stamps.push({ art, look, x, y, opacity: this.context.globalAlpha });
  }
}

/** Asks the game's own painter for the pieces of a position, from the lowest up. */
export function stampsOf(state: TanksState): Stamp[] {
  const scratch = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  const surface = new NotingSurface(scratch, 1);
  const scene = { state, effects: new Effects(), fraction: 1, followed: 0 };
  new Painter(surface, state).draw({ ...scene, nameBehavior: undefined });
  return surface.stamps;
}
