// Fits the window worths by coordinate descent, so that the moves which the network likes best come
// early in the shortlist. It only prints them: `easy` and `normal` play by the same worths.
//
//   node --import tsx .config/generators/lines-tune-windows.js [--positions 1000]
import { parseArgs } from 'node:util';
import { Random } from '../../games/core/random.ts';
import { FREE } from '../../games/lines/board.ts';
import { SURVIVAL } from '../../games/lines/bots/goals.ts';
import { createJudge } from '../../games/lines/bots/judge.ts';
import { readWeights } from '../../games/lines/bots/network.ts';
import { createPosition } from '../../games/lines/bots/position.ts';
import { createShortlist } from '../../games/lines/bots/shortlist.ts';
import { WEIGHTS } from '../../games/lines/bots/survival-weights.ts';
import { WINDOW_WEIGHTS } from '../../games/lines/bots/weights.ts';

const count = Number(
  parseArgs({ options: { positions: { type: 'string', default: '1000' } } }).values.positions,
);
const random = Random.from('tuning windows');
const position = createPosition(9, 9, 5);
const { field, cells } = position;
const judge = createJudge(
  position,
  createShortlist(position, WINDOW_WEIGHTS),
  SURVIVAL,
  readWeights(WEIGHTS),
  { colors: 7, spawn: 3, preview: 'board' },
);

/** A board a few good moves after a heap of balls, and how much worse each move is than the best. */
function drawSample() {
  for (const cell of field) position.set(cell, FREE);
  for (const cell of random.shuffled(field).slice(0, 30 + random.below(15)))
    position.land([{ cell, color: 1 + random.below(7) }]);
  const finish = (played, turn) => judge.finish(played, turn, judge.drawLuck(random)).next;
  let turn = finish({ pending: [] }, { coming: [], movesLeft: Infinity });
  for (let move = 0; move < 10; move++)
    turn = finish(judge.play(judge.rank(8, turn)[0], turn), turn);
  const ranked = judge.rank(64, turn);
  const regrets = new Map(
    ranked.map(({ from, to, value }) => [`${from} ${to}`, value - ranked[0].value]),
  );
  return { board: field.map((cell) => cells[cell]), coming: turn.coming, regrets };
}

const samples = Array.from({ length: count }, drawSample);
const named = ([joining, blocked, ...filled]) => ({ filled, blocked, joining });

function regretOf(numbers) {
  const shortlist = createShortlist(position, named(numbers));
  let total = 0;
  for (const { board, coming, regrets } of samples) {
    field.forEach((cell, index) => position.set(cell, board[index]));
    let least = 3;
    shortlist(16, coming).forEach(({ from, to }, place) => {
      least = Math.min(least, regrets.get(`${from} ${to}`) ?? least);
      total += least / (place + 1);
    });
  }
  return total / count;
}

let best = [WINDOW_WEIGHTS.joining, WINDOW_WEIGHTS.blocked, ...WINDOW_WEIGHTS.filled];
let least = regretOf(best);
for (const change of [0.5, -0.4, 0.3, -0.3, 0.2, -0.2, 0.1, -0.1]) {
  for (const index of best.keys()) {
    const tried = best.with(index, Math.round(best[index] + change * (Math.abs(best[index]) + 4)));
    const regret = regretOf(tried);
    if (regret < least) [best, least] = [tried, regret];
  }
  console.log(`regret ${least.toFixed(3)}: ${JSON.stringify(named(best))}`);
}
