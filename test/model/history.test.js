import { expect } from 'chai';
import { pageGameAction } from '../../components/element/menu.ts';
import { DailyLog } from '../../components/element/progress/daily-log.ts';
import { StarLog } from '../../components/element/progress/star-log.ts';
import { streakOf } from '../../components/features/daily/streak.ts';
import {
  canContinue,
  continueGame,
  deleteGame,
  recordToWatch,
} from '../../components/features/history/ways-on.ts';
import { definition as linesBoard } from '../../components/lines-board/definition.ts';
import { setupOf } from '../../components/model/modes.ts';
import { DAY_MS, utcDate } from '../../components/model/setup.ts';
import { definition as battle } from '../../components/sea-battle/definition.ts';
import { definition as tankArena } from '../../components/tank-arena/definition.ts';
import { seaBattle } from '../../games/index.ts';
import { written } from '../support/archive.js';
import { earlierResults } from '../support/earlier-storage.js';
import {
  fillDatabase,
  fillLocalStorage,
  listed,
  newBrowser,
  open,
  play,
  playOut,
  setDate,
  tallies,
} from '../support/headless.js';
import { definition as race } from '../support/race-game/definition.ts';

const TWO = { players: 2 };
const goOn = (game, past) => continueGame(game.context, game.recorder, past);
const ourCharacters = () => Object.entries(localStorage).flat().join('').length;
const warningOf = (game) => game.history.ending({ remarks: [], actions: [] }).warning;

beforeEach(newBrowser);

describe('a game that a new one has replaced', () => {
  it('goes on with its setup, its clock and its help, and the new one is kept in turn', async () => {
    const game = open(linesBoard);
    game.switchTo(setupOf(linesBoard.modes[0]));
    const move = () =>
      play(game, linesBoard.bots.create('easy', 1)(game.session.view(0))).session.record;
    const first = move();
    game.update((own) => Object.assign(own, { seconds: 61, helped: true }));
    game.newGame(game.page.setup);
    game.newGame(setupOf(linesBoard.modes[0]));
    const second = move();
    await goOn(
      game,
      (await listed(game)).find(({ unfinished }) => unfinished.record === first),
    );
    expect(game.localGame).to.include({ seconds: 61, helped: true });
    const again = open(linesBoard);
    expect([again.session.record, again.setup.mode]).to.eql([first, 'classic']);
    expect((await listed(again)).map(({ unfinished }) => unfinished.record)).to.have.members([
      first,
      second,
    ]);
  });

  it('moves to the page on which it goes on, so that it never has two futures', async () => {
    const first = play(open(race, TWO), { add: 1 });
    const other = open(race, {}, { place: 'another' });
    await goOn(other, (await listed(other))[0]);
    first.catchUp();
    expect([other.session.position, first.session.position]).to.eql([1, 0]);
  });

  it('leaves a way back on a page that has a game of its own', async () => {
    const site = open(race);
    site.switchTo(setupOf(race.modes[0]));
    play(site, { add: 1 });
    const post = open(race, { finish: 9 }, { place: 'post' });
    await goOn(post, (await listed(post))[0]);
    expect(post.setup.mode).to.equal('long');
    pageGameAction(post.context).run();
    expect(post.isPageGame).to.equal(true);
  });

  it('cannot be watched, which would show the other fleet', async () => {
    const game = play(open(battle, { solo: '' }), { x: 0, y: 0 });
    game.newGame();
    expect(recordToWatch((await listed(game))[0])).to.equal(undefined);
  });

  it('outlasts a host that clears localStorage', async () => {
    const { record } = play(open(race, TWO), { add: 1 }).session;
    await written();
    for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
    expect((await listed(open(race)))[0].unfinished.record).to.equal(record);
  });
});

describe('a deleted game', () => {
  it('does not come back, though it was on in two tabs', async () => {
    const one = play(open(race, TWO), { add: 1 });
    const other = open(race, TWO);
    await deleteGame(one.recorder, (await listed(one))[0]);
    for (const tab of [one, other]) tab.save();
    const game = open(race, TWO);
    expect([game.session.position, await listed(game)]).to.eql([0, []]);
  });
});

