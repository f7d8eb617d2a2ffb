import { expect } from 'chai';
import { DailyLog } from '../../components/features/daily/daily-log.ts';
import { definition as linesBoard } from '../../components/lines-board/definition.ts';
import { definition as battle } from '../../components/sea-battle/definition.ts';
import { lines, seaBattle } from '../../games/index.ts';
import { newBrowser, open, play, playOut, setDate, told } from '../support/headless.js';

const DAILY = { mode: 'daily' };
const move = (game) => play(game, lines.bot('normal')(game.session.view(0)));

function playOn(date) {
  setDate(date);
  return playOut(open(battle, DAILY), seaBattle.bot('normal'));
}

beforeEach(() => {
  newBrowser();
  setDate('2030-03-10');
});

describe('the daily challenge', () => {
  it('has its fleet from the normal bot, whatever level the page has', () => {
    const { notes } = open(battle, { ...DAILY, level: 'expert' }).session;
    expect(notes.opponents[0].level).to.equal('normal');
  });

  it('is not the game of seed="daily", which has hints', () => {
    const games = [open(linesBoard, DAILY), open(linesBoard, { seed: 'daily' })];
    expect(games.map(({ session }) => session.seed)).to.eql([
      'daily challenge 2030-03-10',
      '2030-03-10',
    ]);
    expect(games.map(({ helpAllowed }) => helpAllowed)).to.eql([false, true]);
  });

  it('resumes its attempt on any page of the site, with no help', () => {
    const { record } = move(open(linesBoard, DAILY)).session;
    const game = open(linesBoard, DAILY, { place: 'another' });
    expect([game.session.record, game.helpAllowed]).to.eql([record, false]);
  });

  it('keeps the first attempt’s result, and takes later ones for practice', () => {
    const game = playOn('2030-03-10');
    const first = new DailyLog(game.store).on('2030-03-10');
    expect(first.result.score).to.equal(game.session.outcome.score);
    game.newGame();
    expect([game.localGame.counts, game.helpAllowed]).to.eql([false, true]);
    playOut(game, seaBattle.bot('expert'));
    expect(new DailyLog(game.store).all).to.eql([first]);
  });

  it('is used up by giving up, but not before a move', () => {
    const game = open(battle, DAILY);
    game.newGame();
    expect(game.localGame.counts).to.equal(true);
    play(game, { x: 0, y: 0 }).newGame();
    expect(game.localGame.counts).to.equal(false);
  });

  it('keeps a streak until a day is missed', () => {
    const streaks = ['10', '11', '13'].map(
      (day) => new DailyLog(playOn(`2030-03-${day}`).store).streak,
    );
    expect(streaks.map(({ current }) => current)).to.eql([1, 2, 1]);
    expect(streaks[2].longest).to.equal(2);
  });
});

for (const page of [DAILY, { seed: 'daily' }]) {
  describe(`the game of ${JSON.stringify(page)}, on the next day,`, () => {
    it('can be finished, and leads on to the new day’s', () => {
      const { record } = move(open(linesBoard, page)).session;
      setDate('2030-03-11');
      const game = open(linesBoard, page);
      expect(game.session.record).to.equal(record);
      game.newGame();
      expect(told(game, 'game-start', 'seed').at(-1)).to.match(/2030-03-11$/);
    });

    it('gives way if it was never begun', () => {
      open(linesBoard, page);
      setDate('2030-03-11');
      expect(open(linesBoard, page).session.seed).to.match(/2030-03-11$/);
    });
  });
}
