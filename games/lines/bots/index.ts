import { cellAt } from '../../core/grid.js';
import { Random } from '../../core/random.js';
import type { Bot, Bots, Level } from '../../core/rules.js';
import { readBoard } from '../board.js';
import type { LinesOptions, LinesTypes } from '../types.js';
import { createExpert } from './expert.js';
import { createPosition, UNKNOWN, type Coming } from './position.js';
import { createShortlist, type Candidate } from './shortlist.js';
import { WINDOW_WEIGHTS } from './weights.js';

/** The easy bot ignores the preview, and takes any of this many good-looking moves. */
const EASY_CHOICES = 4;

export const bots: Bots<LinesTypes> = {
  revisions: { easy: 1, normal: 1, expert: 2 },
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
  const { columns, rows, line, spawn, moves: limit } = rules;
  const position = createPosition(columns, rows, line);
  const { field } = position;
  const shortlist = createShortlist(position, WINDOW_WEIGHTS);
  const expert = level === 'expert' ? createExpert(position, shortlist, rules) : undefined;

  const choose = (coming: Coming[], moves: number): Candidate => {
    const random = Random.from(seed, moves);
    if (expert) return expert({ coming, movesLeft: limit ? limit - moves : Infinity }, random);
    return level === 'easy' ? random.pick(shortlist(EASY_CHOICES, [])) : shortlist(1, coming)[0];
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
