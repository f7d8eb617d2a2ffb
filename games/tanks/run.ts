/** The preset `run`: the campaign's stages, with a boss after each fourth. */
import { STAGES, type Stage } from './stages.js';

/** Of each five stages, the last is a boss's. */
const ROUND = 5;
/** Which of a stage's enemies, from 1, are raiders once they have come into the run. */
const RAIDERS = [5, 9, 14, 19];

/** A boss needs room, so these are mostly open ground. */
const BOSS_STAGES: readonly Stage[] = [
  {
    boss: 'mortar',
    enemies: 'bbfbr',
    map: [
      'E...........E',
      '.............',
      '.............',
      '.##.......##.',
      '.............',
      '....#...#....',
      '%...........%',
      '%%..#...#..%%',
      '.............',
      '.##...@...##.',
      '....#####....',
      '....#####....',
      '...1##B##2...',
    ],
  },
  {
    boss: 'ram',
    enemies: 'fbgfr',
    map: [
      'E...........E',
      '.............',
      '.............',
      '...#.....#...',
      '.....___.....',
      '....._%_.....',
      '.....___.....',
      '...#.....#...',
      '.............',
      '.............',
      '....##@##....',
      '....#####....',
      '%%.1##B##2.%%',
    ],
  },
  {
    boss: 'storm',
    enemies: 'gfagr',
    map: [
      'E...........E',
      '.............',
      '.............',
      '.............',
      '~~..#...#..~~',
      '.............',
      '.............',
      '..#.......#..',
      '.............',
      '.............',
      '%...#@@@#...%',
      '%...#####...%',
      '%%.1##B##2.%%',
    ],
  },
];

/** The campaign's number for a stage of the run. A boss's is that of the stage before. */
export function inCampaign(stage: number): number {
  return stage - Math.floor(stage / ROUND);
}

/** The run's number for a stage of the campaign. */
export function inRun(stage: number): number {
  return stage + Math.floor((stage - 1) / (ROUND - 1));
}

export const RUN: readonly Stage[] = STAGES.flatMap(({ enemies, map }, index) => {
  const stage = inRun(index + 1);
  const raids = (order: number): boolean => stage > ROUND && RAIDERS.includes(order + 1);
  const own = { map, enemies: enemies.replace(/./g, (kind, order) => (raids(order) ? 'r' : kind)) };
  return (stage + 1) % ROUND ? own : [own, BOSS_STAGES[(stage + 1) / ROUND - 1]];
});
