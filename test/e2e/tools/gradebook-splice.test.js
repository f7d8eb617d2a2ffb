// The built gradebook.js, beside a game or the lab, in a stand-in for Runestone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { runestone } from '../../support/hosts/runestone.js';
import { inTime } from '../../support/hosts/server.js';
import {
  answer,
  assignment,
  codeIs,
  GAME,
  hostAnswers,
  LAB,
  noticeOf,
  noticeSays,
  playFor,
  workIn,
  write,
} from '../../support/hosts/student.js';
import { assertAccessible, choose, ROOT, useBrowser, useServer } from '../../support/pages.js';

const open = useBrowser();
const serve = useServer();
const address = (tag, options) => serve('/assignment.html', assignment(tag, options));
const textbook = (tag, manners) => runestone(open, address(tag), manners);
const codeOf = (frame) => frame.$eval('bot-lab', ({ code }) => code);
const RELEASED = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/gradebook-1.1.json')));

describe('the grade', () => {
  it('is the best attempt’s, and is called sent once the host gives it back', async () => {
    const book = await textbook();
    const monday = await book.launch('Ann');
    const record = await playFor(monday.frame, 100);
    await noticeSays(monday.frame, /100% was sent/);
    const { score, state } = book.report('Ann');
    assert.deepEqual([score, state.grade, state.record], [1, 1, record]);

    const { frame, heard } = await book.launch('Ann', { on: 'home' });
    await noticeSays(frame, /so far is 100%/);
    await playFor(frame, 0);
    await noticeSays(frame, /This attempt got 0%.* 100% was sent/);
    assert.deepEqual(new Set((await heard()).reports.map((report) => report.score)), new Set([1]));
  });

  it('is not reported before the earlier one is known', async () => {
    const book = await textbook(RELEASED.markup);
    book.leave('Ann', RELEASED.splice);
    const { frame, heard, change } = await book.launch('Ann', { isSilent: true });
    await playFor(frame, 0);
    await noticeSays(frame, /No gradebook has answered, so your grade of 0% has not arrived/);
    assert.deepEqual((await heard()).reports, []);
    await change({ isSilent: false });
    await noticeSays(frame, /83% was sent/);
    const { grade, record } = book.report('Ann').state;
    assert.deepEqual({ grade, record }, RELEASED.splice);
  });

  it('is not called sent for a student who has been signed out', async () => {
    const book = await textbook();
    const { frame, change } = await book.launch('Ann');
    await playFor(frame, 0);
    await noticeSays(frame, /0% was sent/);
    await change({ student: null });
    await playFor(frame, 100);
    await noticeSays(frame, /does not confirm your grade of 100%/);
    await change({ student: 'Ann' });
    await noticeSays(frame, /100% was sent/);
  });

  it('is not sent to another student who signs in while the page is open', async () => {
    const book = await textbook();
    const { frame, change } = await book.launch('Ann');
    await playFor(frame, 0);
    await noticeSays(frame, /0% was sent/);
    await change({ student: 'Bob' });
    await playFor(frame, 100);
    await noticeSays(frame, /100% has not arrived/);
    assert.equal(book.report('Bob').score, undefined);
  });

  it('is not lowered by a page that was left open on another computer', async () => {
    const book = await textbook();
    const school = await book.launch('Ann');
    await playFor(school.frame, 0);
    await noticeSays(school.frame, /0% was sent/);
    const home = await book.launch('Ann', { on: 'home' });
    await playFor(home.frame, 100);
    await noticeSays(home.frame, /100% was sent/);
    await playFor(school.frame, 83);
    await noticeSays(school.frame, /This attempt got 83%.* 100% was sent/);
    assert.equal(book.report('Ann').score, 1);
  });

  it('is sent or refused as a host that answers reports says', async () => {
    for (const [reportAnswer, said] of [
      [{}, /100% was sent/],
      [{ error: { code: 'closed' } }, /100% has not arrived: the gradebook refused it/],
    ]) {
      const { frame } = await (await textbook(GAME, { reportAnswer })).launch('Ann');
      await playFor(frame, 100);
      await noticeSays(frame, said);
    }
  });
});

