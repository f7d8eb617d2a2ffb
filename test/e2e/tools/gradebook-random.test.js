// Seeded random school days, against both stand-ins and a model of what each student has done.
// Three things always hold:
// 1. The host has the grade of the attempt that counts, or the student is told that it may not.
// 2. Nobody is shown or sent a pass that they did not earn with that game or that code.
// 3. No student loses code or a game in progress, or sees another's.
// `DAYS_STEPS=200 DAYS_SEED=2` makes a long run of it.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { lines, replay } from 'recess-games/games';
import { moodle } from '../../support/hosts/moodle.js';
import { runestone } from '../../support/hosts/runestone.js';
import { inTime } from '../../support/hosts/server.js';
import {
  answer,
  assignment,
  BOT,
  hostAnswers,
  noticeOf,
  workIn,
  write,
} from '../../support/hosts/student.js';
import { choose, useBrowser, useServer } from '../../support/pages.js';
import { fc } from '../../support/property.js';
import { waitIn } from '../../support/waits.js';

const STEPS = Number(process.env.DAYS_STEPS ?? 30);
const SEED = Number(process.env.DAYS_SEED ?? 1);
const TROUBLE = /has not arrived|does not confirm|this browser only/;
const open = useBrowser();
const serve = useServer();

/**
 * A piece of work is `{ student, id, text, size, began, grade, isOver }`: one version of a game, or
 * of the code. A copy, on a host or a computer or in the open page, is a set of them.
 */
const GAME = {
  tag: `<lines-board seed="1" line="3" moves="3" goal="10"
    board="11.1.2../.....2../33.3..../.....2../44.4..../......../55.5..../........"></lines-board>`,
  shown: (frame) => frame.$eval('lines-board', ({ record, outcome }) => (outcome ? null : record)),
  isFresh: (text) => text === null || replay(text).view().moves === 0,

  /** Of the games not over, the earliest, as far as it has gone. */
  waiting(pieces) {
    const open = pieces.filter(({ id }) => !pieces.some((one) => one.id === id && one.isOver));
    return open.sort((a, b) => a.began - b.began || b.size - a.size || b.step - a.step)[0];
  },

  async work(frame, before, { step, luck }) {
    const game = await frame.$('lines-board');
    await game.evaluate((element) => element.outcome && element.newGame());
    const view = await game.evaluate((element) => element.view);
    const givesUp = before && luck % 5 === 0;
    const move = lines.bot(luck % 2 ? 'expert' : 'easy', step)(view);
    await game.evaluate(
      (element, one) => (one ? element.play(one) : element.newGame()),
      !givesUp && move,
    );
    const text = givesUp ? before.text : await game.evaluate(({ record }) => record);
    const match = replay(text);
    const isOver = !!givesUp || !!match.outcome;
    const grade = Math.min(1, match.score(0) / 10);
    const { id = step, began = step } = before ?? {};
    const size = match.view().moves;
    return { id, began, text, size, isOver, grade: isOver || grade === 1 ? grade : undefined };
  },
};

const LAB = {
  tag: '<bot-lab game="sea-battle" solo size="5" fleet="2" games="1" seed="3" goal="12"></bot-lab>',
  shown: (frame) => frame.$eval('bot-lab', ({ code }) => code),
  isFresh: (text) => text.includes('Any cell will do'),
  waiting: (pieces) => pieces.sort((a, b) => b.step - a.step)[0],

  async work(frame, _, { step, luck }) {
    const search = luck % 3 ? 'findIndex' : 'findLastIndex';
    const text = `// Step ${step}\n${BOT.replace('findIndex', search)}`;
    const lab = await write(frame, text);
    assert.doesNotMatch(await lab.$eval('>>> [part=status]', (node) => node.textContent), /Passed/);
    if (luck % 2) return { id: step, text };
    await lab.evaluate((element) => {
      window.result = new Promise((done) => element.addEventListener('lab-result', done));
    });
    await choose(lab, 'Measure');
    const mean = await frame.evaluate(async () => (await window.result).detail.mean);
    return { id: step, began: step, text, grade: Math.min(1, 12 / mean) };
  },
};

const HOSTS = {
  async Moodle(page) {
    const site = await moodle(open, page);
    const read = (student) => {
      const { grade, data } = site.report(student);
      return { percent: grade, work: workIn(data) };
    };
    return { site, read };
  },
  async Runestone(page) {
    const site = await runestone(open, serve('/assignment.html', page));
    const read = (student) => {
      const { score, state } = site.report(student);
      const percent = typeof state?.grade === 'number' ? percentOf(score) : undefined;
      return { percent, work: workIn(state?.work, state?.record) };
    };
    return { site, read };
  },
};

const percentOf = (grade) => Math.floor(grade * 100 + 1e-9);

function percentThatCounts(pieces, count) {
  const order = { first: 1, best: 0, last: -1 }[count];
  const [counted] = pieces
    .filter(({ grade }) => grade !== undefined)
    .sort((a, b) => order * (a.began - b.began) || b.grade - a.grade);
  return counted && percentOf(counted.grade);
}

const aStep = fc.record({
  does: fc.constantFrom(...'work work work work launch launch wipe connect connect'.split(' ')),
  student: fc.constantFrom('Ann', 'Bob'),
  on: fc.constantFrom('school', 'home'),
  connection: fc.constantFrom('up', 'up', 'refusing', 'lost'),
  luck: fc.nat(1000),
});

