import type { Bots, Level } from '../../core/rules.js';
import { pick, roll, seedDice } from '../dice.js';
import type { Box, TanksMove, TanksTypes, TanksView } from '../types.js';
import { DIRECTIONS } from '../units.js';
import { aim } from './aim.js';
import { approachInMaze, approachInOpen } from './approach.js';
import { avoidBlasts } from './blasts.js';
import { dodge } from './dodge.js';
import { isHostile, type Sight } from './sight.js';

interface Skill {
  /** Of 100 moments, in how many it looks out for shots, and for danger. */
  aims: number;
  dodges: number;
  /** Of 100 moments, in how many it wanders. Even a little gets it out of a jam. */
  wanders: number;
  /** Its longest shot, in px. */
  range: number;
  leads: boolean;
}

const SKILLS: Record<Level, Skill> = {
  easy: { aims: 22, dodges: 20, wanders: 40, range: 80, leads: false },
  normal: { aims: 45, dodges: 55, wanders: 20, range: 120, leads: false },
  expert: { aims: 100, dodges: 100, wanders: 3, range: 160, leads: true },
};
/** The ticks for which one roll of attention holds: about a person's reaction time. */
const MOMENT = 16;
const DETOUR_TICKS = 150;

export const bots: Bots<TanksTypes> = {
  revisions: { easy: 1, normal: 1, expert: 1 },
  create(level, seed) {
    const dice = seedDice(seed);
    return (view) => decide(view, SKILLS[level], dice);
  },
};

/**
 * Shoots if it has a shot, and otherwise approaches; then it dodges, if that move is unsafe. The
 * levels differ in attention: for each moment, the seed decides which of these the bot thinks of.
 */
function decide(view: TanksView, skill: Skill, seed: number): TanksMove {
  const me = view.tanks.find(({ player }) => player === view.player);
  if (!me) return { drive: null, fire: false };
  // A boss can wait, and a raider cannot.
  const isRaid = view.tanks.some(({ kind }) => kind === 'raider');
  const foes = view.tanks.filter(
    (tank) => isHostile(view, tank) && !(isRaid && tank.size > me.size),
  );
  const sight: Sight = { view, me, foes, inMaze: view.terrain.length > 0 };
  const chance = { dice: seed ^ (Math.floor(view.tick / MOMENT) * 2 + view.player) };
  const [aims, dodges, wanders] = [skill.aims, skill.dodges, skill.wanders].map(
    (percent) => roll(chance, 100) < percent,
  );

  const shot = aims && me.canFire && aim(sight, skill.range, skill.leads);
  const approach = (): TanksMove | undefined =>
    sight.inMaze ? approachInMaze(sight, detour(view, seed)) : approachInOpen(sight);
  const wish = shot
    ? { drive: shot.way === me.facing ? null : shot.way, fire: true }
    : (!wanders && approach()) || { drive: pick(chance, DIRECTIONS), fire: false };
  // Even a bot that is not looking out sees a boss's marks.
  const drive = avoidBlasts(
    sight,
    !dodges || (shot && shot.parries) ? wish.drive : dodge(sight, wish.drive),
  );
  return { drive, fire: wish.fire && (drive ?? me.facing) === (wish.drive ?? me.facing) };
}

/** In a duel it often makes for some other place, and so comes at its foe from a new side. */
function detour(view: TanksView, seed: number): Box | undefined {
  const chance = { dice: ~seed ^ (Math.floor(view.tick / DETOUR_TICKS) * 2 + view.player) };
  if (view.rules.preset !== 'duel' || roll(chance, 5) >= 2) return undefined;
  return {
    x: roll(chance, view.width / 16) * 16,
    y: roll(chance, view.height / 16) * 16,
    size: 16,
  };
}
