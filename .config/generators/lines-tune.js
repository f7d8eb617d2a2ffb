// Fits one of the Lines expert's networks by self-play on `classic`, and rewrites its file.
// It learns by temporal differences: a board's value should be the next turn's cost plus the next
// board's value. Each lesson pairs the best move with a rival that meets the same luck, and the
// error in the gap between them counts most, since only gaps decide a move.
//
// A run goes on from the present weights unless --fresh, at about 100,000 moves a minute.
// Both networks start from the same 1.1 million moves of `survival`. That one adds 2.5 million with
// `--previews colors,off,off`, and `points` half a million. After a run, raise the expert's `revisions`.
//
//   node --import tsx .config/generators/lines-tune.js survival|points [--moves 1000000] [--rate 0.0015] [--previews colors,off] [--fresh]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Random } from '../../games/core/random.ts';
import { FREE } from '../../games/lines/board.ts';
import { HORIZON, POINTS, SURVIVAL } from '../../games/lines/bots/goals.ts';
import { createJudge } from '../../games/lines/bots/judge.ts';
import { Network, readWeights, SHAPE } from '../../games/lines/bots/network.ts';
import { createPosition } from '../../games/lines/bots/position.ts';
import { createShortlist } from '../../games/lines/bots/shortlist.ts';
import { WINDOW_WEIGHTS } from '../../games/lines/bots/weights.ts';
import { createLearner } from './lines-learner.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    moves: { type: 'string', default: '1000000' },
    rate: { type: 'string', default: '0.0015' },
    seed: { type: 'string', default: '0' },
    previews: { type: 'string' },
    fresh: { type: 'boolean', default: false },
    out: { type: 'string' },
  },
});

const COLORS = 7;
const SPAWN = 3;
/** How much the error that two rivals share counts, beside the error in the gap between them. */
const SHARED = 0.2;
const MEMORY = 100_000;
const MOVES_PER_STEP = 16;
const LESSONS_PER_STEP = 48;
const REPORT = 50_000;
/** Over this last share of a run, the weights are rounded one by one while the rest make up for it. */
const ROUNDING = 0.15;

// A good player is seldom in danger, so each game starts from a heap of balls, and is cut short.
const LASTING = {
  goal: SURVIVAL,
  // How many moves self-play weighs on each turn.
  width: 8,
  opening: (preview) => (preview === 'board' ? 36 : 20) + random.below(15),
  moves: (preview) => (preview === 'board' ? 60 : 200),
  // Bad surprises weigh more than good ones, since only a run of bad ones ends a game.
  caution: 0.05,
};

const COURSES = {
  survival: { ...LASTING, previews: ['board', 'board', 'colors', 'colors', 'off'] },
  points: {
    goal: POINTS,
    width: 10,
    previews: [...Array(8).fill('board'), 'colors', 'off'],
    opening: () => (random.below(4) ? 5 : 5 + random.below(35)),
    moves: () => HORIZON,
    caution: 0.001,
  },
};

const [name] = positionals;
if (!Object.hasOwn(COURSES, name)) throw new Error('Say what to fit: survival or points.');
const course = { ...COURSES[name], ...(flags.previews && { previews: flags.previews.split(',') }) };
const { goal } = course;
const file = `${import.meta.dirname}/../../games/lines/bots/${name}-weights.ts`;

// No benchmark seed gives this stream.
const random = Random.from('tuning', flags.seed);
const weights = flags.fresh
  ? Float64Array.from({ length: SHAPE.WEIGHT_COUNT }, () => (random.fraction() - 0.5) / 10)
  : readWeights((await import(file)).WEIGHTS);
const learner = createLearner(weights, COLORS);
const position = createPosition(9, 9, 5);
const shortlist = createShortlist(position, WINDOW_WEIGHTS);
const judges = Object.fromEntries(
  course.previews.map((preview) => [
    preview,
    createJudge(position, shortlist, goal, weights, { colors: COLORS, spawn: SPAWN, preview }),
  ]),
);

/** What the network sees after a move, to keep; or the final cost, if the game has ended. */
function remember(judge, played, turn) {
  const ending = judge.ending(played, turn);
  if (ending !== undefined) return ending;
  const { traits, starts, ends, measures } = judge.describe(played, turn);
  const count = ends.reduce((sum, end, color) => sum + end - starts[color], 0);
  const kept = { traits: new Uint16Array(count), starts: [], ends: [], measures: [...measures] };
  for (let color = 0, length = 0; color <= COLORS; color++) {
    kept.starts.push(length);
    for (let at = starts[color]; at < ends[color]; at++) kept.traits[length++] = traits[at];
    kept.ends.push(length);
  }
  return kept;
}

