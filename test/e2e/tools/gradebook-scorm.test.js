// The built gradebook.js, beside a game or the lab, in a stand-in for Moodle.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { lines, seaBattle } from 'recess-games/games';
import { gradePageOn } from '../../support/grade-page.js';
import { moodle } from '../../support/hosts/moodle.js';
import { inTime } from '../../support/hosts/server.js';
import {
  answer,
  assignment,
  BOT,
  codeIs,
  GAME,
  LAB,
  measure,
  noticeOf,
  noticeSays,
  playFor,
  stayAway,
  workIn,
  write,
} from '../../support/hosts/student.js';
import { savedBy, waitForText } from '../../support/lab-pages.js';
import { assertAccessible, choose, fileUrl, ROOT, useBrowser } from '../../support/pages.js';
import { playOn, until } from '../../support/players.js';

const open = useBrowser();
const course = (tag, options = {}) => moodle(open, assignment(tag, options), options);
const gradeIn = ({ grade, status }) => `${grade} ${status}`;
const seedOf = (record) => JSON.parse(Buffer.from(record.split('.')[1], 'base64url')).seed;
const LONG_GAME = '<lines-board preset="classic" seed="1" moves="50" goal="10"></lines-board>';
const BATTLE = '<sea-battle solo size="5" fleet="3 2" seed="w" goal="5"></sea-battle>';

/** Lets a bot choose the student's moves, until the game ends or `isDone(view)`. */
async function playWith(element, bot, isDone = () => false) {
  for (;;) {
    const { view, outcome } = await element.evaluate((game) => ({
      view: game.view,
      outcome: game.outcome,
    }));
    if (outcome || isDone(view)) return element.evaluate(({ record }) => record);
    await element.evaluate((game, move) => game.play(move), bot(view));
  }
}

const recordIs = async (frame, tag, record) =>
  until(await frame.$(tag), (game, wanted) => game.record === wanted, record);

