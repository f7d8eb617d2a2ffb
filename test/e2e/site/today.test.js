// What the home page remembers: the day's challenges, the games that wait, and the stars.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { lines, seaBattle, tanks } from '../../../dist/modules/games/index.js';
import { enter, gameOn, leave } from '../../support/arcade.js';
import { useHostPages } from '../../support/host-page.js';
import { assertAccessible, buttonOf, choose, ROOT } from '../../support/pages.js';
import { playOn, until } from '../../support/players.js';

const { serve, open } = useHostPages();
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const site = (rest = '') => serve('/index.html') + rest;
const recordOf = (game) => game.evaluate(({ record }) => record);
const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map(({ innerText }) => innerText.replace(/\s+/g, ' ').trim()));

/** Runs in the page: it is noon of one day, until `setDay` names another. */
function fixDate() {
  const { now } = Date;
  window.setDay = (day) => {
    const shift = Date.parse(`${day}T12:00`) - now();
    Date.now = () => now() + shift;
  };
  window.setDay('2027-03-10');
  navigator.share = async ({ text }) => void (window.shared = text);
}
const openOnDay = (address = '') =>
  open(site(address), {
    prepare: (page) => page.evaluateOnNewDocument(fixDate),
    skipsPauses: true,
  });

async function finish(game, bot) {
  while (!(await game.evaluate(({ outcome }) => outcome)))
    await game.evaluate(
      (element, move) => element.play(move),
      bot(await game.evaluate(({ view }) => view)),
    );
  return game.evaluate(({ outcome }) => outcome.score);
}

