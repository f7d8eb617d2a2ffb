/**
 * A whole game's rules in little space, and the model for a new one: two players take turns to add
 * a step to a total, and whoever reaches the finish wins. A real game keeps this under `games/`.
 */
import { badOption } from '../../../games/core/errors.js';
import type { Grid } from '../../../games/core/grid.js';
import { copyOptions } from '../../../games/core/options.js';
import { Random } from '../../../games/core/random.js';
import { refuse, type Bots, type GameTypes, type Rules } from '../../../games/core/rules.js';

export interface RaceOptions {
  preset: 'short' | 'long';
  finish: number;
  headStart: number;
  steps: number[];
  /** These two change nothing. They are here so that every kind of option is. */
  exact: boolean;
  track: Grid | null;
}

export interface RaceTypes extends GameTypes {
  options: RaceOptions;
  state: { readonly options: RaceOptions; readonly total: number; readonly moves: number };
  move: { add: number };
  view: { player: number; rules: RaceOptions; total: number };
  event: { type: 'added' };
}

export const rules: Rules<RaceTypes> = {
  id: 'race-game',
  edition: 1,
  options: {
    preset: { type: 'choice', values: ['short', 'long'], default: 'short' },
    finish: { type: 'whole', min: 1, max: 5_000_000, default: 10 },
    headStart: { type: 'whole', min: 0, max: 100, default: 0 },
    steps: { type: 'list', min: 1, max: 9, most: 4, default: [1, 2, 3] },
    exact: { type: 'switch', default: false },
    track: { type: 'grid', min: 2, max: 4, cells: '.#B', default: null },
  },
  presets: { short: {}, long: { finish: 30 } },
  settle(options): RaceOptions {
    if (options.headStart < options.finish) return options;
    throw badOption('headStart', options.headStart, 'less than the finish');
  },
  players: () => 2,
  setup: (options) => ({ options, total: options.headStart, moves: 0 }),
  copy: (state) => state,
  turn: ({ moves }) => moves % 2,
  score: ({ moves }) => moves,
  outcome: ({ options, total, moves }) =>
    total < options.finish ? null : { winners: [(moves - 1) % 2], score: moves, reason: 'finish' },
  view: ({ options, total }, player) => ({ player, rules: copyOptions(options), total }),
  asMove(value): RaceTypes['move'] | undefined {
    const { add } = Object(value);
    return Number.isInteger(add) ? { add } : undefined;
  },
  play({ options, total, moves }, { add }) {
    if (!options.steps.includes(add)) return refuse('no-such-step');
    const state = { options, total: total + add, moves: moves + 1 };
    return { ok: true, state, events: [{ type: 'added' }] };
  },
  write: ({ add }) => `${add}`,
  read: (token) => ({ add: Number(token) }),
};

export const bots: Bots<RaceTypes> = {
  revisions: { easy: 1, normal: 1, expert: 1 },
  create: (level, seed) => (view) => ({
    add: Random.from(seed, level, view.total).pick(view.rules.steps),
  }),
};