describe('the grade', () => {
  it('is none for opening and closing, which reports the time spent', async () => {
    const site = await course();
    const visit = await site.launch('Ann');
    await visit.frame.waitForFunction(() => performance.now() > 1000);
    assert.deepEqual((await visit.calls()).errors, []);
    const report = await visit.close();
    assert.deepEqual([gradeIn(report), report.data], ['undefined incomplete', '']);
    assert.match(report.time, /^00:00:(?!00)\d\d$/);
  });

  it('is the best attempt’s, and the activity stays open until a pass', async () => {
    const site = await course();
    const monday = await site.launch('Ann');
    const record = await playFor(monday.frame, 83);
    await noticeSays(monday.frame, /^Your grade of 83% was sent at \d/);
    await playFor(monday.frame, 0);
    await noticeSays(monday.frame, /This attempt got 0%.* 83% was sent/);
    assert.deepEqual((await monday.calls()).errors, []);
    const report = await monday.close();
    assert.deepEqual([gradeIn(report), report.range], ['83 incomplete', ['0', '100']]);
    assert.ok(report.data.startsWith(`${record} `));

    const tuesday = await site.launch('Ann', { on: 'home' });
    await noticeSays(tuesday.frame, /so far is 83%/);
    await playFor(tuesday.frame, 0);
    await noticeSays(tuesday.frame, /This attempt got 0%/);
    assert.ok(site.report('Ann').data.startsWith(`${record} `));
    await playFor(tuesday.frame, 100);
    assert.equal(gradeIn(await tuesday.close()), '100 passed');
  });

  it('under count: last is the last one’s, and a pass is never taken back', async () => {
    const site = await course(GAME, { count: 'last' });
    for (const [on, percents, expected] of [
      ['school', [83], '83 incomplete'],
      ['home', [0], '0 incomplete'],
      ['school', [100, 83], '83 passed'],
    ]) {
      const visit = await site.launch('Ann', { on });
      for (const percent of percents) {
        await playFor(visit.frame, percent);
        await noticeSays(visit.frame, RegExp(`^Your grade of ${percent}% was sent`));
      }
      assert.equal(gradeIn(await visit.close()), expected);
    }
  });

  it('under count: first is settled by giving up, also on another computer', async () => {
    const site = await course(LONG_GAME, { count: 'first' });
    const monday = await site.launch('Ann');
    await playOn(await monday.frame.$('lines-board'));
    assert.equal(gradeIn(await monday.close()), 'undefined incomplete');
    const { frame, close } = await site.launch('Ann', { on: 'home' });
    const game = await frame.$('lines-board');
    for (const label of ['New game', 'New game']) await choose(game, label);
    await noticeSays(frame, /0% was sent/);
    await playWith(game, lines.bot('expert'), ({ score }) => score >= 10);
    await noticeSays(frame, /This attempt got 100%.* 0% was sent/);
    assert.equal(gradeIn(await close()), '0 failed');
  });

  it('is a pass as soon as the goal is reached, and the game goes on the next day', async () => {
    const site = await course(LONG_GAME);
    const { frame, close } = await site.launch('Ann');
    const game = await frame.$('lines-board');
    const record = await playWith(game, lines.bot('expert'), ({ score }) => score >= 10);
    await noticeSays(frame, /100% was sent/);
    assert.equal(gradeIn(site.report('Ann')), '100 passed');
    await close();
    await recordIs((await site.launch('Ann', { on: 'home' })).frame, 'lines-board', record);
  });

  for (const [name, tag] of Object.entries({
    'a slip in the goal’s name': GAME.replace('goal', 'gaol'),
    'an ambiguous goal': GAME.replace('"6"', '"1,000"'),
    'a warm-up beside the task': GAME.replace('goal="6"', '') + LONG_GAME,
  })) {
    it(`is none for ${name}`, async () => {
      const { frame, close } = await (await course(tag)).launch('Ann');
      await playFor(frame, 100);
      assert.equal(gradeIn(await close()), 'undefined incomplete');
    });
  }

  it('is the first task’s on a page with two, and the student is told', async () => {
    const tags =
      LONG_GAME.replace('lines-board', 'sea-battle solo').replace(/ pre.*"50"/, '') +
      '</sea-battle>' +
      GAME;
    const site = await course(tags, { scripts: ['gradebook', 'recess-games'] });
    const { frame, close } = await site.launch('Ann');
    await playFor(frame, 100);
    await noticeSays(frame, /Only the first task/);
    await frame.waitForSelector('lines-board >>> .grade');
    const shown = await frame.$eval('lines-board', ({ shadowRoot }) => shadowRoot.textContent);
    assert.doesNotMatch(shown, /Passed|✓/);
    assert.match(shown, /Practice[^]*100%, but this attempt does not count/);
    assert.equal(gradeIn(await close()), 'undefined incomplete');
  });

  it('is not lowered by a second tab', async () => {
    const site = await course();
    const first = await site.launch('Ann');
    const second = await site.launch('Ann', { isNewTab: true });
    await playFor(second.frame, 100);
    await noticeSays(second.frame, /100% was sent/);
    await first.page.bringToFront();
    await playFor(first.frame, 83);
    await noticeSays(first.frame, /This attempt got 83%.* 100% was sent/);
    assert.equal(gradeIn(await first.close()), '100 passed');
  });
});

