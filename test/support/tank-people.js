// Models of people at the tanks, for tuning. They are the bots with a person's handicaps, and were
// fitted to no real player.
import { Random } from '../../games/core/random.ts';
import { bots } from '../../games/tanks/bots/index.ts';
import { DIRECTIONS } from '../../games/tanks/units.ts';

/**
 * `lag`: the ticks by which it sees everything but its own tank late. `holds`: the ticks for which
 * it keeps to a decision. `slips`: of 100 decisions, how many press a wrong direction.
 */
export const PEOPLE = {
  novice: { level: 'normal', lag: 24, holds: 11, slips: 14 },
  casual: { level: 'expert', lag: 18, holds: 8, slips: 8 },
  good: { level: 'expert', lag: 12, holds: 4, slips: 2 },
};

/** A player for one game. It must be asked in every tick. */
export function person(name, seed) {
  const { level, lag, holds, slips } = PEOPLE[name];
  const bot = bots.create(level, seed);
  const random = Random.from(seed, 'slips');
  const seen = [];
  let held;
  return (view) => {
    if (seen[0]?.stage !== view.stage) seen.length = 0;
    if (seen.push(view) > lag + 1) seen.shift();
    if (held && view.tick % holds) return held;
    const [late] = seen;
    const isOwn = ({ player }) => player === view.player;
    const tanks = [...view.tanks.filter(isOwn), ...late.tanks.filter((tank) => !isOwn(tank))];
    held = bot({ ...late, tick: view.tick, terrain: view.terrain, tanks });
    if (random.below(100) < slips) held = { drive: random.pick(DIRECTIONS), fire: false };
    return held;
  };
}