/** Plays a move and what chance adds. The lesson: `board` is worth `cost` plus `later`, discounted. */
function playOn(judge, move, turn, luck) {
  const played = judge.play(move, turn);
  const board = remember(judge, played, turn);
  if (typeof board === 'number') return { paid: played.cost + board, ranked: [] };
  const { cost, next } = judge.finish(played, turn, luck);
  const ranked = judge.rank(course.width, next);
  const lesson =
    ranked[0] &&
    position.attempt(() => {
      const reply = judge.play(ranked[0], next);
      return {
        board,
        cost: cost + goal.discount * reply.cost,
        later: remember(judge, reply, next),
      };
    });
  return { paid: played.cost + cost, ranked, next, lesson };
}

/** Plays a game, and yields the lessons of each best move and of a rival that meets the same luck. */
function* selfPlay(preview, tally) {
  const judge = judges[preview];
  for (const cell of position.field) position.set(cell, FREE);
  for (const cell of random.shuffled(position.field).slice(0, course.opening(preview)))
    position.land([{ cell, color: 1 + random.below(COLORS) }]);
  const start = { coming: [], movesLeft: course.moves(preview) + 1 };
  let turn = judge.finish({ pending: [] }, start, judge.drawLuck(random)).next;
  let ranked = judge.rank(course.width, turn);
  while (ranked.length > 1 && turn.movesLeft > 0) {
    const luck = judge.drawLuck(random);
    const others = ranked.length - 1;
    const rival = ranked[1 + Math.min(random.below(others), random.below(others))];
    const other = position.attempt(() => playOn(judge, rival, turn, luck));
    const best = playOn(judge, ranked[0], turn, luck);
    tally.moves++;
    tally.cost += best.paid;
    tally.losses += !best.next && turn.movesLeft > 1;
    ({ ranked, next: turn } = best);
    if (best.lesson && other.lesson) yield [best.lesson, other.lesson];
  }
}

const networks = [new Network(weights, COLORS), new Network(weights, COLORS)];

function errorOf(network, { board, cost, later }) {
  const rest = typeof later === 'number' ? later : network.evaluate(later);
  const surprise = cost + goal.discount * rest - network.evaluate(board);
  return (1 - Math.exp(Math.min(1, course.caution * surprise))) / course.caution;
}

/** A choice depends only on the gap between rivals, and their shared luck cancels out of it. */
function learn([best, rival]) {
  const errors = [errorOf(networks[0], best), errorOf(networks[1], rival)];
  const shared = (SHARED * (errors[0] + errors[1])) / 2;
  const gap = (errors[0] - errors[1]) / 2;
  learner.addGradient(networks[0], best.board, shared + gap);
  learner.addGradient(networks[1], rival.board, shared - gap);
}

function save() {
  const source = `// Fitted by self-play and written by .config/generators/lines-tune.js: a character for each weight.
// prettier-ignore
export const WEIGHTS: string = ${JSON.stringify(learner.text())};
`;
  writeFileSync(flags.out ?? file, source);
}

const total = Number(flags.moves);
const memory = [];
let tallies = {};

function report(played) {
  const parts = Object.entries(tallies)
    .sort()
    .map(([preview, { moves, cost, losses }]) => {
      const [meanCost, risk] = [cost / moves, (1000 * losses) / moves];
      return `${preview}: cost ${meanCost.toFixed(3)} a move, ${risk.toFixed(2)} losses in 1,000`;
    });
  console.log(`${played} moves. ${parts.join('; ')}`);
  tallies = {};
}

for (let played = 0; played < total;) {
  const preview = random.pick(course.previews);
  tallies[preview] ??= { moves: 0, cost: 0, losses: 0 };
  for (const pair of selfPlay(preview, tallies[preview])) {
    memory[played++ % MEMORY] = pair;
    if (played % MOVES_PER_STEP === 0) {
      for (let lesson = 0; lesson < LESSONS_PER_STEP; lesson++) learn(random.pick(memory));
      const left = 1 - played / total;
      // The rate rises while the memory is small, and then falls to nothing.
      learner.step(Number(flags.rate) * Math.min(played / 10_000, left), 1 - left / ROUNDING);
    }
    if (played % REPORT === 0 || played === total) {
      report(played);
      save();
    }
    if (played === total) break;
  }
}