describe('a page that was left open', () => {
  const HELD_BACK = /has not been sent.*open the assignment again/;

  /** Ann leaves the page open at school, and plays at home. */
  async function backFromHome(site, percent) {
    const school = await site.launch('Ann');
    await school.frame.waitForSelector('>>> .task');
    const home = await site.launch('Ann', { on: 'home' });
    await playFor(home.frame, percent);
    await noticeSays(home.frame, /was sent/);
    await home.close();
    await stayAway(school.frame);
    return school;
  }

  it('replaces no grade that was earned elsewhere, and its attempt follows at the next launch', async () => {
    const site = await course();
    const school = await backFromHome(site, 83);
    const { data } = site.report('Ann');
    await playFor(school.frame, 0);
    await noticeSays(school.frame, /was sent|not been sent/);
    assert.deepEqual([site.report('Ann').grade, site.report('Ann').data], [83, data]);
    assert.match(await noticeOf(school.frame), HELD_BACK);
    await assertAccessible(school.frame);
    // A reload of the frame alone learns nothing new from the LMS.
    await school.page.evaluateOnNewDocument(
      `{ const { now } = Date; Date.now = () => now() + 3_600_000; }`,
    );
    await school.frame.goto(school.frame.url());
    await noticeSays(school.frame, HELD_BACK);
    await school.close();
    await site.launch('Ann');
    await inTime(() => Object.keys(workIn(site.report('Ann').data).closed).length === 2);
    assert.equal(gradeIn(site.report('Ann')), '83 incomplete');
  });

  it('sends a pass at once', async () => {
    const site = await course();
    const { frame } = await backFromHome(site, 83);
    await playFor(frame, 100);
    await noticeSays(frame, /^Your grade of 100% was sent/);
    assert.equal(gradeIn(site.report('Ann')), '100 passed');
  });

  it('under count: first gives no second first attempt', async () => {
    const site = await course(GAME, { count: 'first' });
    const { frame } = await backFromHome(site, 83);
    await playFor(frame, 100);
    await noticeSays(frame, /was sent|not been sent/);
    assert.equal(gradeIn(site.report('Ann')), '83 failed');
  });

  it('goes on as before once the student says that they worked only there', async () => {
    const site = await course();
    const { frame } = await site.launch('Ann');
    await playFor(frame, 0);
    await noticeSays(frame, /0% was sent/);
    await stayAway(frame);
    await playFor(frame, 83);
    await answer(frame, 'I worked only here');
    await noticeSays(frame, /83% was sent/);
    await playFor(frame, 0);
    await noticeSays(frame, /This attempt got 0%.* 83% was sent/);
  });

  it('does not send an old grade when its connection comes back, nor when it is closed', async () => {
    const site = await course();
    const school = await site.launch('Ann');
    await school.frame.waitForSelector('>>> .task');
    await school.page.setOfflineMode(true);
    await playFor(school.frame, 0);
    await noticeSays(school.frame, /no connection/);
    const home = await site.launch('Ann', { on: 'home' });
    await playFor(home.frame, 83);
    await noticeSays(home.frame, /83% was sent/);
    await stayAway(school.frame);
    await school.page.setOfflineMode(false);
    await noticeSays(school.frame, /was sent|not been sent/);
    assert.equal((await school.close()).grade, 83);
  });
});

