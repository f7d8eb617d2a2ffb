import { RUN } from './run.js';
import { DUEL_MAP, STAGES } from './stages.js';
import type { Plan, TanksOptions } from './types.js';

/** Each wave has this many more enemies than the last. */
const WAVE_GROWTH = 5;
/** The first waves' enemies. The last is for all that follow. */
const WAVES = ['b', 'bbf', 'bfbg', 'bfgbfa', 'fgbfag', 'fgafg'];
/** The first wave is `easy`, and from this one on the enemies are a level sharper than `wits`. */
const SHARP_WAVE = 12;

export function planOf(options: TanksOptions, stage: number): Plan {
  const { preset, enemies: count, atOnce, wits } = options;
  const usual = { count, atOnce, wits, waits: isOpen(options) ? 24 : 25 - stage };
  if (preset === 'waves') {
    const sharper = wits === 'easy' ? 'normal' : 'expert';
    return {
      map: null,
      enemies: WAVES[Math.min(stage, WAVES.length) - 1],
      count: count && count + WAVE_GROWTH * (stage - 1),
      atOnce: atOnce + Math.floor(stage ** 2 / 40),
      wits: stage === 1 ? 'easy' : stage < SHARP_WAVE ? wits : sharper,
      waits: Math.max(6, 66 - 3 * stage),
    };
  }
  if (preset === 'run') {
    const { enemies, map, boss } = RUN[stage - 1];
    const plan = {
      ...usual,
      enemies,
      map,
      waits: (wits === 'easy' ? 40 : 24) - Math.floor(stage / 4),
    };
    if (!boss || options.map || !count) return plan;
    return {
      ...plan,
      boss,
      count: Math.min(count, 1 + enemies.length),
      atOnce: Math.min(atOnce, 3),
    };
  }
  const { enemies, map } = STAGES[stage - 1];
  if (preset === 'campaign') return { ...usual, enemies, map };
  return {
    ...usual,
    enemies: options.map ? enemies : 'b',
    map: preset === 'duel' ? DUEL_MAP : null,
  };
}

/** How many stages a preset has. Waves never end, but a game may begin only so far in. */
export function stageCount({ preset }: TanksOptions): number {
  return preset === 'run' || preset === 'waves' ? RUN.length : STAGES.length;
}

/** A wait that shrinks from stage to stage. */
export function shortened({ waits }: Plan, ticks: number): number {
  return Math.ceil((ticks * waits) / 24);
}

/** Whether it is played on an open field, and not in a maze. */
export function isOpen({ preset, map }: TanksOptions): boolean {
  return !map && (preset === 'arena' || preset === 'waves');
}

/** Whether it is about a base to defend. */
export function hasBase({ preset }: TanksOptions): boolean {
  return preset === 'campaign' || preset === 'run';
}

/** Whether one stage or wave leads to another. */
export function hasStages(options: TanksOptions): boolean {
  return options.preset === 'waves' || (hasBase(options) && !options.map);
}
