import { bots } from '../../games/lines/bots/index.js';
import { PUZZLES } from '../../games/lines/puzzles/collection.js';
import { rules } from '../../games/lines/rules.js';
import type { LinesTypes } from '../../games/lines/types.js';
import type { Definition } from '../model/definition.js';
import { TURN_BASED } from '../model/pacing.js';
import type { ViewContext } from '../element/view.js';
import { diagrams } from './diagrams.js';
import { texts, type Key } from './texts.js';

export type Context = ViewContext<LinesTypes, Key>;

/** About five minutes' worth. */
const DAILY_MOVES = 50;
/** Moves over par that still earn two stars. */
const NEAR_PAR = 2;

export const definition: Definition<LinesTypes> = {
  rules,
  bots,
  texts,
  pacing: TURN_BASED,
  modes: [
    { name: 'classic', options: { preset: 'classic' }, featured: true },
    { name: 'relaxed', options: { preset: 'standard' } },
    { name: 'daily', featured: true },
    { name: 'puzzles', featured: true },
  ],
  daily: {
    options: () => ({ preset: 'classic', moves: DAILY_MOVES }),
    parLevels: ['normal', 'expert'],
  },
  collection: {
    mode: 'puzzles',
    entries: PUZZLES.map(({ board, line }) => ({ board: board.split('/'), line, spawn: 0 })),
    stars({ state: { moves }, assisted }, entry): number {
      const over = moves - PUZZLES[entry].par;
      return over > NEAR_PAR ? 1 : over > 0 || assisted ? 2 : 3;
    },
  },
  diagrams,
  people: 1,
  // A starting board sets these itself.
  offers: (name, { board }) => !board || !['columns', 'rows', 'opening'].includes(name),
  taskIsToWin: ({ board, spawn }) => !!board && spawn === 0,
  endlessBy: ({ spawn, board, moves }) => (spawn || board || moves ? undefined : 'spawn'),
};
