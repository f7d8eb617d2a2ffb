import { expect } from 'chai';
import { definition as linesBoard } from '../../components/lines-board/definition.ts';
import { setupOf } from '../../components/model/modes.ts';
import { definition as tankArena } from '../../components/tank-arena/definition.ts';
import { lines, tanks } from '../../games/index.ts';
import { definition as race } from '../support/race-game/definition.ts';
import { newBrowser, open, play, playOut } from '../support/headless.js';

const OWN = { options: { finish: 20 }, players: 2, level: 'normal' };
const LONG = setupOf(race.modes[0]);
const total = (game) => game.session.view(0).total;

beforeEach(newBrowser);

describe('a setup', () => {
  it('that the player chooses lasts through a reload', () => {
    open(race).newGame(OWN);
    const game = open(race);
    expect([game.session.options.finish, game.isPageGame]).to.eql([20, false]);
  });

  it('that the page has set keeps its game while the player tries another', () => {
    const page = { finish: 9, players: 2 };
    const first = play(open(race, page), { add: 3 });
    first.newGame(OWN);
    const game = open(race, page);
    game.switchTo(game.page.setup);
    expect(total(game)).to.equal(3);
  });

  it('has a game of its own, which a new one under another leaves alone', () => {
    const game = open(race);
    game.switchTo(OWN);
    play(game, { add: 2 }).newGame(LONG);
    game.switchTo(OWN);
    expect(total(game)).to.equal(2);
  });

  for (const name of ['duel', 'campaign']) {
    it(`of a ${name} for two keeps both players after its end`, () => {
      const mode = tankArena.modes.find((one) => one.name === name);
      const game = open(tankArena, { mode: 'menu' });
      game.switchTo(setupOf(mode, 2));
      playOut(game, tanks.bot('expert', 1));
      for (const link of [{ mode: name }, undefined, { mode: name }]) {
        const { setup, session } = open(tankArena, { mode: 'menu' }, { link });
        expect([setup.mode, session.people]).to.eql([name, [0, 1]]);
      }
    });
  }

  it('of a mode is left once its game has ended', () => {
    const game = open(race);
    game.switchTo(LONG);
    expect(open(race).setup.mode).to.equal('long');
    playOut(game, () => ({ add: 3 }));
    expect(open(race).isPageGame).to.equal(true);
  });

  it('stays through a change of the page that is no change of game', () => {
    const game = play(open(race, { players: 2 }), { add: 2 });
    game.set({ theme: 'dark', toolbar: false });
    expect(total(game)).to.equal(2);
    game.set({ finish: 7 });
    expect(total(game)).to.equal(0);
  });

  it('of a collection is its first entry that is yet to win', () => {
    const solution = ({ rules, board }) => lines.solve({ ...rules, board }).moves[0];
    const first = open(linesBoard, { mode: 'puzzles' });
    expect(playOut(first, solution).setup.entry).to.equal(0);
    expect(open(linesBoard, { mode: 'puzzles' }).setup.entry).to.equal(1);
  });
});

describe('mode', () => {
  it('names both itself and a rule or seed that is beside it', () => {
    for (const other of ['seed', 'colors']) {
      const [{ message }] = open(linesBoard, { mode: 'daily', [other]: '4' }).page.errors;
      expect(message).to.contain('mode="daily"').and.contain(other);
    }
  });

  it('comes from a link, but not where the page has set a game, a goal or no hints', () => {
    const modeUnder = (attributes) =>
      open(linesBoard, attributes, { link: { mode: 'classic' } }).page.mode;
    const pages = [
      {},
      { seed: 1 },
      { hints: 'off' },
      { seed: 1, goal: 5 },
      { goal: 5, theme: 'bad' },
    ];
    expect(pages.map(modeUnder)).to.eql(['classic', undefined, undefined, undefined, undefined]);
  });
});