describe('a graded attempt', () => {
  const TASK = { solo: '', size: 5, fleet: '2', seed: 1, goal: 25 };

  it('goes on only on its own page, which takes no other game', async () => {
    const free = play(open(battle, { solo: '', size: 5, fleet: '2', seed: 1 }), { x: 0, y: 0 });
    const task = play(open(battle, TASK), { x: 0, y: 0 });
    const games = (await listed(task)).sort((a, b) => a.isGraded - b.isGraded);
    const allowed = (page) => games.map((past) => canContinue(page.context, page.recorder, past));
    expect([allowed(free), allowed(task)]).to.eql([
      [true, false],
      [false, true],
    ]);
  });

  it('can only be watched once it is given up', async () => {
    const task = play(open(battle, TASK), { x: 0, y: 0 });
    const { record } = task.session;
    task.newGame();
    const [past] = await listed(task);
    expect([canContinue(task.context, task.recorder, past), recordToWatch(past)]).to.eql([
      false,
      record,
    ]);
  });

  it('is not among the games of the next pupil', async () => {
    const first = playOut(open(battle, TASK), seaBattle.bot('easy'));
    localStorage.setItem('recess-games:work:pupil', JSON.stringify({ version: 1, data: 'next' }));
    expect([(await listed(first)).length, await listed(open(battle, TASK))]).to.eql([1, []]);
  });
});

describe('the results of earlier releases', () => {
  const COUNT = 620;
  const store = () => Object.assign(localStorage, earlierResults('sea-battle', 'rules', COUNT));
  const left = () => Object.keys(localStorage).filter((key) => key.includes(':rules:')).length;
  const figures = async (game) => {
    const [{ games, wins, longestStreak, best, others }] = await tallies(game);
    return [games, wins, longestStreak, best[0].score, others[0].won];
  };
  const WHOLE = [COUNT, 413, 2, 20, false];

  it('leave localStorage when any game is opened, and count as they did', async () => {
    store();
    open(linesBoard);
    await written();
    expect([left(), await figures(open(battle))]).to.eql([0, WHOLE]);
  });

  it('are whole after a move that is cut off, and again when it is taken up', async () => {
    const { put } = IDBObjectStore.prototype;
    store();
    fillDatabase(550);
    expect([await figures(open(battle)), left()]).to.eql([WHOLE, 120]);
    IDBObjectStore.prototype.put = put;
    // As if the page had been closed between the database's word and the removal.
    store();
    expect([await figures(open(battle)), left()]).to.eql([WHOLE, 0]);
  });

  it('keep a seed played', async () => {
    const first = play(open(race, { ...TWO, finish: 4, seed: 1 }), { add: 2 }, { add: 2 });
    const [{ rules, seen }] = await listed(first);
    await newBrowser();
    localStorage.setItem(
      `recess-games:race-game:played:${rules}:${seen}`,
      '{"version":1,"data":"x"}',
    );
    const game = open(race, { ...TWO, finish: 4, seed: 1 });
    await written();
    expect(
      (await listed(play(game, { add: 2 }, { add: 2 }))).map(({ result }) => result.repeat),
    ).to.eql([true]);
  });

  it('stay where they are if they are damaged, and stop no other page', async () => {
    const plan = { options: {}, players: 1, level: 'normal' };
    const damaged = [
      null,
      { plan: 5 },
      { plan: { ...plan, options: 'x' } },
      { plan, record: 5 },
      { score: 'x' },
    ];
    const items = ['game', 'results:rules', 'inbox'].flatMap((list) =>
      damaged.map((data, index) => [
        `recess-games:race-game:${list}:${index}`,
        JSON.stringify({ version: 1, data }),
      ]),
    );
    Object.assign(localStorage, Object.fromEntries(items));
    expect(await listed(play(open(race), { add: 1 }))).to.have.length(1);
    expect(Object.entries(localStorage)).to.include.deep.members(items);
  });

  it('leave two games of two pages that were set up alike and never begun', async () => {
    const onPage = (place) => open(race, { ...TWO, seed: 1 }, { place });
    for (const place of ['one', 'other']) onPage(place);
    for (const [key, text] of Object.entries(localStorage)) {
      const { plan, record, seconds } = JSON.parse(text).data;
      localStorage.setItem(key, JSON.stringify({ version: 1, data: { plan, record, seconds } }));
    }
    const games = [play(onPage('one'), { add: 1 }), play(onPage('other'), { add: 2 })];
    expect((await listed(games[0])).map(({ unfinished }) => unfinished.record)).to.have.members(
      games.map(({ session }) => session.record),
    );
  });

  it('have their unfinished games of every page beside them, once each', async () => {
    const { record } = play(open(race, TWO), { add: 1 }).session;
    await written();
    const [key] = Object.keys(localStorage);
    await newBrowser();
    const plan = { options: {}, players: 2, level: 'normal' };
    localStorage.setItem(key, JSON.stringify({ version: 1, data: { plan, record, seconds: 3 } }));
    open(race, {}, { place: 'another' });
    open(race, TWO).newGame();
    expect((await listed(open(race))).map(({ unfinished }) => unfinished.record)).to.eql([record]);
  });
});

