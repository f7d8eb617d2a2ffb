import { badOption } from '../core/errors.js';
import type { Configurable } from '../core/options.js';
import { LEVELS } from '../core/rules.js';
import { checkMap } from './check-map.js';
import { MAP_GRID } from './maps.js';
import { hasBase, isOpen, stageCount } from './plan.js';
import { RUN } from './run.js';
import type { TanksOptions } from './types.js';
import { PX, TILE } from './units.js';

export const configuration: Configurable<TanksOptions> = {
  options: {
    preset: {
      type: 'choice',
      values: ['arena', 'campaign', 'duel', 'run', 'waves'],
      default: 'arena',
    },
    seats: { type: 'whole', min: 1, max: 2, default: 1 },
    wits: { type: 'choice', values: LEVELS, default: 'normal' },
    lives: { type: 'whole', min: 1, max: 99, default: 1 },
    enemies: { type: 'whole', min: 0, max: 100_000, default: 20 },
    atOnce: { type: 'whole', min: 1, max: 10_000, default: 4 },
    spawnTicks: { type: 'whole', min: 0, max: 3600, default: 150 },
    strayShells: { type: 'switch', default: true },
    fieldWidth: { type: 'whole', min: 160, max: 8192, default: 320 },
    fieldHeight: { type: 'whole', min: 160, max: 8192, default: 240 },
    stage: { type: 'whole', min: 1, max: RUN.length, default: 1 },
    stages: { type: 'whole', min: 0, max: RUN.length, default: 0, added: true },
    map: { type: 'grid', ...MAP_GRID, word: 'random', default: null },
    ticks: { type: 'whole', min: 0, max: 1_000_000, default: 0 },
    scoring: { type: 'choice', values: ['kills', 'arcade'], default: 'kills', added: true },
  },

  presets: {
    arena: {},
    campaign: { lives: 3, spawnTicks: 180, strayShells: false },
    duel: { seats: 2, lives: 3, enemies: 0, strayShells: false },
    run: { lives: 3, spawnTicks: 180, strayShells: false, scoring: 'arcade' },
    waves: { lives: 4, enemies: 14, spawnTicks: 10, strayShells: false, scoring: 'arcade' },
  },

  settle(options, given) {
    const { preset, seats, enemies, atOnce, fieldWidth, fieldHeight, map } = options;
    if (preset === 'duel' && seats !== 2) throw badOption('seats', seats, '2 in a duel');
    if (preset === 'duel' && enemies) throw badOption('enemies', enemies, '0 in a duel');
    const last = stageCount(options);
    for (const name of ['stage', 'stages'] as const) {
      if (options[name] > last)
        throw badOption(
          name,
          options[name],
          `from ${configuration.options[name].default} to ${last} in ${preset}`,
        );
    }
    if (Array.isArray(map)) checkMap(map, options);
    const most = Math.floor((fieldWidth * fieldHeight) / (TILE / PX) ** 2 / 4);
    if (isOpen(options) && atOnce > most) {
      const allowed = `at most ${most}, a quarter of a field of ${fieldWidth} x ${fieldHeight} px`;
      throw badOption('atOnce', atOnce, allowed);
    }
    const crowded = hasBase(options) && seats === 2 && given.atOnce === undefined;
    return crowded ? { ...options, atOnce: 6 } : options;
  },
};