describe('on a bad connection', () => {
  it('a refused pass is shown, and a resend really resends', async () => {
    const site = await course();
    const { frame, calls } = await site.launch('Ann');
    site.connection = 'refusing';
    const record = await playFor(frame, 100);
    await noticeSays(frame, /100% has not arrived: the gradebook refused it/);
    await assertAccessible(frame);
    await answer(frame, 'Send again');
    assert.equal(gradeIn(site.report('Ann')), 'undefined incomplete');
    site.connection = 'up';
    await noticeSays(frame, /100% was sent/);
    const report = site.report('Ann');
    assert.deepEqual([gradeIn(report), report.range], ['100 passed', ['0', '100']]);
    assert.ok(report.data.startsWith(record) && report.data.endsWith(']'));
    assert.deepEqual((await calls()).errors, []);
  });

  for (const [name, spoil] of Object.entries({
    offline: (_, page, isBad) => page.setOfflineMode(isBad),
    'online with no way to the server': (site, _, isBad) =>
      (site.connection = isBad ? 'lost' : 'up'),
  })) {
    it(`${name} is not sent, and the grade follows by itself`, async () => {
      const site = await course();
      const { frame, page } = await site.launch('Ann');
      await playFor(frame, 0);
      await noticeSays(frame, /0% was sent/);
      await spoil(site, page, true);
      await playFor(frame, 100);
      await noticeSays(frame, /100% has not arrived: there is no connection/);
      await spoil(site, page, false);
      await noticeSays(frame, /100% was sent/);
      assert.equal(gradeIn(site.report('Ann')), '100 passed');
    });
  }

  it('what the launch itself could not commit follows with the grade', async () => {
    const site = await course();
    site.connection = 'lost';
    const { frame } = await site.launch('Ann');
    const record = await playFor(frame, 83);
    await noticeSays(frame, /does not confirm your grade of 83%/);
    site.connection = 'up';
    await noticeSays(frame, /83% was sent/);
    const game = await (await site.launch('Ann', { on: 'home' })).frame.$('lines-board');
    await choose(game, 'Hand in best (83%)');
    assert.ok((await savedBy(game, 'Save to a file')).text.endsWith(record));
  });

  it('a server that cannot be asked gets the grade, and is not said to have confirmed it', async () => {
    const site = Object.assign(await course(), { dropsHead: true });
    const { frame } = await site.launch('Ann');
    await playFor(frame, 100);
    await noticeSays(frame, /does not confirm your grade of 100%/);
    await answer(frame, 'Send again');
    assert.equal(gradeIn(site.report('Ann')), '100 passed');
  });

  it('a pass that never arrived is sent at the next launch, after a classmate’s login', async () => {
    const site = await course();
    const monday = await site.launch('Ann');
    site.connection = 'refusing';
    await playFor(monday.frame, 100);
    await noticeSays(monday.frame, /has not arrived/);
    await monday.close();
    const bob = await site.launch('Bob');
    site.connection = 'up';
    assert.equal((await bob.close()).grade, undefined);
    const { frame } = await site.launch('Ann');
    await noticeSays(frame, /100% was sent/);
    await playFor(frame, 0);
    await noticeSays(frame, /This attempt got 0%/);
    assert.equal(gradeIn(site.report('Ann')), '100 passed');
  });

  it('a reload of the frame alone does not make a refused pass seem to have arrived', async () => {
    const site = await course();
    const { frame } = await site.launch('Ann');
    site.connection = 'refusing';
    await playFor(frame, 100);
    await noticeSays(frame, /has not arrived/);
    await frame.goto(frame.url());
    await noticeSays(frame, /100% has not arrived/);
    site.connection = 'up';
    await noticeSays(frame, /100% was sent/);
    assert.equal(gradeIn(site.report('Ann')), '100 passed');
  });

  it('an LMS that will not start is shown, and a pass made there is asked about later', async () => {
    const site = await course();
    const failed = await site.launch('Ann', { startsUp: false });
    await noticeSays(failed.frame, /not answering/);
    await playFor(failed.frame, 100);
    await failed.close();
    const bob = await site.launch('Bob');
    await answer(bob.frame, 'No');
    assert.equal((await bob.close()).grade, undefined);
    const { frame } = await site.launch('Ann');
    await answer(frame, 'Yes');
    await noticeSays(frame, /^Your grade of 100% was sent/);
  });
});

