import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { DailyLog } from '../../components/element/progress/daily-log.ts';
import { readProgress, writeProgress } from '../../components/features/history/progress-file.ts';
import { continueGame } from '../../components/features/history/ways-on.ts';
import { publish } from '../../components/platform/between-scripts.ts';
import { setStudent, STUDENT } from '../../components/platform/storage/student.ts';
import { definition as battle } from '../../components/sea-battle/definition.ts';
import { digest } from '../../games/core/text.ts';
import { seaBattle } from '../../games/index.ts';
import { earlierResults } from '../support/earlier-storage.js';
import {
  fillDatabase,
  fillLocalStorage,
  listed,
  load,
  newBrowser,
  open,
  play,
  playOut,
  progressIn,
  save,
  setDate,
} from '../support/headless.js';
import { definition as race } from '../support/race-game/definition.ts';

const TWO = { players: 2, finish: 4 };
const NOTHING = { games: 0, days: 0, stars: 0, others: 0, isWhole: true };
const steps = (game, ...adds) => play(game, ...adds.map((add) => ({ add })));
const recordsOf = async (game) =>
  (await listed(game)).map(({ result, unfinished }) => (result ?? unfinished).record);
const finishDaily = () => playOut(open(battle, { mode: 'daily' }), seaBattle.bot('normal'));

beforeEach(newBrowser);

