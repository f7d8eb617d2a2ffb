import { expect } from 'chai';
import { DailyLog } from '../../components/element/progress/daily-log.ts';
import { medalAhead, medalFor } from '../../components/features/daily/medals.ts';
import { streakOf } from '../../components/features/daily/streak.ts';
import { continueGame } from '../../components/features/history/ways-on.ts';
import { definition as linesBoard } from '../../components/lines-board/definition.ts';
import { definition as battle } from '../../components/sea-battle/definition.ts';
import { lines, seaBattle } from '../../games/index.ts';
import { listed, newBrowser, open, play, playOut, setDate, told } from '../support/headless.js';

const DAILY = { mode: 'daily' };
const move = (game) => play(game, lines.bot('normal')(game.session.view(0)));

const streak = ({ store }) => streakOf(new DailyLog(store).all);
const hookOf = (game, name) => game.hooks.flatMap((feature) => feature[name]?.() ?? []);

/** As release 1.1 stored a finished day. */
function storeUtcDay(date) {
  const data = { date, id: date, result: { score: 50, won: true, squares: '' } };
  localStorage.setItem(
    `recess-games:sea-battle:daily:${date}`,
    JSON.stringify({ version: 1, data }),
  );
}

function playOn(date, time) {
  setDate(date, time);
  return playOut(open(battle, DAILY), seaBattle.bot('normal'));
}

beforeEach(async () => {
  await newBrowser();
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

  it('goes on as practice once it is given up', async () => {
    const game = play(open(battle, DAILY), { x: 0, y: 0 });
    expect(hookOf(game, 'cost')).to.eql(['discardDaily']);
    const { record } = game.session;
    game.newGame();
    await continueGame(game.context, game.recorder, (await listed(game))[0]);
    expect([game.session.record, game.localGame.counts, hookOf(game, 'cost')]).to.eql([
      record,
      false,
      [],
    ]);
    expect(streak(playOut(game, seaBattle.bot('normal'))).current).to.equal(0);
  });

  it('shares the result of the first attempt, and never a link to a game of the day', () => {
    const actions = (game) =>
      game.hooks.reduce((all, feature) => feature.afterGame?.(all) ?? all, []).map(({ id }) => id);
    const game = playOn('2030-03-10');
    expect(actions(game)).to.eql(['watch', 'shareResult']);
    // Beside practice, the line above the game has it.
    expect(actions(playOn('2030-03-10'))).to.eql(['watch']);
  });

  it('keeps a streak until a day is missed', () => {
    const streaks = ['10', '11', '13'].map((day) => streak(playOn(`2030-03-${day}`)));
    expect(streaks.map(({ current }) => current)).to.eql([1, 2, 1]);
    expect(streaks[2].longest).to.equal(2);
  });
});

describe('the day', () => {
  it('is the player’s own, and a date’s game is the same everywhere', () => {
    process.env.TZ = 'America/Los_Angeles';
    playOn('2030-03-11', '15:00');
    const game = playOn('2030-03-12', '17:00');
    expect([game.session.seed, streak(game).current]).to.eql(['daily challenge 2030-03-12', 2]);
    expect(open(linesBoard, { seed: 'daily' }).session.seed).to.equal('2030-03-13');
  });

  for (const [zone, time, stored, expected] of [
    // Each morning there was the day before in UTC, and each evening here the day after.
    ['Asia/Tokyo', '08:00', ['08', '09'], [2, 3]],
    ['America/Los_Angeles', '20:00', ['10', '11'], [2, 2]],
    ['America/Los_Angeles', '10:00', ['09', '10'], [2, 3]],
    // A day that was really missed.
    ['UTC', '08:00', ['08', '09'], [0, 1]],
  ]) {
    it(`carries a streak of release 1.1 over to ${time} in ${zone}`, () => {
      process.env.TZ = zone;
      for (const day of stored) storeUtcDay(`2030-03-${day}`);
      setDate('2030-03-11', time);
      const before = streak(open(battle, DAILY)).current;
      const after = streak(playOn('2030-03-11', time)).current;
      expect([before, after]).to.eql(expected);
      expect(streak(playOn('2030-03-12', time)).current).to.equal(after + 1);
      setDate('2031-01-01');
      expect(streak(open(battle, DAILY)).longest).to.equal(Math.max(2, after + 1));
    });
  }

  it('of a wrong clock stops no later streak, finished or given up', () => {
    playOn('2031-01-01');
    setDate('2030-03-11');
    play(open(battle, DAILY), { x: 0, y: 0 }).newGame();
    const streaks = ['10', '11', '12'].map((day) => streak(playOn(`2030-03-${day}`)).current);
    expect(streaks).to.eql([1, 2, 3]);
  });
});

