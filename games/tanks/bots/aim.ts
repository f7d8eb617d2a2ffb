import type { MovingBox } from '../types.js';
import { DIRECTIONS, stepX, stepY, type Direction } from '../units.js';
import { clearRun, isHostile, isIn, muzzle, offset, shifted, type Sight } from './sight.js';

interface Shot {
  way: Direction;
  /** Whether it is at a shell that is coming, and not at a tank. */
  parries: boolean;
}

/** How far a shell's centre may be from the line of fire, in px. */
const SHELL_SLACK = 4;
/** A shield with fewer ticks left than this is likely to be gone when the shell arrives. */
const FADING_SHIELD = 20;

/** The shot that would hit soonest, at a tank or a coming shell. `leads` allows for their motion. */
export function aim(sight: Sight, range: number, leads: boolean): Shot | undefined {
  const { view, foes, inMaze } = sight;
  // Of its own shell, in px a tick. A view does not show stars, so it assumes none.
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
    for (const foe of foes) if (foe.shield < FADING_SHIELD) consider(foe, foe.size / 2 + 1);
    for (const shell of shells) {
      if (shell.vx * stepX(way) + shell.vy * stepY(way) < 0) consider(shell, SHELL_SLACK);
    }
  }
  return best;
}

/** Whether the first wall that a shot would meet within `range` has a piece of this kind. */
export function wouldHit(sight: Sight, way: Direction, kind: string, range = 1024): boolean {
  const shot = muzzle(sight, way);
  return isIn(sight.view, shifted(shot, way, clearRun(sight.view, shot, way, range) + 1), kind);
}
