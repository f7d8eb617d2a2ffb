import { Random } from '../../games/core/random.js';
import { bots } from '../../games/tanks/bots/index.js';
import { MAP_GRID } from '../../games/tanks/maps.js';
import { rules } from '../../games/tanks/rules.js';
import { STAGES } from '../../games/tanks/stages.js';
import type { TanksOptions, TanksTypes } from '../../games/tanks/types.js';
import { SECOND } from '../../games/tanks/units.js';
import type { Definition } from '../model/definition.js';
import { REAL_TIME } from '../model/pacing.js';
import type { ViewContext } from '../element/view.js';
import { texts, type Key } from './texts.js';

export type Context = ViewContext<TanksTypes, Key>;

/** The later stages are too hard for one attempt. */
const DAILY_STAGES = 8;
/** In ticks. It also ends a bot's game for the par. */
const DAILY_LIMIT = 5 * 60 * SECOND;

const oneStage = (stage: number): Partial<TanksOptions> => ({
  preset: 'campaign',
  stage,
  stages: 1,
});

export const definition: Definition<TanksTypes> = {
  rules,
  bots,
  texts,
  pacing: REAL_TIME,
  modes: [
    { name: 'campaign', options: { preset: 'campaign' }, players: 'chosen', featured: true },
    { name: 'arena', options: { lives: 3 }, players: 'chosen', featured: true },
    { name: 'one-life', options: { lives: 1 }, players: 'chosen' },
    { name: 'duel', options: { preset: 'duel' }, players: 'chosen', featured: true },
    { name: 'daily', featured: true },
  ],
  daily: {
    options: (date) => ({
      ...oneStage(1 + Random.from(date, 'stage').below(DAILY_STAGES)),
      ticks: DAILY_LIMIT,
    }),
    parLevels: ['expert'],
  },
  collection: {
    mode: 'campaign',
    entries: STAGES.map((_, index) => oneStage(index + 1)),
    stars({ state: { seats, options }, assisted }): number {
      const lost = Math.max(...seats.map(({ lives }) => options.lives - lives));
      return lost > 1 ? 1 : lost > 0 || assisted ? 2 : 3;
    },
  },
  diagrams: { cells: MAP_GRID.cells, longestSide: MAP_GRID.max },
  people: 2,
  forPeople: (options, people) => ({ seats: options.preset === 'duel' ? 2 : people, ...options }),
  offers(name, { preset, map }) {
    if (name.startsWith('field')) return preset === 'arena' && !map;
    if (name.startsWith('stage')) return preset === 'campaign' && !map;
    return preset !== 'duel' || ['preset', 'lives', 'strayShells', 'ticks'].includes(name);
  },
  endlessBy: ({ preset, enemies, ticks }) =>
    preset === 'duel' || enemies || ticks ? undefined : 'enemies',
  secondsOf: ({ tick }) => tick / SECOND,
  hasBotPartner: ({ preset }, { opponents }) => preset !== 'duel' && opponents.length > 0,
  taskIsToWin: ({ preset }) => preset === 'duel',
  isScored: ({ preset }) => preset !== 'duel',
};
