import { expect } from 'chai';
import { loadProgress, progressFile } from '../../components/features/statistics/backup.ts';
import { Results } from '../../components/features/statistics/results.ts';
import { compareScores } from '../../components/model/score.ts';
import { definition as tankArena } from '../../components/tank-arena/definition.ts';
import { definition as race } from '../support/race-game/definition.ts';
import { newBrowser, open, play } from '../support/headless.js';

const TWO = { players: 2, finish: 4 };
const finish = (page, ...steps) => play(open(race, page), ...steps.map((add) => ({ add })));
const resultsOf = ({ store, session }) =>
  new Results(store, race)
    .list(session)
    .map(({ score, ranked }) => (ranked ? score : `(${score})`));

/** Two results on one seed, of which the second is a repeat. */
function playTwice() {
  finish({ ...TWO, seed: 1 }, 1, 1, 2);
  return finish({ ...TWO, seed: 1 }, 2, 2);
}

/** Puts the repeat where release 1.1 kept it. */
function storeAsEarlier() {
  for (const [key, text] of Object.entries(localStorage)) {
    const isRepeat = text.includes('"ranked":false');
    localStorage.removeItem(key);
    localStorage.setItem(
      isRepeat ? key.replace(':results:', ':unranked:') : key,
      text.replace(/,"ranked":\w+/, ''),
    );
  }
}

beforeEach(newBrowser);

describe('results', () => {
  it('come best first, and only one that beats the rest is a new best', () => {
    const games = [finish(TWO, 1, 1, 2), finish(TWO, 2, 2), finish(TWO, 1, 1, 1, 1)];
    expect(games.map(({ localGame }) => localGame.isNewBest)).to.eql([true, true, false]);
    expect(resultsOf(games[0])).to.eql([2, 3, 4]);
  });

  it('are kept apart for other rules', () => {
    finish(TWO, 2, 2);
    expect(resultsOf(finish({ ...TWO, finish: 5 }, 1, 1, 3))).to.eql([3]);
  });

  it('of a seed that was played before set no best', () => {
    const game = playTwice();
    expect([resultsOf(game), game.localGame.isNewBest]).to.eql([[3, '(2)'], false]);
  });

  it('of equal tank scores rank by time, and a win before a loss', () => {
    const results = [
      { score: 2000, seconds: 20, won: false },
      { score: 2000, seconds: 90, won: true },
      { score: 2000, seconds: 60, won: true },
      { score: 2100, seconds: 99, won: true },
    ];
    expect(results.toSorted((a, b) => compareScores(tankArena, a, b))).to.eql(results.toReversed());
  });
});

describe('the list that release 1.1 had for results that do not rank', () => {
  const isEarlier = (key) => key.includes(':unranked:');

  it('joins the others, once, also when its progress file is loaded again', () => {
    const game = playTwice();
    storeAsEarlier();
    const file = progressFile(game.store);
    expect(resultsOf(game)).to.eql([3, '(2)']);
    expect(Object.keys(localStorage).filter(isEarlier)).to.eql([]);
    expect([loadProgress(game.store, file), resultsOf(game)]).to.eql(['loaded', [3, '(2)']]);
  });

  it('stays while there is no room to move it', () => {
    const game = playTwice();
    storeAsEarlier();
    Object.getPrototypeOf(localStorage).setItem = () => expect.fail('full');
    expect([resultsOf(game), resultsOf(game)]).to.eql([
      [3, '(2)'],
      [3, '(2)'],
    ]);
    expect(Object.keys(localStorage).filter(isEarlier)).to.have.length(1);
  });
});

describe('a progress file', () => {
  it('that has no room changes nothing', () => {
    const file = progressFile(playTwice().store);
    newBrowser();
    const { store } = finish(TWO, 2, 2);
    const before = { ...localStorage };
    const { setItem } = localStorage;
    let room = 1;
    Object.getPrototypeOf(localStorage).setItem = (...item) =>
      room-- > 0 ? setItem(...item) : expect.fail('full');
    expect([loadProgress(store, file), { ...localStorage }]).to.eql(['noRoom', before]);
  });
});
