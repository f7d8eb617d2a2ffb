import { clamp, type Rect } from '../../../games/sprites/rect.js';
import type { Sprite } from '../../../games/sprites/sprite.js';
import type { Behavior } from '../../../games/tanks/pieces.js';
import type { TanksState } from '../../../games/tanks/types.js';
import { centreOf, PX } from '../../../games/tanks/units.js';
import type { Art } from './pen.js';
import type { Surface } from './surface.js';

/** A velocity is drawn as the way that so many ticks would cover. */
const TICKS_AHEAD = 16;
/** Keeps a caption this many px inside the field. */
const CAPTION_MARGIN = 18;

const CAPTION: Art<[text: string]> = { size: 44, draw: (pen, text) => pen.text('#fff', text, 7) };

/** The teaching overlay: collision rectangles, velocities, and what each enemy is doing. */
export function drawInspection(
  surface: Surface,
  { tanks, shells, field }: TanksState,
  now: (sprite: Sprite) => Rect,
  nameBehavior: (behavior: Behavior) => string,
): void {
  let rectangles = '';
  let velocities = '';
  for (const sprite of [...tanks.sprites, ...shells.sprites]) {
    const { x, y, width, height } = now(sprite);
    const [dx, dy] = [sprite.vx * TICKS_AHEAD, sprite.vy * TICKS_AHEAD];
    rectangles += `M${x} ${y}h${width}v${height}h${-width}z`;
    velocities += `M${x + width / 2} ${y + height / 2}l${dx} ${dy}m-128-128h256v256h-256z`;
  }
  surface.at(-surface.left, -surface.top, surface.scale / PX, 0, () => {
    surface.path('#6dff8a', rectangles, PX * 0.7);
    surface.path('#fff', velocities, PX * 0.7);
  });
  for (const tank of tanks.sprites) {
    const { x, y } = centreOf(now(tank));
    const inside = clamp(x, CAPTION_MARGIN, field.width / PX - CAPTION_MARGIN);
    if (tank.behavior)
      surface.stamp(
        CAPTION,
        inside,
        y < CAPTION_MARGIN ? y + 13 : y - 13,
        nameBehavior(tank.behavior),
      );
  }
}
