// The strength and speed of the Lines bots, and the speed of the rules.
//
//   npm run bench -- lines [--games 3] [--seed 0] [--only classic|rules|replay]
//
// `--games` is for the expert, whose one game takes a minute or so. The others play 200.
import { parseArgs } from 'node:util';
import { defineGame, openRecord } from '../../games/core/match.ts';
import { LEVELS } from '../../games/core/rules.ts';
import { bots } from '../../games/lines/bots/index.ts';
import { rules } from '../../games/lines/rules.ts';
import { meanAndError } from './statistics.js';

const { values: flags } = parseArgs({
  options: {
    games: { type: 'string', default: '3' },
    seed: { type: 'string', default: '0' },
    only: { type: 'string' },
  },
});
const lines = defineGame(rules, bots);

/** Processor time, which other programs on the machine do not add to. */
function milliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timed(work) {
  const start = milliseconds();
  const result = work();
  return { result, time: milliseconds() - start };
}

/** Plays a game to its end, adds its moves to `clock`, and answers the last view. */
function play(level, options, clock) {
  const match = lines.start(options);
  const bot = lines.bot(level, options.seed);
  while (!match.outcome) {
    const view = match.view();
    const { result, time } = timed(() => bot(view));
    clock.moves++;
    clock.total += time;
    clock.late += time > 16;
    // The compiler's and the collector's threads count too. A repeat shows the move's own cost.
    if (time > clock.slowest) {
      clock.slowest = Math.max(
        clock.slowest,
        Math.min(time, ...[1, 2].map(() => timed(() => bot(view)).time)),
      );
    }
    if (!match.play(result).ok) throw new Error(`${level} made an illegal move: ${match.record}`);
  }
  return match.view();
}

const newClock = () => ({ moves: 0, total: 0, slowest: 0, late: 0 });
const timesOf = ({ moves, total, slowest, late }) =>
  `${(total / moves).toFixed(2)} ms a move, slowest ${slowest.toFixed(1)}, ${late} of ${moves} over 16 at first try`;

function classic() {
  console.log('classic, no limit on moves: balls cleared in a game, mean ± standard error');
  for (const level of LEVELS) {
    const games = level === 'expert' ? Number(flags.games) : 200;
    const clock = newClock();
    const cleared = Array.from({ length: games }, (_, game) => {
      const seed = Number(flags.seed) + game;
      const view = play(level, { preset: 'classic', seed }, clock);
      if (level === 'expert')
        console.log(`    seed ${seed}: ${view.cleared} balls, ${timesOf(clock)}`);
      return view.cleared;
    });
    console.log(`  ${level}: ${meanAndError(cleared, 0)} in ${games} games, ${timesOf(clock)}`);
  }
}

const RULE_SETS = [
  { preset: 'standard' },
  { preset: 'easy' },
  { preset: 'classic', preview: 'colors' },
  { preset: 'classic', preview: 'off' },
  { preset: 'classic', colors: 9 },
  { columns: 5, rows: 5, line: 3 },
  { columns: 7, rows: 7, line: 4, colors: 7 },
  { line: 6 },
  { columns: 12, rows: 12, line: 8, colors: 3 },
  { columns: 20, rows: 20, colors: 9, spawn: 9 },
  { columns: 20, rows: 20, colors: 2, opening: 200 },
  { columns: 20, rows: 20, colors: 2, line: 20 },
  { columns: 20, rows: 20, colors: 3, line: 4, opening: 200, spawn: 0 },
];

function otherRules() {
  console.log('Other rules, 6 games of at most 300 moves: balls cleared (easy, normal, expert)');
  for (const options of RULE_SETS) {
    const clocks = LEVELS.map(newClock);
    const means = LEVELS.map((level, index) => {
      const views = Array.from({ length: 6 }, (_, seed) =>
        play(level, { ...options, moves: 300, seed }, clocks[index]),
      );
      return meanAndError(
        views.map(({ cleared }) => cleared),
        0,
      );
    });
    console.log(
      `  ${JSON.stringify(options)}\n    ${means.join(', ')}; expert ${timesOf(clocks[2])}`,
    );
  }
}

function replay() {
  const match = lines.start({ preset: 'easy', moves: 100_000 });
  const bot = lines.bot('normal');
  while (!match.outcome) match.play(bot(match.view()));
  const { record } = match;
  const { time } = timed(() => {
    const timeline = openRecord([rules], record);
    timeline.seek(timeline.length);
  });
  console.log(`A record of ${match.view().moves} moves replays in ${time.toFixed(0)} ms`);
}

for (const [name, part] of Object.entries({ replay, rules: otherRules, classic })) {
  if ((flags.only ?? name) === name) part();
}
