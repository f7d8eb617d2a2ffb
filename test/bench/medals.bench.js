// On how many days each bot reaches each medal of the daily challenges.
//
//   npm run bench -- medals [--days 365]
import { parseArgs } from 'node:util';
import { finish } from '../../games/core/job.ts';
import { LEVELS } from '../../games/core/rules.ts';
import { givenTo } from '../../components/element/feature.ts';
import { medalFor, MEDALS } from '../../components/features/daily/medals.ts';
import { GAMES } from '../../components/games.ts';
import { setupOf } from '../../components/model/modes.ts';
import { playOut } from '../../components/model/play-out.ts';
import { DAY_MS, modeNamed, startGame, utcDate } from '../../components/model/setup.ts';

const { days } = parseArgs({ options: { days: { type: 'string', default: '365' } } }).values;
// The marks were chosen on the days of 2027.
const dates = Array.from({ length: days }, (_, day) => utcDate(Date.UTC(2028) + day * DAY_MS));
const print = (label, ...cells) =>
  console.log(label.padEnd(24) + cells.map((cell) => cell.padStart(10)).join(''));

print(`% of ${days} days`, ...MEDALS);
for (const [tag, definition] of GAMES) {
  const mode = modeNamed(definition, 'daily');
  const { medals } = givenTo(definition, 'daily');
  for (const level of LEVELS) {
    const ranks = dates.map((date) => {
      const { options, seed } = mode.on(date);
      const game = startGame(definition, { ...setupOf(mode), mode: undefined, options }, seed);
      const { state, outcome, rules } = finish(playOut(definition, game, level));
      const result = { score: rules.score(state, 0) };
      return MEDALS.indexOf(medalFor(medals, { ...result, won: outcome.winners.includes(0) }));
    });
    const share = (_, rank) =>
      ((100 * ranks.filter((own) => own >= rank).length) / days).toFixed(0);
    print(`${tag}, ${level}`, ...MEDALS.map(share));
  }
}