describe('after an upload of a changed task', () => {
  const withGoal = (goal) => GAME.replace('goal="6"', `goal="${goal}"`);

  /** Ann has 83% for a score of 5. An LMS other than Moodle opens a failed attempt again. */
  async function changedTo(tag, options) {
    const site = await course(GAME, options);
    const before = await site.launch('Ann');
    const record = await playFor(before.frame, 83);
    await before.close();
    site.leave('Ann', { 'cmi.core.lesson_status': 'incomplete' });
    site.upload(assignment(tag, options));
    const visit = await site.launch('Ann', { on: 'home' });
    await noticeSays(visit.frame, /Your grade/);
    return { site, record, ...visit };
  }

  for (const count of ['best', 'first', 'last']) {
    it(`a finished game passes a lower goal, under count: ${count}`, async () => {
      const { record, close } = await changedTo(withGoal(5), { count });
      const report = await close();
      assert.deepEqual([gradeIn(report), report.data.startsWith(record)], ['100 passed', true]);
    });
  }

  it('a higher goal takes no grade away, and the game can still be handed in', async () => {
    const { frame, close } = await changedTo(withGoal(10));
    assert.match(
      await frame.$eval('>>> .task', ({ textContent }) => textContent),
      /Hand in best \(50%\)/,
    );
    await playFor(frame, 100);
    await noticeSays(frame, /This attempt got 60%.* 83% was sent/);
    assert.equal((await close()).grade, 83);
  });

  it('another task has a first attempt of its own', async () => {
    const { frame, close } = await changedTo(GAME.replace('"2"', '"3"'), { count: 'first' });
    await playFor(frame, 100);
    assert.equal(gradeIn(await close()), '100 passed');
  });

  it('a worse attempt at another task does not erase the grade, even as the last', async () => {
    const { site, frame, close } = await changedTo(GAME.replace('"2"', '"3"'), { count: 'last' });
    await playFor(frame, 0);
    assert.equal((await close()).grade, 83);
    const later = await site.launch('Ann');
    await playFor(later.frame, 0);
    assert.equal((await later.close()).grade, 83);
  });
});

describe('where nothing counts', () => {
  it('a review says so first, calls no game a pass, and leaves nothing to send later', async () => {
    const site = await course();
    site.leave('Ann', { 'cmi.core.lesson_status': 'failed', 'cmi.core.score.raw': '2' });
    const review = await site.launch('Ann');
    await noticeSays(
      review.frame,
      /^This is a review: nothing here will count.*Start a new attempt/,
    );
    assert.equal(
      await review.frame.evaluate(() => document.body.firstChild.className),
      'recess-gradebook',
    );
    await playFor(review.frame, 100);
    await until(await review.frame.$('lines-board'), ({ shadowRoot }) =>
      /100%, but this attempt does not count/.test(
        shadowRoot.querySelector('.ending.lost')?.textContent,
      ),
    );
    assert.equal((await review.calls()).writes, 0);
    await review.close();
    assert.equal((await (await site.launch('Ann', { as: 'new attempt' })).close()).grade, 2);
  });

  it('a preview does not use up the attempt that is to come', async () => {
    const site = await course(GAME, { count: 'first' });
    await (await site.launch('Ann', { as: 'preview' })).close();
    const { frame, close } = await site.launch('Ann');
    await playFor(frame, 83);
    assert.equal(gradeIn(await close()), '83 failed');
    await noticeSays((await site.launch('Ann')).frame, /review.*Only the first attempt/);
  });

  it('a preview shows neither the task’s fleet nor the game in progress', async () => {
    const site = await course(BATTLE, { lang: 'zh-CN' });
    const begun = await site.launch('Ann');
    const record = await playWith(
      await begun.frame.$('sea-battle'),
      seaBattle.bot('easy'),
      ({ history }) => history.length > 0,
    );
    await begun.close();
    const preview = await site.launch('Ann', { as: 'preview' });
    await noticeSays(preview.frame, /不计入成绩/);
    const practice = await playWith(await preview.frame.$('sea-battle'), seaBattle.bot('easy'));
    assert.equal(seedOf(practice), 'w#practice');
    await preview.close();
    await recordIs((await site.launch('Ann')).frame, 'sea-battle', record);
  });
});