async function schoolDays(hostName, kind, count, seed) {
  const { site, read } = await HOSTS[hostName](assignment(kind.tag, { count }));
  const copies = new Map();
  const copy = (...place) =>
    copies.get(`${place}`) ?? copies.set(`${place}`, new Set()).get(`${place}`);
  const pour = (from, into) => from.forEach((piece) => into.add(piece));
  const done = [];
  let visit;

  async function launch({ student, on }) {
    await visit?.close();
    // A page that closes on a good connection has been waited for, and one on a bad one sends nothing.
    visit = { ...(await site.launch(student, { on })), student, on, known: new Set() };
    await visit.frame.waitForSelector('>>> [part=toolbar]');
    // The students tell their work apart by its date. The test does so by a name.
    await visit.frame.evaluate((name) => {
      addEventListener('recess-games:homework', ({ detail: homework }) => {
        if (homework.work.time && !homework.work.name) homework.write(() => ({ name }));
      });
    }, student);
    pour(copy(student, on), visit.known);
    visit.hasHeard = false;
  }

  async function answerQuestion() {
    const [, name] = /work by (\w+),/.exec(await noticeOf(visit.frame)) ?? [];
    if (name) await answer(visit.frame, name === visit.student ? 'Yes' : 'No');
    return !!name;
  }

  /** Waits until all is as it should be, and otherwise fails with what is not. */
  async function settle(history) {
    const { student, frame, known } = visit;
    const isUp = site.connection === 'up';
    visit.hasHeard ||= isUp || hostName === 'Moodle';
    if (visit.hasHeard) await hostAnswers(frame);
    if (visit.hasHeard) pour(copy(student), known);
    const counts = visit.mode !== 'review';
    if (isUp && counts) pour(known, copy(student));
    const waiting = kind.waiting([...known]);
    const percent = percentThatCounts([...known], count);
    let fault;
    await inTime(async () => {
      if (await answerQuestion()) return false;
      const [notice, shown, held] = [await noticeOf(frame), await kind.shown(frame), read(student)];
      try {
        const own = done.filter((piece) => piece.student === student);
        assert.ok(kind.isFresh(shown) || own.some(({ text }) => text === shown), 'another’s work');
        const hasPassed = own.some(({ grade }) => grade === 1);
        const page = await frame.$eval(
          'main > :last-child',
          ({ shadowRoot }) => shadowRoot.textContent,
        );
        assert.ok(hasPassed || !/Passed|100%/.test(page + notice), 'shown a pass');
        assert.ok(hasPassed || held.percent !== 100, 'sent a pass');
        // Until a textbook answers, the browser may or may not hold a copy of what that has.
        if (!visit.hasHeard) return true;
        // An ending stays up until the student leaves it.
        if (shown !== null) assert.equal(kind.isFresh(shown) ? undefined : shown, waiting?.text);
        if (!counts) return assert.match(notice, /^This is a review/) ?? true;
        if (isUp) {
          assert.equal(held.percent, percent);
          const over = new Set([...known].filter(({ isOver }) => isOver).map(({ id }) => id));
          const all = new Set([...known].map(({ id }) => id));
          const { closed = {}, drafts = [] } = held.work || {};
          if (kind === GAME)
            assert.deepEqual(
              [Object.keys(closed).length, drafts.length],
              [over.size, all.size - over.size],
            );
          assert.ok(
            !waiting || held.work?.drafts?.some(({ text }) => text === waiting.text),
            'no draft',
          );
          assert.doesNotMatch(notice, RegExp(`Sending|${TROUBLE.source}`));
        } else if (held.percent !== percent)
          assert.match(notice, /has not arrived|does not confirm/);
        else if (waiting && !copy(student).has(waiting)) assert.match(notice, TROUBLE);
        return true;
      } catch (error) {
        fault = error;
        return false;
      }
    }).catch((error) => assert.fail(`${(fault ?? error).message}\nafter ${history.join(', ')}`));
  }

  const history = [];
  for (const [step, choice] of fc
    .sample(aStep, { seed, numRuns: STEPS, unbiased: true })
    .entries()) {
    const does = visit ? choice.does : 'launch';
    history.push(
      does === 'launch'
        ? `${choice.student} at ${choice.on}`
        : does === 'connect'
          ? choice.connection
          : does,
    );
    if (does === 'connect') site.connection = choice.connection;
    else if (does === 'wipe') await visit.frame.evaluate(() => localStorage.clear());
    else if (does === 'launch') {
      await launch(choice);
      // The question comes a second after the page, if no host has answered.
      if (hostName === 'Runestone' && site.connection !== 'up')
        await waitIn(visit.frame, () => window.testClock.now() > 1500);
    } else {
      const { student, frame, known } = visit;
      if (kind === GAME) await frame.$eval('lines-board', (game) => game.outcome && game.newGame());
      const shown = await kind.shown(frame);
      // Two games may have the same moves.
      const before = kind.isFresh(shown)
        ? undefined
        : [...done, kind.waiting([...known]) ?? {}].findLast(
            (piece) => piece.student === student && piece.text === shown && !piece.isOver,
          );
      const piece = {
        ...(await kind.work(frame, before, { step, luck: choice.luck })),
        student,
        step,
      };
      done.push(piece);
      known.add(visit.mode === 'review' ? { ...piece, grade: undefined } : piece);
    }
    await settle(history);
    pour(visit.known, copy(visit.student, visit.on));
  }
  assert.ok(done.length > 0);
}

const DAYS = [
  ['Moodle', GAME, 'best'],
  ['Moodle', LAB, 'last'],
  ['Runestone', GAME, 'first'],
  ['Runestone', LAB, 'best'],
];
for (const [index, [host, kind, count]] of DAYS.entries()) {
  it(`${host}, ${kind === GAME ? 'a game' : 'the lab'}, count: ${count}`, () =>
    schoolDays(host, kind, count, SEED * 100 + index));
}
