import { wrap } from '../../sprites/rect.js';
import { SLOW_SHELL } from '../guns.js';
import { KINDS } from '../pieces.js';
import { OPEN_FIELD_SPEED } from '../players.js';
import { STOPS_TANKS } from '../terrain.js';
import type { Box, MovingBox } from '../types.js';
import { directionOf, DRIVES, PX, stepX, stepY, type Direction } from '../units.js';
import { clearRun, isHostile, offset, shellInside, shifted, turned, type Sight } from './sight.js';

type Drive = Direction | null;

/** Something deadly that is taken to keep its course. */
interface Threat extends MovingBox {
  /** The ticks for which it can go on. */
  life: number;
  /** How much wider it is taken to be for each tick ahead, since it may steer. */
  growth: number;
}

/** It looks this many ticks ahead, at what is within this many px. */
const HORIZON = 32;
const NEAR = 112;
/** A drive is judged as if it were held for this long. */
const COMMIT = 8;

/**
 * Tries each pair of drives, one after the other, against everything nearby. It keeps the wished
 * drive if a way out remains after it, and otherwise takes the one that is safe for longest.
 */
export function dodge(sight: Sight, wish: Drive): Drive {
  const threats = threatsTo(sight);
  if (!threats.length || sight.me.shield > HORIZON) return wish;
  let best = wish;
  let longest = -1;
  for (const first of new Set([wish, sight.me.facing, ...DRIVES])) {
    for (const then of DRIVES) {
      const safe = safeTicks(sight, threats, first, then);
      if (safe > HORIZON) return first;
      if (safe > longest) [best, longest] = [first, safe];
    }
  }
  return best;
}

function threatsTo({ view, me, foes, inMaze }: Sight): Threat[] {
  // Measured round the edges, where the tank may wrap to.
  const near = ({ x, y }: Box): boolean =>
    wrap(x - me.x + NEAR, view.width) < 2 * NEAR && wrap(y - me.y + NEAR, view.height) < 2 * NEAR;
  const threats: Threat[] = view.shells
    .filter((shell) => isHostile(view, shell) && near(shell))
    .map((shell) => {
      const run = clearRun(view, shell, directionOf(shell.vx, shell.vy), 4 * HORIZON);
      return { ...shell, life: run / Math.abs(shell.vx + shell.vy) + 2, growth: 0 };
    });
  if (inMaze) return threats;
  for (const foe of foes.filter(near)) {
    threats.push({ ...foe, life: HORIZON, growth: 0.25 });
    if (!foe.canFire) continue;
    // The shell that it could fire now.
    const speed = SLOW_SHELL / PX;
    const [vx, vy] = [stepX(foe.facing) * speed, stepY(foe.facing) * speed];
    threats.push({ ...foe, ...shellInside(foe), vx, vy, life: 16, growth: 0 });
  }
  return threats;
}

function safeTicks(sight: Sight, threats: Threat[], first: Drive, then: Drive): number {
  const { view, inMaze } = sight;
  const speed = (inMaze ? KINDS.player.speed : OPEN_FIELD_SPEED) / PX;
  const room = (from: Box, way: Drive, ticks: number): number =>
    way ? clearRun(view, from, way, ticks * speed, STOPS_TANKS) : 0;
  const start = turned(sight, first);
  const firstRoom = room(start, first, COMMIT);
  const me = { ...sight.me, ...shifted(start, first, firstRoom), facing: first ?? sight.me.facing };
  const corner = turned({ ...sight, me }, then);
  const thenRoom = room(corner, then, HORIZON);

  for (let tick = 1; tick <= HORIZON; tick++) {
    const place =
      tick <= COMMIT
        ? shifted(start, first, Math.min(tick * speed, firstRoom))
        : shifted(corner, then, Math.min((tick - COMMIT) * speed, thenRoom));
    // The tank wraps when its centre leaves the field.
    const half = place.size / 2;
    place.x = wrap(place.x + half, view.width) - half;
    place.y = wrap(place.y + half, view.height) - half;
    for (const threat of threats) {
      const [dx, dy] = offset(place, threat);
      const reach = (place.size + threat.size) / 2 + 0.5 + threat.growth * tick;
      const hit =
        Math.abs(dx + threat.vx * tick) < reach && Math.abs(dy + threat.vy * tick) < reach;
      if (hit && tick <= threat.life) return tick;
    }
  }
  return HORIZON + 1;
}
