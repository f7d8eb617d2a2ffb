import { bots } from '../../games/lines/bots/index.js';
import { isPuzzle } from '../../games/lines/options.js';
import { PUZZLES } from '../../games/lines/puzzles/collection.js';
import { judging } from '../../games/lines/review/index.js';
import { rules } from '../../games/lines/rules.js';
import type { LinesTypes } from '../../games/lines/types.js';
import { coverStyles } from '../../styles/element/cover.js';
import { linesBallStyles } from '../../styles/lines-board/balls.js';
import { linesBoardStyles } from '../../styles/lines-board/board.js';
import { defineElement } from '../element/define-element.js';
import { assignments } from '../features/assignment/index.js';
import { collection } from '../features/collection/index.js';
import { dailyChallenge, dailySkill } from '../features/daily/index.js';
import { diagrams } from '../features/diagrams/index.js';
import { history, skillChart } from '../features/history/index.js';
import { modes } from '../features/modes/index.js';
import { markedBoard, replays } from '../features/replay/index.js';
import { practice, reviews } from '../features/review/index.js';
import { settings } from '../features/settings/index.js';
import { sharing } from '../features/sharing/index.js';
import { TURN_BASED } from '../model/pacing.js';
import { thumbnail } from './diagram-art.js';
import { positions } from './diagrams.js';
import { medals } from './medals.js';
import { teacher } from './review/teacher.js';
import { catalog } from './texts.js';
import { BoardView } from './view.js';

/** About five minutes' worth. */
const DAILY_MOVES = 50;
/** Moves over par that still earn two stars. */
const NEAR_PAR = 2;

const daily = dailyChallenge<LinesTypes>({
  options: () => ({ preset: 'classic', moves: DAILY_MOVES }),
  medals,
  skill: dailySkill(judging),
});

const puzzles = collection<LinesTypes, BoardView>({
  mode: {
    name: 'puzzles',
    inMarkup: true,
    entries: PUZZLES.map(({ board, line }) => ({ board: board.split('/'), line, spawn: 0 })),
    groups: PUZZLES.map(({ idea }) => idea),
  },
  stars({ state: { moves }, assisted }, entry): number {
    const over = moves - PUZZLES[entry].par;
    return over > NEAR_PAR ? 1 : over > 0 || assisted ? 2 : 3;
  },
  picture: (entry) => thumbnail({ board: PUZZLES[entry].board.split('/') }),
  note: (view, entry) => view.parOf(entry),
});

export const definition = defineElement<LinesTypes, BoardView>({
  rules,
  bots,
  catalog,
  pacing: TURN_BASED,
  people: 1,
  styles: [coverStyles, linesBoardStyles, linesBallStyles],
  createView: (context) => new BoardView(context),
  features: [
    diagrams(positions),
    modes([
      { name: 'classic', options: { preset: 'classic' } },
      { name: 'relaxed', options: { preset: 'standard' } },
      daily.mode,
      puzzles.mode,
    ]),
    reviews(teacher),
    replays({
      board: markedBoard(({ columns, rows }) => ({ columns, rows })),
      takesKeys: (view) => view.selection.canPick,
    }),
    assignments({ isToWin: isPuzzle }),
    daily,
    practice(),
    puzzles,
    settings({
      // A starting board sets these itself.
      offers: (name, { board }) => !board || !['columns', 'rows', 'opening'].includes(name),
      endlessBy: ({ spawn, board, moves }) => (spawn || board || moves ? undefined : 'spawn'),
    }),
    history({ summed: [daily, puzzles], picture: thumbnail, skills: skillChart(judging) }),
    sharing(),
  ],
});
