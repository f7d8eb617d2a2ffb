// Here and not under test/games, so that it runs in Chromium and Firefox.
// Node and WebKit have their own copies of the check, under test/e2e.
import { expect } from 'chai';
import '../../components/index.ts';
import { LEVELS } from '../../games/core/rules.ts';
import { replay } from '../../games/index.ts';
import { mount, until } from '../support/element.js';
import { currentLevels, GAMES, isByCurrentBots, playAgain, tagOf } from '../support/golden-bots.js';
import { endingOf } from '../support/golden.js';
import { RECORD_FILES } from '../support/releases.js';

const recordsIn = async (name) => (await fetch(`/test/fixtures/${name}`)).json();
const GOLDEN = (await Promise.all(RECORD_FILES.map(recordsIn))).flat();

describe('a golden record', () => {
  for (const golden of GOLDEN) {
    const { name, record, ending } = golden;
    const tag = tagOf(golden);

    it(`replays, and opens in its element: ${name}`, async () => {
      expect(endingOf(replay(record), ending)).to.eql(ending);
      const element = await mount(`<${tag} replay="${record}" toolbar="off"></${tag}>`);
      expect(await until(() => element.outcome)).to.eql(ending.outcome);
    });
  }
});

describe('the bots', () => {
  const current = GOLDEN.filter(isByCurrentBots);

  for (const tag of Object.keys(GAMES)) {
    it(`have a golden record of each level's current revision: ${tag}`, () => {
      const covered = current.filter((golden) => tagOf(golden) === tag).flatMap(currentLevels);
      const missing = LEVELS.filter((level) => !covered.includes(level));
      expect(missing, 'levels to add a record for in test/fixtures/records.json').to.eql([]);
    });
  }

  for (const golden of current) {
    it(`play their golden record alike in this browser: ${golden.name}`, () => {
      const { played, recorded } = playAgain(golden);
      expect(played).to.eql(recorded);
    });
  }
});