describe('the daily challenge, on the next day,', () => {
  it('is the new day’s, after practice as after an attempt', () => {
    for (const games of [1, 2]) {
      setDate(`2030-0${games}-10`);
      const game = move(open(linesBoard, DAILY));
      if (games > 1) game.newGame();
      move(game);
      setDate(`2030-0${games}-11`);
      expect(open(linesBoard, DAILY).session.seed).to.equal(`daily challenge 2030-0${games}-11`);
    }
  });

  it('offers yesterday’s attempt, which still counts and leaves today’s alone', () => {
    const { record } = play(open(battle, DAILY), { x: 0, y: 0 }).session;
    setDate('2030-03-11');
    const game = open(battle, DAILY);
    const [notice] = hookOf(game, 'notices');
    const today = play(game, { x: 1, y: 1 }).session.record;
    notice.action.run();
    expect([game.session.record, hookOf(game, 'cost')]).to.eql([record, []]);
    playOut(game, seaBattle.bot('normal')).newGame();
    expect([game.session.record, game.localGame.counts, streak(game).current]).to.eql([
      today,
      true,
      1,
    ]);
  });

  it('resumes an attempt that release 1.1 has left in its one slot', () => {
    const { record } = move(open(linesBoard, DAILY)).session;
    const key = 'recess-games:lines-board:game:daily';
    localStorage.setItem(key, localStorage.getItem(`${key}:2030-03-10`));
    localStorage.removeItem(`${key}:2030-03-10`);
    const game = open(linesBoard, DAILY);
    expect([game.session.record, game.localGame.counts]).to.eql([record, true]);
  });
});

it('the game of seed="daily" can be finished on the next day, and leads on to that day’s', () => {
  const { record } = move(open(linesBoard, { seed: 'daily' })).session;
  setDate('2030-03-11');
  const game = open(linesBoard, { seed: 'daily' });
  expect(game.session.record).to.equal(record);
  game.newGame();
  expect(told(game, 'game-start', 'seed').at(-1)).to.equal('2030-03-11');
});

for (const page of [DAILY, { seed: 'daily' }]) {
  it(`an untouched game of ${JSON.stringify(page)} gives way overnight, also in an open tab`, () => {
    const tab = open(linesBoard, page);
    setDate('2030-03-11');
    tab.catchUp();
    for (const game of [tab, open(linesBoard, page)])
      expect(game.session.seed).to.match(/2030-03-11$/);
  });
}

describe('a medal', () => {
  const [points, shots] = [{ marks: [130, 156, 226] }, { marks: [68, 59, 56] }];

  it('is won at its mark, and where the marks are limits only by a win', () => {
    const won = (medals, scores) =>
      scores.map((score) => medalFor(medals, { score, won: medals === shots }));
    expect(won(points, [129, 130, 156, 225, 226])).to.eql([
      undefined,
      'bronze',
      'silver',
      'silver',
      'gold',
    ]);
    expect(won(shots, [69, 68, 59, 57, 56])).to.eql([
      undefined,
      'bronze',
      'silver',
      'silver',
      'gold',
    ]);
    expect(medalFor(shots, { score: 9, won: false })).to.equal(undefined);
  });

  it('is ahead for as long as it can still be won', () => {
    const ahead = (medals, scores) => scores.map((score) => medalAhead(medals, { score }));
    expect(ahead(points, [0, 130, 226])).to.eql(['bronze', 'silver', undefined]);
    expect(ahead(shots, [55, 56, 67, 68])).to.eql(['gold', 'silver', 'bronze', undefined]);
  });
});
