import { cellAt } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import type { Bots } from '../../core/rules.js';
import { longestRun } from './longest-run.js';
import type { LinesTypes } from '../types.js';

export const bots: Bots<LinesTypes> = {
  revision: 1,
  create: (level, seed) => (view) => {
    const [from, to] = longestRun(view, Random.from(seed, level, view.moves));
    return { from: cellAt(from, view.rules.columns), to: cellAt(to, view.rules.columns) };
  },
};
