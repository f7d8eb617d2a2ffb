import { leastBy } from '../../core/least.js';
import { STOPS_TANKS } from '../terrain.js';
import type { Box } from '../types.js';
import { DIRECTIONS, type Direction } from '../units.js';
import { clearRun, offset, shifted, turned, type Sight } from './sight.js';

/** The furthest that it looks for a way out, in px. */
const FURTHEST = 64;

/** Keeps off a boss's marks: it stops short of one, and leaves one by the shortest straight way. */
export function avoidBlasts(sight: Sight, wish: Direction | null): Direction | null {
  const { view, me } = sight;
  const marks = view.warnings.filter(({ kind }) => kind === 'blast');
  if (!marks.length) return wish;
  const isOn = (boxes: Box[], place: Box): boolean =>
    boxes.some((box) =>
      offset(place, box).every((apart) => Math.abs(apart) < (place.size + box.size) / 2),
    );
  if (!isOn(marks, me)) return isOn(marks, shifted(turned(sight, wish), wish, 2)) ? null : wish;

  const others = view.tanks.filter((tank) => tank !== me);
  return leastBy([me.facing, ...DIRECTIONS], (way) => {
    const start = turned(sight, way);
    const room = clearRun(view, start, way, FURTHEST, STOPS_TANKS);
    // A turn never snaps into another tank, so those are measured from where it stands.
    for (let run = 1; run <= room && !isOn(others, shifted(me, way, run)); run++)
      if (!isOn(marks, shifted(start, way, run))) return run;
    return Infinity;
  });
}