describe('a progress file', () => {
  it('brings every tag’s games, finished or not, and says what it has added', async () => {
    finishDaily();
    const records = [steps(open(race, TWO), 2, 2), steps(open(race, TWO), 1)].map(
      ({ session }) => session.record,
    );
    const file = await save(open(race));
    await newBrowser();
    const game = open(race);
    expect(await load(game, file)).to.eql({ ...NOTHING, games: 3, days: 1 });
    expect(await recordsOf(game)).to.have.members(records);
    expect(await load(game, file)).to.eql(NOTHING);
  });

  it('keeps both endings of a game that was finished on two devices', async () => {
    const first = steps(open(race, TWO), 1);
    const half = await save(first);
    const there = await save(steps(first, 3));
    await newBrowser();
    const game = open(race, TWO);
    await load(game, half);
    await continueGame(game.context, game.recorder, (await listed(game))[0]);
    steps(game, 1, 2);
    expect(await load(game, half)).to.eql(NOTHING);
    expect([(await load(game, there)).games, (await load(game, there)).games]).to.eql([1, 0]);
    expect(await recordsOf(game)).to.have.members([first.session.record, game.session.record]);
  });

  it('takes the game that is on further, and keeps both ways of one that has parted', async () => {
    const first = steps(open(race, { players: 2 }), 1);
    const [early, later] = [await save(first), await save(steps(first, 1))];
    const parted = await save(steps(first, 1));
    await newBrowser();
    const game = open(race, { players: 2 });
    await load(game, early);
    await continueGame(game.context, game.recorder, (await listed(game))[0]);
    expect([(await load(game, later)).games, (await load(game, early)).games]).to.eql([1, 0]);
    game.catchUp();
    expect(game.session.position).to.equal(2);
    steps(game, 2);
    const counts = [
      await load(game, parted),
      await load(game, parted),
      await load(game, await save(game)),
    ];
    expect(counts.map(({ games }) => games)).to.eql([1, 0, 0]);
    expect(await recordsOf(game)).to.have.members([first.session.record, game.session.record]);
  });

  it('turns an attempt into practice, if it has that day’s result', async () => {
    const file = await save(finishDaily());
    await newBrowser();
    const game = play(open(battle, { mode: 'daily' }), { x: 0, y: 0 });
    const { record } = game.session;
    await load(game, file);
    game.catchUp();
    expect([game.localGame.counts, game.session.record]).to.eql([false, record]);
  });

  it('gives a day the result that it has there, and never takes one', async () => {
    setDate('2030-03-10');
    const scores = [finishDaily().session.outcome.score];
    setDate('2030-03-11');
    const file = await save(play(open(battle, { mode: 'daily' }), { x: 0, y: 0 }));
    await newBrowser();
    setDate('2030-03-10');
    play(open(battle, { mode: 'daily' }), { x: 0, y: 0 });
    setDate('2030-03-11');
    scores.push(finishDaily().session.outcome.score);
    const game = open(battle);
    expect((await load(game, file)).days).to.equal(1);
    expect(new DailyLog(game.store).all.map(({ result }) => result.score)).to.eql(scores);
  });

  it('of release 1.1 opens whole, and its results never pass through localStorage', async () => {
    const fixture = JSON.parse(
      readFileSync(new URL('../fixtures/storage-1.1.json', import.meta.url)),
    );
    const game = open(battle);
    expect(await load(game, fixture.progressFile)).to.include({
      games: 3,
      days: 1,
      stars: 3,
      isWhole: true,
    });
    fillLocalStorage();
    const items = earlierResults('sea-battle', 'rules', 50);
    const file = JSON.stringify({
      format: 'recess-games progress',
      version: 1,
      items,
      checksum: digest(items),
    });
    expect([await load(game, file), await load(game, file)]).to.eql([
      { ...NOTHING, games: 50 },
      NOTHING,
    ]);
  });

  it('holds what no storage has taken', async () => {
    fillLocalStorage();
    fillDatabase();
    const file = await save(finishDaily());
    await newBrowser();
    expect(await load(open(race), file)).to.eql({ ...NOTHING, games: 1, days: 1 });
  });

  it('counts only what has found room', async () => {
    const file = await save(finishDaily());
    for (const [fill, added] of [
      [fillDatabase, { days: 1 }],
      [fillLocalStorage, { games: 1 }],
    ]) {
      await newBrowser();
      fill();
      expect(await load(open(race), file)).to.eql({ ...NOTHING, ...added, isWhole: false });
    }
  });

  it('comes in parts where one would be too large to load', async () => {
    const LIMIT = 3000;
    for (let count = 0; count < 12; count++)
      steps(open(race, { ...TWO, seed: `日${count}` }), 2, 2);
    const progress = await progressIn(open(race));
    const read = (text) => readProgress(new Blob([text]), LIMIT);
    const parts = await Promise.all(writeProgress(progress, LIMIT).map(read));
    expect([parts.length > 1, parts.flatMap(({ games }) => games).length]).to.eql([true, 12]);
    expect(await read(writeProgress(progress)[0])).to.equal('tooLarge');
  });

  it('is read as an editor has saved it, and refused if it is bad, damaged or newer', async () => {
    const file = await save(steps(open(race, TWO), 2, 2));
    const edited = `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}\r\n`;
    const read = (text) => readProgress(new Blob([text]));
    expect(await read(edited))
      .to.eql(await read(file))
      .and.have.property('games');
    for (const text of ['', 'null', file.slice(0, -9), file.replace('"score":', '"score":1')])
      expect(await read(text)).to.equal('notProgress');
    expect(await read(file.replace('"version":2', '"version":3'))).to.equal('newerProgress');
  });

  it('holds one student’s own, and loads for the student who opens it', async (context) => {
    globalThis.dispatchEvent ??= () => true;
    context.after(() => publish(STUDENT, undefined));
    steps(open(race, TWO), 1, 3);
    setStudent('ann');
    const ann = steps(open(race, TWO), 2, 2);
    ann.store.open('stage', Number).save(2);
    const file = await save(ann);
    setStudent('bob');
    const bob = open(race);
    expect([await listed(bob), await load(bob, file)]).to.eql([
      [],
      { ...NOTHING, games: 1, others: 1 },
    ]);
    expect([await recordsOf(bob), bob.store.open('stage', Number).value]).to.eql([
      [ann.session.record],
      2,
    ]);
  });
});