describe('on a shared computer', () => {
  it('only the host’s state is resumed, and nobody is asked about work that it has', async () => {
    const book = await textbook(LAB);
    await write((await book.launch('Ann')).frame, '// Ann');
    await inTime(() => book.report('Ann').state);
    await codeIs((await book.launch('Ann')).frame, '// Ann');
    const bob = await book.launch('Bob');
    assert.match(await codeOf(bob.frame), /function bot/);
    await write(bob.frame, '// Bob');
    await inTime(() => book.report('Bob').state);
    assert.equal(await noticeOf(bob.frame), '');
    assert.doesNotMatch(JSON.stringify(workIn(book.report('Bob').state.work)), /Ann/);
  });

  it('a pass that never arrived is offered, and sent only after a yes', async () => {
    const book = await textbook();
    book.connection = 'lost';
    await playFor((await book.launch('Ann')).frame, 100);
    const bob = await book.launch('Bob');
    book.connection = 'up';
    await hostAnswers(bob.frame);
    await noticeSays(bob.frame, /holds work from .* Its grade is 100%. Is this yours\?/);
    await assertAccessible(bob.frame);
    await answer(bob.frame, 'No');
    await playFor(bob.frame, 0);
    await noticeSays(bob.frame, /^Your grade of 0% was sent/);

    const { frame, heard } = await book.launch('Ann');
    await noticeSays(frame, /Is this yours/);
    assert.deepEqual((await heard()).reports, []);
    await answer(frame, 'Yes');
    await noticeSays(frame, /^Your grade of 100% was sent/);
    assert.deepEqual(
      ['Ann', 'Bob'].map((student) => book.report(student).score),
      [1, 0],
    );

    // It has an owner now, also for a student whose page gets no answer.
    for (const isSilent of [false, true]) {
      const cy = await book.launch(`Cy ${isSilent}`, { isSilent });
      await playFor(cy.frame, 83);
      await noticeSays(
        cy.frame,
        /^(Your grade of|No gradebook has answered, so your grade of) 83%/,
      );
    }
  });

  it('work from two visits that got no answer is all offered, one after the other', async () => {
    const book = await textbook(LAB);
    const first = await book.launch('Ann');
    await write(first.frame, '// Sent');
    await inTime(() => book.report('Ann').state);
    book.connection = 'lost';
    await write(first.frame, '// Monday');
    await write((await book.launch('Ann')).frame, '// Tuesday');
    await book.launch('Bob');
    book.connection = 'up';
    const { frame } = await book.launch('Ann');
    await codeIs(frame, '// Sent');
    for (const code of ['// Monday', '// Tuesday']) {
      await answer(frame, 'Yes');
      await codeIs(frame, code);
    }
  });

  it('what release 1.1 kept in the browser is offered too', async () => {
    const book = await textbook(RELEASED.markup);
    const { frame } = await book.launch('Ann');
    await frame.evaluate((items) => Object.assign(localStorage, items), RELEASED.storage);
    const next = await book.launch('Ann');
    await answer(next.frame, 'Yes');
    await noticeSays(next.frame, /83% was sent/);
  });

  it('a host that names its students needs no question', async () => {
    const book = await textbook(LAB, { userId: true });
    const ann = await book.launch('Ann', { isSilent: true });
    await write(ann.frame, '// Ann');
    await ann.change({ isSilent: false });
    await inTime(() => book.report('Ann').state);
    book.connection = 'refusing';
    await write(ann.frame, '// Ann, later');
    const bob = await book.launch('Bob');
    book.connection = 'up';
    await write(bob.frame, '// Bob');
    await inTime(() => book.report('Bob').state);
    assert.equal(await noticeOf(bob.frame), '');
    await codeIs((await book.launch('Ann')).frame, '// Ann, later');
  });

  it('the grader’s view shows each student’s code, reports nothing and keeps nothing', async () => {
    const book = await textbook(LAB);
    for (const student of ['Ann', 'Bob']) {
      await write((await book.launch(student, { on: student })).frame, `// ${student}`);
      await inTime(() => book.report(student).state);
    }
    for (const student of ['Ann', 'Bob']) {
      const { frame, heard } = await book.launch(student, { on: 'teacher' });
      await codeIs(frame, `// ${student}`);
      await frame.evaluate(() => dispatchEvent(new Event('pagehide')));
      assert.deepEqual(await frame.evaluate(() => Object.keys(localStorage)), []);
      assert.deepEqual((await heard()).reports, []);
    }
  });

  it('a frame that nobody answers asks at each visit, and "Not you?" starts clean', async () => {
    const book = await textbook(LAB);
    await write((await book.launch()).frame, '// Mine');
    for (const code of ['// Mine', '// Mine, later']) {
      const { frame } = await book.launch();
      await answer(frame, 'Yes');
      await codeIs(frame, code);
      await write(frame, '// Mine, later');
      assert.equal(await frame.evaluate(() => localStorage.length), 1);
    }
    const { frame } = await book.launch();
    await answer(frame, 'Yes');
    for (const label of ['Not you?', 'Start clean']) await choose(await frame.$('bot-lab'), label);
    assert.match(await codeOf(frame), /function bot/);
    await answer(frame, 'Yes');
    await codeIs(frame, '// Mine, later');
  });
});

it('with no frame round it, it adds nothing to the page', async () => {
  const page = await open(address());
  await playFor(page.mainFrame(), 100);
  assert.equal(await page.$('.recess-gradebook'), null);
});