describe('with storage full', () => {
  const finish = (game) => play(game, { add: 2 }, { add: 2 });

  for (const [name, fills, isSaved] of [
    ['localStorage', [fillLocalStorage], true],
    ['the database', [fillDatabase], true],
    ['both', [fillLocalStorage, fillDatabase], false],
  ]) {
    it(`in ${name}, the ending says ${isSaved ? 'nothing, and the result is saved' : 'that it is not saved'}`, async () => {
      for (const fill of fills) fill();
      const game = finish(open(race, { ...TWO, finish: 4 }));
      expect(await listed(game)).to.have.length(1);
      expect([!warningOf(game), (await listed(open(race))).length > 0]).to.eql([isSaved, isSaved]);
    });
  }

  it('in both, a game that is replaced is not called kept', async () => {
    fillLocalStorage();
    fillDatabase();
    const game = play(open(race, TWO), { add: 1 });
    await written();
    game.newGame();
    expect(game.history.notices().map(({ text }) => text)).to.eql(['lastGameNotSaved']);
  });

  it('in the database, games do not fill the host’s localStorage instead', async () => {
    fillDatabase();
    const game = open(race, { ...TWO, finish: 4 });
    for (let count = 0; count < 150; count++) {
      game.newGame();
      finish(game);
      await written();
    }
    expect([ourCharacters() < 80_000, warningOf(game)]).to.eql([true, 'resultNotSaved']);
  });

  it('in localStorage, the ending of a daily says that its day is not saved', () => {
    fillLocalStorage();
    expect(warningOf(playOut(open(battle, { mode: 'daily' }), seaBattle.bot('normal')))).to.equal(
      'resultNotSaved',
    );
  });
});

it('ten years of play take under 500 kB of localStorage, at two bytes a character', async () => {
  const DAYS = 3653;
  setDate('2040-01-01');
  for (const definition of [battle, linesBoard, tankArena]) {
    const bot = definition.bots.create('easy', 1);
    const { store } = open(definition);
    const log = new DailyLog(store);
    for (let day = 1; day <= DAYS; day++) {
      const result = {
        score: definition === tankArena ? 4500 : 150,
        won: true,
        seconds: 90,
        squares: '🟥'.repeat(10),
      };
      log.save({
        date: utcDate(Date.now() - day * DAY_MS),
        id: 'aaaaaaabbbbbbb',
        isLocal: true,
        result,
      });
    }
    for (let win = 0; win < 130; win++)
      new StarLog(store).add([{ entry: win % 60, stars: 3, score: win }]);
    // On each of many pages, a game that is left half played under a mode, or is never begun.
    for (let page = 0; page < 70; page++) {
      const game = open(definition, {}, { place: page });
      game.switchTo(setupOf(definition.modes[1]));
      play(game, bot(game.session.view(0))).save();
    }
    expect(await listed(open(definition))).to.have.length(70);
    expect(streakOf(log.all)).to.eql({ current: DAYS, longest: DAYS });
  }
  expect(ourCharacters() * 2).to.be.below(500_000);
});
