import { Random } from '../../core/random.js';
import type { Bots } from '../../core/rules.js';
import type { LinesMove, LinesTypes, LinesView } from '../types.js';
import { Network } from './network.js';
import { Position } from './position.js';
import type { Coming } from './position.js';
import { plan } from './plan.js';
import { Search } from './search.js';
import { Shortlist } from './shortlist.js';
import { SCALE, WEIGHTS, WINDOW_WEIGHTS } from './weights.js';
import { longestRun } from './longest-run.js';

/** The network learned lines of five. It does well on shorter ones, but not on longer. */
const LEARNED_LINE = 5;

/** Tables for one set of rules. They are kept between moves only to save building them. */
interface Tools {
  key: string;
  position: Position;
  shortlist: Shortlist;
  search: Search;
}

export const bots: Bots<LinesTypes> = {
  revision: 1,
  create(level, seed) {
    let tools: Tools | undefined;
    return (view): LinesMove => {
      const { board, rules, moves } = view;
      const random = Random.from(seed, level, moves);
      if (level === 'easy') return longestRun(view, random);

      const key = `${[board[0].length, board.length, rules.line, rules.colors]}`;
      if (tools?.key !== key) tools = buildTools(view, key);
      const { position, shortlist, search } = tools;
      position.load(board);
      const coming = comingBalls(view, position);
      const movesLeft = rules.moves ? rules.moves - moves : Infinity;
      const { from, to } =
        level === 'normal'
          ? shortlist.best(1, coming)[0]
          : rules.spawn === 0 || rules.line > LEARNED_LINE || movesLeft <= 2
            ? plan(position, shortlist, coming, movesLeft, random)
            : search.choose(coming, random);
      return { from: position.cellAt(from), to: position.cellAt(to) };
    };
  },
};

function buildTools({ board, rules }: LinesView, key: string): Tools {
  const position = new Position(board, rules.line);
  const shortlist = new Shortlist(position, WINDOW_WEIGHTS);
  const network = new Network(Float64Array.from(WEIGHTS, (weight) => weight / SCALE));
  return {
    key,
    position,
    shortlist,
    search: new Search(position, shortlist, network, rules.colors),
  };
}

/** One for each ball that will land, shown or not. An unknown colour is 0. */
function comingBalls({ next, rules }: LinesView, position: Position): Coming[] {
  return Array.from({ length: rules.spawn }, (_, index) => {
    const { x = null, y = null, color = 0 } = next[index] ?? {};
    return { color, cell: x === null || y === null ? null : position.indexOf({ x, y }) };
  });
}
