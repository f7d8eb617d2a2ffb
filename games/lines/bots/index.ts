import { cellAt } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import type { Bot, Bots, Level } from '../../core/rules.js';
import { readBoard } from '../board.js';
import type { LinesOptions, LinesTypes } from '../types.js';
import { readWeights } from './network.js';
import { plan } from './plan.js';
import { createPosition, UNKNOWN } from './position.js';
import type { Coming } from './position.js';
import { createSearch } from './search.js';
import { createShortlist } from './shortlist.js';
import type { Candidate } from './shortlist.js';
import { WEIGHTS, WINDOW_WEIGHTS } from './weights.js';

/** The easy bot ignores the preview, and takes any of this many good-looking moves. */
const EASY_CHOICES = 4;
/** The network learned lines of five. It does well on shorter ones, but not on longer. */
const LEARNED_LINE = 5;
/** This near a limit on moves, lines now are worth more than a board that would last. */
const ENDGAME = 12;

export const bots: Bots<LinesTypes> = {
  revision: 1,
  create(level, seed) {
    // Kept from move to move only to save building its tables again.
    let bot: Bot<LinesTypes>;
    let builtFor: string;
    return (view) => {
      const key = JSON.stringify(view.rules);
      if (key !== builtFor) bot = createBot(level, seed, view.rules);
      builtFor = key;
      return bot(view);
    };
  },
};

function createBot(level: Level, seed: string, rules: LinesOptions): Bot<LinesTypes> {
  const { columns, rows, line, colors, spawn, moves: limit } = rules;
  const position = createPosition(columns, rows, line);
  const { field } = position;
  const shortlist = createShortlist(position, WINDOW_WEIGHTS);
  const search = createSearch(position, shortlist, readWeights(WEIGHTS), colors);

  const choose = (coming: Coming[], moves: number): Candidate => {
    const random = Random.from(seed, moves);
    const movesLeft = limit ? limit - moves : Infinity;
    if (level === 'easy') return random.pick(shortlist(EASY_CHOICES, []));
    if (level === 'normal') return shortlist(1, coming)[0];
    if (spawn > 0 && line <= LEARNED_LINE && movesLeft > ENDGAME)
      return search.choose(coming, random);
    return plan(position, shortlist, coming, movesLeft, random);
  };

  return ({ board, next, moves }) => {
    readBoard(board).cells.forEach((color, index) => position.set(field[index], color));
    const coming = Array.from({ length: spawn }, (_, index) => {
      const { x = null, y = null, color = 0 } = next[index] ?? {};
      return { cell: x === null || y === null ? UNKNOWN : field[y * columns + x], color };
    });
    const { from, to } = choose(coming, moves);
    return { from: cellAt(field.indexOf(from), columns), to: cellAt(field.indexOf(to), columns) };
  };
}
