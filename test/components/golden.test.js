// Here and not under test/games, so that it runs in Firefox too. Node has its own copy of the check.
import { expect } from 'chai';
import '../../components/index.ts';
import { parseRecord } from '../../games/core/record.ts';
import { lines, replay, seaBattle, tanks } from '../../games/index.ts';
import { bots as linesBots } from '../../games/lines/bots/index.ts';
import { bots as seaBattleBots } from '../../games/sea-battle/bots/index.ts';
import { bots as tanksBots } from '../../games/tanks/bots/index.ts';
import { mount, until } from '../support/element.js';
import { endingOf } from '../support/golden.js';

const GOLDEN = await (await fetch('/test/fixtures/records.json')).json();
const GAMES = {
  'sea-battle': [seaBattle, seaBattleBots],
  'lines-board': [lines, linesBots],
  'tank-arena': [tanks, tanksBots],
};

describe('a golden record', () => {
  for (const { name, record, madeBy, ending } of GOLDEN) {
    const { game: tag, options, seed } = parseRecord(record);
    const [game, { revision }] = GAMES[tag];

    it(`replays, and opens in its element: ${name}`, async () => {
      expect(endingOf(replay(record), ending)).to.eql(ending);
      const element = await mount(`<${tag} replay="${record}" toolbar="off"></${tag}>`);
      expect(await until(() => element.outcome)).to.eql(ending.outcome);
    });

    if (madeBy.revision !== revision) continue;
    it(`is played alike by the same bots in this browser: ${name}`, () => {
      const match = game.start({ ...options, seed });
      const players = madeBy.levels.map((level) => game.bot(level, seed));
      while (!match.outcome) match.play(players[match.turn](match.view()));
      expect(parseRecord(match.record).runs).to.eql(parseRecord(record).runs);
    });
  }
});