test('each daily leads to the next one not yet played, and one text shares all three', async () => {
  const page = await openOnDay();
  await page.waitForSelector('.today');
  assert.equal(await page.$('.today button'), null);
  const first = await enter(page, 'sea-battle/daily');
  const shots = await finish(first, seaBattle.bot('expert', 1));
  await choose(first, 'Next: Tanks');
  const second = await gameOn(page, 'tank-arena');
  await buttonOf(second, 'Start');
  await second.evaluate((game) => {
    while (!game.outcome) game.play({ drive: 'up', fire: false });
  });
  await choose(second, 'Next: Lines');
  const third = await gameOn(page, 'lines-board');
  const points = await finish(third, lines.bot('expert', 1));
  await choose(third, 'Today’s results');

  await page.locator('.today button').click();
  assert.deepEqual(await textsOf(page, '.today a'), [
    `Lines ${points} points Streak: 1 day`,
    `Sea Battle ${shots} shots Streak: 1 day`,
    'Tanks 0 points Streak: 1 day',
  ]);
  assert.match(await page.$eval('.today a .medal', ({ ariaLabel }) => ariaLabel), /Silver|Gold/);
  const text = await page.evaluate(() => window.shared.split('\n'));
  assert.deepEqual(
    [text.length, text[0], text[7]],
    [8, 'Recess Games · Daily · Mar 10, 2027', site()],
  );
  assert.match(text[1], new RegExp(`^Lines · (🥈 Silver|🥇 Gold) · ${points} points`));
  assert.match(text[3], new RegExp(`^Sea Battle · .*${shots} shots`));
  assert.equal(text[5], 'Tanks · 0 points');
  await assertAccessible(page);

  for (const [day, streak] of [
    ['2027-03-11', ' Streak: 1 day'],
    ['2027-03-12', ''],
  ]) {
    await page.evaluate((date) => {
      window.setDay(date);
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, day);
    assert.equal(
      (await textsOf(page, '.today a'))[0],
      `Lines Daily · A sprint of 50 moves${streak}`,
    );
    assert.equal(await page.$('.today button'), null);
  }
});

test('a daily that is begun or given up says so, also in another tab, and is no card’s game', async () => {
  const home = await open(site());
  const page = await open(site('#lines-board/daily'), { beside: home });
  const game = await gameOn(page, 'lines-board');
  await playOn(game);
  await home.bringToFront();
  await home.waitForSelector('.today .begun ::-p-text(Continue)');
  assert.equal(await home.$('.card a[href$=continue]'), null);
  await page.bringToFront();
  await choose(game, 'New game');
  await choose(game, 'New game');
  await home.bringToFront();
  await home.waitForSelector('.today ::-p-text(Given up)');
});

test('a card continues the game that was left last, and counts the puzzles and stages', async () => {
  const page = await open(site());
  const buttons = (tag = 'lines-board') => textsOf(page, `[data-game=${tag}] .modes a`);
  await enter(page, 'lines-board/classic');
  await leave(page);
  assert.deepEqual(await buttons(), ['Classic', 'Relaxed', 'Puzzles']);

  const relaxed = await enter(page, 'lines-board/relaxed');
  await playOn(relaxed);
  const record = await recordOf(relaxed);
  await leave(page);
  await enter(page, 'lines-board');
  await leave(page);
  const solution = ({ rules, board }) => lines.solve({ ...rules, board }).moves[0];
  await finish(await enter(page, 'lines-board/puzzles'), solution);
  await leave(page);
  assert.deepEqual(await buttons(), ['Continue Relaxed', 'Classic', 'Puzzles 1/60']);
  assert.equal(await recordOf(await enter(page, 'lines-board/continue')), record);
  assert.equal(await page.evaluate(() => location.hash), '#lines-board/relaxed');
  await page.goBack();

  const run = await enter(page, 'tank-arena/campaign');
  const bot = tanks.bot('expert');
  for (let view; (view = await run.evaluate((game) => (game.pause(), game.view))).stage < 2;)
    await run.evaluate((game, move) => {
      if (game.outcome) game.newGame();
      else game.play(move);
    }, bot(view));
  await leave(page);
  assert.equal((await buttons('tank-arena'))[0], 'Continue Campaign 1/15');
});

test('a card’s Online offers both ways to a friend, and loads nothing yet', async () => {
  const page = await open(site());
  const game = await enter(page, 'sea-battle/online');
  await buttonOf(game, 'Invite a friend');
  await buttonOf(game, 'Join a friend');
  assert.equal(await page.$('script[src*="online.js"]'), null);
});

test('`/` and `/index.html` have one set of games, with all that the first release saved under each', async () => {
  const { records, storage } = JSON.parse(read('test/fixtures/site-storage-1.json'));
  const page = await open(serve('/blank.html', '<title>Blank</title>'));
  await page.evaluate((items) => Object.assign(localStorage, items), storage);
  serve('/', read('index.html'), { 'content-type': 'text/html' });
  for (const tag of Object.keys(records['/'])) {
    await page.goto(site());
    const game = await enter(page, `${tag}/continue`);
    assert.equal(await recordOf(game), records['/'][tag]);
    for (const label of ['Menu', 'My games']) await choose(game, label);
    await until(game, ({ shadowRoot }) => shadowRoot.querySelectorAll('.ways').length === 2);
    const seen = new Set();
    for (const row of [0, 1]) {
      // Continuing one makes it no newer than the other until it has had a move.
      await (
        await game.$$('>>> .ways button:first-child')
      )[row].evaluate((button) => button.click());
      await until(game, ({ shadowRoot }) => !shadowRoot.querySelector('.dialog'));
      seen.add(await recordOf(game));
      for (const label of ['Menu', 'My games']) await choose(game, label);
    }
    assert.deepEqual(seen, new Set([records['/'][tag], records['/index.html'][tag]]));
  }

  await page.goto(site('#lines-board/classic'));
  const game = await gameOn(page, 'lines-board');
  await playOn(game);
  const record = await recordOf(game);
  await page.goto(serve('/'));
  assert.equal(await recordOf(await enter(page, 'lines-board/continue')), record);
});

test('a game that was saved under `/index.html` alone is resumed under `/`', async () => {
  const { records, storage } = JSON.parse(read('test/fixtures/site-storage-1.json'));
  const wanted = records['/index.html']['lines-board'];
  const page = await open(serve('/', read('index.html'), { 'content-type': 'text/html' }));
  // An untouched game must not stand in its way.
  await enter(page, 'lines-board');
  await leave(page);
  const own = Object.entries(storage).filter(([, text]) => text.includes(wanted));
  await page.evaluate((items) => Object.assign(localStorage, items), Object.fromEntries(own));
  const game = await enter(page, 'lines-board');
  await buttonOf(game, 'Continue');
  assert.equal(await recordOf(game), wanted);
});

test('the day’s one attempt waits for Start, and a finished day still shows its result', async () => {
  const page = await open(site(), { skipsPauses: true });
  await buttonOf(await enter(page, 'tank-arena/daily'), 'Start');
  await leave(page);
  const game = await enter(page, 'lines-board/daily');
  const points = await finish(game, lines.bot('easy', 1));
  await buttonOf(game, 'Practice');
  await leave(page);
  await buttonOf(await enter(page, 'lines-board/daily'), 'Share result');
  assert.match(
    (await textsOf(page, '>>> .mode-bar'))[0],
    new RegExp(`^Practice.*Daily: .* ${points} points`),
  );
});
