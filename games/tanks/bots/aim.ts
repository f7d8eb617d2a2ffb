import type { MovingBox } from '../types.js';
import { DIRECTIONS, stepX, stepY } from '../units.js';
import type { Direction } from '../units.js';
import { clearRun, isHostile, isIn, muzzle, offset, shifted } from './sight.js';
import type { Sight } from './sight.js';

interface Shot {
  way: Direction;
  /** Whether it is at a shell that is coming, and not at a tank. */
  parries: boolean;
}

/** The shot that would hit soonest, if any would. */
export function aim(sight: Sight, range: number, leads: boolean): Shot | undefined {
  const { view, foes, inMaze } = sight;
  const speed = inMaze ? 2 : 4;
  const shells = view.shells.filter((shell) => isHostile(view, shell));
  let best: Shot | undefined;
  let nearest = range;
  for (const way of DIRECTIONS) {
    const shot = muzzle(sight, way);
    const consider = (target: MovingBox, slack: number): void => {
      const [dx, dy] = offset(shot, target);
      const ahead = dx * stepX(way) + dy * stepY(way);
      const away = target.vx * stepX(way) + target.vy * stepY(way);
      const flight = Math.max(0, ahead - target.size / 2) / (speed - away);
      const drift = leads ? flight * (stepX(way) ? target.vy : target.vx) : 0;
      const length = flight * speed;
      const lined = ahead > -2 && Math.abs((stepX(way) ? dy : dx) + drift) < slack;
      if (!lined || length >= nearest || clearRun(view, shot, way, length) < length) return;
      // A miss must not fly on into the base.
      if (length > 8 && wouldHit(sight, way, 'B')) return;
      best = { way, parries: shells.includes(target) };
      nearest = length;
    };
    for (const foe of foes) if (foe.shield < 20) consider(foe, 9);
    for (const shell of shells) {
      if (shell.vx * stepX(way) + shell.vy * stepY(way) < 0) consider(shell, 4);
    }
  }
  return best;
}

/** Whether the first wall that a shot would meet within `range` has a piece of this kind. */
export function wouldHit(sight: Sight, way: Direction, kind: string, range = 1024): boolean {
  const shot = muzzle(sight, way);
  return isIn(sight.view, shifted(shot, way, clearRun(sight.view, shot, way, range) + 1), kind);
}
