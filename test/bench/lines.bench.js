// The strength and speed of the Lines bots, and the speed of the rules.
//
//   npm run bench -- lines [--games 6] [--moves 10000] [--seed 0] [--only classic|rules|replay]
//
// `--games` and `--moves` are for the expert, which seldom loses: a game without a limit
// (`--moves 0`) can take many minutes. The other levels play 200 games with no limit.
import { parseArgs } from 'node:util';
import { defineGame, openRecord } from '../../games/core/match.ts';
import { LEVELS } from '../../games/core/rules.ts';
import { bots } from '../../games/lines/bots/index.ts';
import { rules } from '../../games/lines/rules.ts';
import { meanAndError } from './statistics.js';

const { values: flags } = parseArgs({
  options: {
    games: { type: 'string', default: '6' },
    moves: { type: 'string', default: '10000' },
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

/** Plays a game to its end, adds its moves to `clock`, and answers the match. */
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
  return match;
}

const newClock = () => ({ moves: 0, total: 0, slowest: 0, late: 0 });
const timesOf = ({ moves, total, slowest, late }) =>
  `${(total / moves).toFixed(2)} ms a move, slowest ${slowest.toFixed(1)}, ${late} of ${moves} over 16 at first try`;

function classic() {
  console.log('classic: balls cleared in a game, mean ± standard error');
  for (const level of LEVELS) {
    const [games, moves] = level === 'expert' ? [flags.games, flags.moves].map(Number) : [200, 0];
    const clock = newClock();
    const cleared = [];
    let losses = 0;
    for (let seed = Number(flags.seed); cleared.length < games; seed++) {
      const match = play(level, { preset: 'classic', seed, moves }, clock);
      cleared.push(match.view().cleared);
      losses += match.outcome.reason === 'board-full';
      const isLast = cleared.length === games;
      if (!isLast && (level !== 'expert' || cleared.length % 2 > 0)) continue;
      const total = cleared.reduce((sum, balls) => sum + balls);
      const limit = moves ? ` of at most ${moves} moves, ${losses} lost in ${total} balls` : '';
      console.log(
        `  ${level}: ${meanAndError(cleared, 0)} in ${cleared.length} games${limit}; ${timesOf(clock)}`,
      );
    }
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
  { columns: 20, rows: 20, colors: 2, line: 10, opening: 150 },
  { columns: 20, rows: 20, colors: 3, line: 4, opening: 200, spawn: 0 },
];

function otherRules() {
  console.log('Other rules, 4 games of at most 300 moves: balls cleared (easy, normal, expert)');
  for (const options of RULE_SETS) {
    const clocks = LEVELS.map(newClock);
    const means = LEVELS.map((level, index) => {
      const matches = Array.from({ length: 4 }, (_, seed) =>
        play(level, { ...options, moves: 300, seed }, clocks[index]),
      );
      return meanAndError(
        matches.map((match) => match.view().cleared),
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