describe('the work', () => {
  it('in Sea Battle goes on with the next fleet, and a teacher can check the report', async () => {
    const site = await course(BATTLE);
    const seeds = [];
    for (const on of ['school', 'home', 'school']) {
      const { frame, close } = await site.launch('Ann', { on });
      const record = await playWith(await frame.$('sea-battle'), seaBattle.bot('easy'));
      seeds.push(seedOf(record));
      await close();
    }
    assert.deepEqual(seeds, ['w', 'w#2', 'w#3']);
    const { data, grade } = site.report('Ann');
    const grading = await gradePageOn(await open(`${fileUrl('index.html')}#grade`));
    await grading.paste('task', '?embed=sea-battle&solo&size=5&fleet=3+2&seed=w&goal=5');
    await grading.paste('work', `Ann Lee\t${data}\n${data}`);
    assert.deepEqual(
      (await grading.table()).map((row) => [row[0], row[3]]),
      ['Ann Lee', '?'].map((name) => [name, `${grade}%`]),
    );
  });

  it('in the lab reaches the LMS with the page still open, and is handed in under its name', async () => {
    const site = await course(LAB);
    await write((await site.launch('Ann')).frame, '// Привет, 你好 😀');
    await inTime(() => site.report('Ann').data);
    const { frame } = await site.launch('Ann', { on: 'home' });
    await codeIs(frame, '// Привет, 你好 😀');
    await measure(frame, BOT);
    await noticeSays(frame, /^Your grade of 100% was sent at [^.]*\.$/);
    assert.match(site.report('Ann').data, /^RG1\.\S+\nRG1\.\S+ \[work:/);

    const lab = await (await site.launch('Ann', { on: 'phone' })).frame.$('bot-lab');
    await waitForText(lab, 'status', /Passed: 100%/);
    await choose(lab, 'Hand in');
    assert.equal((await savedBy(lab, 'Save to a file')).name, 'Ann Lee - Week 3.js');
  });

  /** Runs in the page. A transaction waits for those before it. */
  async function copiesAreWritten() {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('recess-games-work'));
    await done(database.transaction('copies').objectStore('copies').count());
    database.close();
  }

  for (const scripts of [
    ['gradebook', 'lines-board', 'bot-lab'],
    ['lines-board', 'bot-lab', 'gradebook', 'gradebook'],
  ]) {
    it(`is each student’s own, with ${scripts.join(', ')}`, async () => {
      const site = await course(`${LONG_GAME}<bot-lab></bot-lab>`, { scripts });
      const ann = await site.launch('Ann');
      await playOn(await ann.frame.$('lines-board'));
      await write(ann.frame, '// Mine');
      // The LMS gets only the first task, and nobody leaves a page as quickly as a test.
      await ann.frame.evaluate(copiesAreWritten);
      await ann.close();
      const bob = await site.launch('Bob');
      assert.equal(await bob.frame.$eval('lines-board', ({ view }) => view.moves), 0);
      assert.match(await bob.frame.$eval('bot-lab', ({ code }) => code), /function bot/);
      const { frame } = await site.launch('Ann');
      await codeIs(frame, '// Mine');
      assert.equal(await frame.$eval('lines-board', ({ view }) => view.moves), 1);
    });
  }

  it('outlasts an upload with a new title, even if it never arrived', async () => {
    const site = await course(LAB);
    const before = await site.launch('Ann');
    site.connection = 'refusing';
    await write(before.frame, '// Mine');
    await noticeSays(before.frame, /may be in this browser only/);
    await before.close();
    site.upload(assignment(LAB, { title: 'Week three' }));
    await codeIs((await site.launch('Ann')).frame, '// Mine');
  });

  it('outlasts a new goal, under which the measurement is graded again', async () => {
    const site = await course(LAB.replace('goal="25"', 'goal="2"'));
    const before = await site.launch('Ann');
    await measure(before.frame, BOT);
    await noticeSays(before.frame, /was sent/);
    const { grade } = await before.close();

    site.upload(assignment(LAB.replace('games="2"', 'games="3"')));
    const otherGames = await site.launch('Ann', { on: 'phone' });
    await codeIs(otherGames.frame, BOT);
    await waitForText(await otherGames.frame.$('bot-lab'), 'status', /Edit the code/);
    assert.equal((await otherGames.close()).grade, grade);

    site.upload(assignment(LAB));
    const { frame, close } = await site.launch('Ann', { on: 'home' });
    await codeIs(frame, BOT);
    assert.equal(gradeIn(await close()), '100 passed');
  });

  it('passes when it is opened under a goal that it has already reached', async () => {
    const site = await course(LONG_GAME.replace('goal="10"', 'goal="900"'));
    const { frame, close } = await site.launch('Ann');
    await playWith(await frame.$('lines-board'), lines.bot('expert'), ({ score }) => score >= 10);
    await noticeSays(frame, /No grade yet/);
    await close();
    site.upload(assignment(LONG_GAME));
    await noticeSays((await site.launch('Ann')).frame, /100% was sent/);
  });

  it('is cut to the code where the LMS takes 4,096 characters, and the student is told', async () => {
    const site = await course(LAB.replace('games="2"', 'games="20"'), { limit: 4096 });
    const { frame } = await site.launch('Ann');
    await measure(frame, BOT);
    await noticeSays(frame, /100% was sent.*room for your code, but not for its games/);
    assert.equal(workIn(site.report('Ann').data).drafts[0].text, BOT);
    const noise = Array.from({ length: 1000 }, (_, index) => Math.sin(index).toString(36));
    await write(frame, `${BOT} // ${noise.join('')}`);
    await noticeSays(frame, /no room for all your work/);
    assert.equal(workIn(site.report('Ann').data).counted.code, BOT);
    assert.equal(gradeIn(site.report('Ann')), '100 passed');
  });

  it('is cut to the record in a game, before the next game in progress', async () => {
    const site = await course(LONG_GAME, { limit: 850 });
    const { frame } = await site.launch('Ann');
    const game = await frame.$('lines-board');
    const record = await playWith(game, lines.bot('expert'), ({ score }) => score >= 10);
    await game.evaluate((element) => element.newGame());
    await playWith(game, lines.bot('easy'), ({ moves }) => moves > 0);
    await noticeSays(frame, /no room for all your work/);
    assert.ok(site.report('Ann').data.startsWith(record));
  });

  it('is kept with the grade where its record is too long', async () => {
    const site = await course(GAME, { limit: 380 });
    const { frame } = await site.launch('Ann');
    await playFor(frame, 100);
    await noticeSays(frame, /100% was sent.*no room for the record/);
    assert.equal(workIn(site.report('Ann').data).counted.grade, 1);
  });
});

