import { expect } from 'chai';
import { written } from '../support/archive.js';
import { definition as race } from '../support/race-game/definition.ts';
import { newBrowser, open, play, playOut, told } from '../support/headless.js';

const TWO = { players: 2, finish: 4 };
const total = (game) => game.session.view(0).total;

beforeEach(newBrowser);

describe('a saved game', () => {
  it('resumes, and says so in game-start', () => {
    const first = play(open(race, TWO), { add: 2 });
    const game = open(race, TWO);
    expect(game.session.record).to.equal(first.session.record);
    expect(told(game, 'game-start', 'resumed')).to.eql([true]);
  });

  it('keeps its seed before the first move', () => {
    const { record } = open(race).session;
    const game = open(race);
    expect([game.session.record, told(game, 'game-start', 'resumed')]).to.eql([record, [false]]);
  });

  it('belongs to one place, one set of options and one seed', () => {
    play(open(race, TWO), { add: 2 });
    for (const other of [{ seed: 7 }, { exact: '' }, { hints: 'off' }])
      expect(total(open(race, { ...TWO, ...other })), JSON.stringify(other)).to.equal(0);
    expect(total(open(race, TWO, { place: 'another' }))).to.equal(0);
    expect(total(open(race, TWO))).to.equal(2);
  });

  it('is not resumed once it has ended', () => {
    playOut(open(race, TWO), () => ({ add: 2 }));
    expect(open(race, TWO).session.outcome).to.equal(null);
  });

  it('is taken up by a tab that is behind, which never writes over it', () => {
    const [ahead, behind] = [open(race, { players: 2 }), open(race, { players: 2 })];
    play(ahead, { add: 3 }, { add: 3 });
    behind.session.submit({ add: 1 });
    expect([total(behind), total(open(race, { players: 2 }))]).to.eql([6, 6]);
  });

  it('is told from the next on its seed, by a tab that has missed all of it', () => {
    const page = { ...TWO, seed: 1 };
    const [behind, ahead] = [open(race, page), open(race, page)];
    const { id } = playOut(ahead, () => ({ add: 2 })).localGame;
    ahead.newGame();
    expect(play(behind, { add: 1 }).localGame.id)
      .to.equal(ahead.localGame.id)
      .and.not.equal(id);
  });

  it('is not written by a demo', () => {
    const { session } = open(race, { demo: '' });
    while (session.due) session.advance();
    expect([!!session.outcome, Object.keys(localStorage)]).to.eql([true, []]);
  });

  const spoilers = {
    'cut off': (text) => text.slice(0, -9),
    'from a newer version': (text) => text.replace('"version":1', '"version":2'),
    'holding a damaged record': (text) => text.replace('RG1.', 'RG1.x'),
    'holding a bad plan': (text) => text.replace('"players":2', '"players":"many"'),
  };
  for (const [fault, spoil] of Object.entries(spoilers)) {
    it(`${fault} is left in place, and the next game is saved beside it`, async () => {
      play(open(race, TWO), { add: 2 });
      await written();
      const [[key, text]] = Object.entries(localStorage);
      localStorage.setItem(key, spoil(text));
      const fresh = open(race, TWO);
      expect([total(fresh), fresh.store.metUnreadable]).to.eql([0, true]);
      play(fresh, { add: 1 });
      const game = open(race, TWO);
      expect([total(game), game.store.metUnreadable]).to.eql([1, false]);
      expect(localStorage.getItem(key)).to.equal(spoil(text));
    });
  }
});
