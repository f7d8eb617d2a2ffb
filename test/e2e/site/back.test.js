// The browser's Back leads up one screen: from a review, a game, a start screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lines } from '../../../dist/modules/games/index.js';
import { enter, gameOn, prefer } from '../../support/arcade.js';
import { useHostPages } from '../../support/host-page.js';
import { buttonOf, choose } from '../../support/pages.js';
import { playOn, until } from '../../support/players.js';

const { serve, open } = useHostPages();
const site = (rest = '') => serve('/index.html') + rest;
const back = (page) => page.evaluate(() => history.back());
const isAt = (page, hash, depth) =>
  page.waitForFunction(
    (...wanted) => location.hash === wanted[0] && history.state?.depth === wanted[1],
    {},
    hash,
    depth,
  );

async function backToStart(page) {
  await back(page);
  await page.waitForSelector('>>> .start-menu');
  await isAt(page, '#lines-board', 0);
}

async function backToArcade(page) {
  await back(page);
  await page.waitForSelector('.cards');
  assert.equal(await page.$('game-page'), null);
}

for (const [name, value] of [[], ['theme', 'dark'], ['language', 'de']]) {
  test(`from a game to its start screen, and on to the arcade${name ? `, after a change of ${name}` : ''}`, async () => {
    const page = await open(site());
    await choose(await enter(page, 'lines-board'), 'Classic');
    await isAt(page, '#lines-board/classic', 2);
    if (name) await prefer(page, name, value);
    await backToStart(page);
    await backToArcade(page);
    if (name) assert.match(page.url(), new RegExp(`=${value}`));
  });
}

test('Exit leaves no game behind to go back to, however often it is pressed', async () => {
  const page = await open(site());
  const game = await enter(page, 'lines-board');
  for (const mode of ['Classic', 'Relaxed', 'Daily']) {
    await choose(game, mode);
    await isAt(page, `#lines-board/${mode.toLowerCase()}`, 2);
    if (mode === 'Relaxed') await prefer(page, 'theme', 'dark');
    await choose(game, 'Exit');
    await isAt(page, '#lines-board', 0);
  }
  await backToArcade(page);
});

test('from a game under the player’s own rules, which has its start screen’s address', async () => {
  const page = await open(site());
  const game = await enter(page, 'lines-board');
  for (const label of ['Menu', 'Settings']) await choose(game, label);
  await (await game.$('>>> select')).select('easy');
  await choose(game, 'New game');
  await isAt(page, '#lines-board', 2);
  await playOn(game);
  await page.reload();
  const again = await gameOn(page, 'lines-board');
  await playOn(again);
  await backToStart(page);
  await buttonOf(again, 'Continue');
  await backToArcade(page);
});

test('from a review to the game’s ending, and a reload leaves no step behind', async () => {
  const page = await open(site(), { skipsPauses: true });
  const game = await enter(page, 'lines-board/puzzles');
  const { rules, board } = await game.evaluate(({ view }) => view);
  await game.evaluate(
    (element, move) => element.play(move),
    lines.solve({ ...rules, board }).moves[0],
  );
  const review = async () => {
    await choose(game, 'Review');
    await isAt(page, '#lines-board/puzzles', 4);
  };
  await review();
  await back(page);
  await until(game, ({ watched }) => !watched);
  await review();
  await page.reload();
  await gameOn(page, 'lines-board');
  await isAt(page, '#lines-board/puzzles', 2);
  await backToArcade(page);
});

test('from a list that fills the screen to what lay under it, and past it once it was used', async () => {
  const page = await open(site());
  const game = await enter(page, 'lines-board');
  await choose(game, 'Puzzles');
  await isAt(page, '#lines-board', 1);
  await backToStart(page);
  await until(game, ({ shadowRoot }) => !shadowRoot.querySelector('.dialog'));
  for (const label of ['Puzzles', '2', 'Menu', 'My games']) await choose(game, label);
  await isAt(page, '#lines-board/puzzles', 3);
  await back(page);
  await until(game, ({ shadowRoot }) => !shadowRoot.querySelector('.dialog, .start-menu'));
  for (const label of ['All puzzles', 'Close']) await choose(game, label);
  await isAt(page, '#lines-board/puzzles', 2);
  await backToStart(page);
  await backToArcade(page);
});

test('a tool opens at its top, and Back finds the page where it was left', async () => {
  const page = await open(site('#teach'), { viewport: { width: 400, height: 500 } });
  const link = await page.waitForSelector('teach-page >>> a[href="#grade"]');
  await page.waitForSelector('teach-page >>> .class sea-battle >>> [part=cell]');
  await link.scrollIntoView();
  const place = await page.evaluate(() => scrollY);
  assert.ok(place > 0);
  await link.click();
  await page.waitForSelector('grade-page >>> textarea');
  assert.equal(await page.evaluate(() => scrollY), 0);
  await back(page);
  await page.waitForFunction((wanted) => Math.abs(scrollY - wanted) < 2, {}, place);
});