it('what release 1.1 left in the LMS opens: the grade stands, and its record is handed in', async () => {
  const { markup, scorm } = JSON.parse(
    readFileSync(join(ROOT, 'test/fixtures/gradebook-1.1.json')),
  );
  const site = await course(markup);
  site.leave('Ann', scorm);
  const review = await site.launch('Ann');
  await noticeSays(review.frame, /review.*so far is 83%/);
  const game = await review.frame.$('lines-board');
  await choose(game, 'Hand in best (83%)');
  assert.ok((await savedBy(game, 'Save to a file')).text.endsWith(` ${scorm['cmi.suspend_data']}`));

  // Other LMSs open a failed attempt again.
  site.leave('Bob', { ...scorm, 'cmi.core.lesson_status': 'incomplete' });
  const { frame } = await site.launch('Bob');
  await playFor(frame, 0);
  await noticeSays(frame, /This attempt got 0%.* 83% was sent/);
  assert.ok(site.report('Bob').data.startsWith(scorm['cmi.suspend_data']));
});

it('packed work that is damaged costs neither the grade nor the record', async () => {
  const site = await course();
  const first = await site.launch('Ann');
  const record = await playFor(first.frame, 83);
  const { data } = await first.close();
  site.leave('Ann', { 'cmi.suspend_data': data.slice(0, -40) });
  const { frame, close } = await site.launch('Ann', { on: 'home' });
  assert.match(await noticeOf(frame), /so far is 83%/);
  await playFor(frame, 0);
  const report = await close();
  assert.deepEqual([report.grade, report.data.startsWith(record)], [83, true]);
});
