// The speed of `lines.solve`, beside a plain breadth-first search.
//
//   npm run bench -- puzzles [--boards 200] [--seed 0]
import { parseArgs } from 'node:util';
import { Random } from '../../games/core/random.ts';
import { lines } from '../../games/index.ts';
import { writeBoard } from '../../games/lines/board.ts';
import { PUZZLES } from '../../games/lines/puzzles/collection.ts';
import { solving } from '../../games/lines/puzzles/solve.ts';
import { playBackwards, readClears } from '../../.config/generators/puzzle-boards.js';
import { bruteForce } from './puzzle-brute-force.js';

const { values: flags } = parseArgs({
  options: { boards: { type: 'string', default: '200' }, seed: { type: 'string', default: '0' } },
});
const random = Random.from('puzzles bench', flags.seed);
/** About a second's worth. */
const BASELINE_TRIES = 200_000;

/** `line`, and 20 balls in the words of puzzle-syllabus.js. */
const ORDINARY = [
  [4, '4 4 4 4 4'],
  [5, '5 5 5 5'],
  [5, '7 7 6'],
  [5, '5x5 5 6'],
  [4, '4x4 4+5 4'],
  [4, '4x4+5 4x5'],
  [3, '3x3 3+4 4 4'],
  [3, '3x3+3x3 3x4+4'],
];
const ONE_COLOR = [[4, '4+4+4+4+4']];

/** Processor time, which other programs on the machine do not add to. */
function milliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Boards of 7 x 7 made by playing five moves backwards. The solver is not told that limit. */
function boards(kinds, count) {
  const made = [];
  while (made.length < count) {
    const [line, words] = kinds[made.length % kinds.length];
    const clears = readClears(words.split(' '), [1, 2, 3, 4, 5]);
    const game = playBackwards({ side: 7, line, clears, moves: 5 }, random);
    if (game) made.push({ board: writeBoard(game.board), line, spawn: 0 });
  }
  return made;
}

/** A puzzle as a player might leave it: after a few random moves, if they did not win it. */
function strayedFrom(options, moves) {
  const match = lines.start(options);
  const side = match.view().rules.columns;
  const anyCell = () => ({ x: random.below(side), y: random.below(side) });
  while (!match.outcome && match.view().moves < moves)
    match.play({ from: anyCell(), to: anyCell() });
  return match.outcome ? [] : [{ ...options, board: match.view().board }];
}

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  return `median ${at(0.5)}, 99% ${at(0.99)}, slowest ${at(1)} ms`;
}

function report(title, puzzles, statusOf) {
  const counts = {};
  const times = puzzles.map((options) => {
    const start = milliseconds();
    const status = statusOf(options);
    counts[status] = (counts[status] ?? 0) + 1;
    return milliseconds() - start;
  });
  console.log(`${title}: ${JSON.stringify(counts)}; ${spread(times)}`);
}

const slices = [];
function solver(options) {
  const job = solving(options);
  for (;;) {
    const start = milliseconds();
    const { done, value } = job.next();
    if (done) return value.status;
    slices.push(milliseconds() - start);
  }
}

const baseline = (options) => (bruteForce(options, BASELINE_TRIES) ? 'solved' : 'unknown');

const ordinary = boards(ORDINARY, Number(flags.boards));
const collection = PUZZLES.map(({ board, line }) => ({ board, line, spawn: 0 }));
const strayed = collection.flatMap((options) => strayedFrom(options, 3));
const huge = lines.start({ columns: 20, rows: 20, colors: 2, opening: 200 }).view().board;

report('7 x 7, 20 balls of 2 to 5 colours, up to 5 moves', ordinary, solver);
report(`  breadth-first, ${BASELINE_TRIES} tries`, ordinary.slice(0, ORDINARY.length), baseline);
report('The same with all of one colour', boards(ONE_COLOR, 10), solver);
report('The collection', collection, solver);
report('  breadth-first, the first 20', collection.slice(0, 20), baseline);
report('The collection after 3 random moves', strayed, solver);
report('20 x 20, 200 balls', [{ board: huge, spawn: 0 }], solver);
console.log(`${slices.length} slices between pauses: ${spread(slices)}`);
