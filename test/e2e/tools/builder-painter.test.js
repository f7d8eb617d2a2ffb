// The embed builder's painter, and all the ways in which a painting must not be lost.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { openTool } from '../../support/arcade.js';
import { builderOn, DESKTOP, editing, PHONE } from '../../support/builder.js';
import { swipeThrough } from '../../support/finger.js';
import { fileUrl, useBrowser } from '../../support/pages.js';
import { until } from '../../support/players.js';

const open = useBrowser();
const start = async (address, viewport = DESKTOP) =>
  builderOn(await open(fileUrl('index.html') + address, { viewport }));

const blank = (side) => Array(side).fill('.'.repeat(side)).join('/');
const BOARD = '1..../...../...../...../.....';
const PAINTED = '1..../...../...../...../..1..';

async function paintedGame() {
  const builder = await start(editing('lines-board', { board: BOARD }));
  await builder.drag('C5');
  assert.equal(await builder.grid(), PAINTED);
  return builder;
}

it('a brush looks like what it paints, and is named after it', async () => {
  const builder = await start(editing('lines-board', { board: BOARD }));
  await builder.brush('yellow ball');
  await builder.drag('B1');
  const colorIn = async (host, selector) =>
    (await host.waitForSelector(`>>> ${selector} .ball`)).evaluate(
      (ball) => getComputedStyle(ball).backgroundColor,
    );
  const preview = await builder.preview();
  assert.equal(await preview.evaluate(({ view }) => view.board[0]), '13...');
  assert.equal(
    await colorIn(await builder.painter(), '[aria-pressed=true]'),
    await colorIn(preview, '.piece.color-3'),
  );
});

it('a fast drag skips no cell, and is undone and redone as one', async () => {
  const builder = await start(editing('tank-arena', { diagram: blank(5) }));
  await builder.drag('A1', 'E1', 'A5');
  const painted = '#####/...#./..#../.#.../#....';
  assert.equal(await builder.grid(), painted);
  await builder.press('Undo');
  assert.equal(await builder.grid(), blank(5));
  await builder.press('Redo');
  assert.equal(await builder.grid(), painted);
});

it('the keyboard paints and undoes, and a base moves where it is painted', async () => {
  const builder = await start(editing('tank-arena', { diagram: '../..' }));
  const { keyboard } = builder.page;
  await builder.brush('Base');
  await (await builder.page.waitForSelector('>>> [role=gridcell]')).focus();
  for (const key of ['Enter', 'ArrowRight', 'ArrowDown', 'Space']) await keyboard.press(key);
  assert.equal(await builder.grid(), '../.B');
  await keyboard.down('Control');
  await keyboard.press('z');
  assert.equal(await builder.grid(), 'B./..');
});

it('on a phone a large map has cells for a finger, which paints or scrolls', async () => {
  const builder = await start(editing('tank-arena', { diagram: blank(40) }), PHONE);
  const { page } = builder;
  const points = [await builder.pointOf('H3'), await builder.pointOf('A3')];
  assert.ok((points[0][0] - points[1][0]) / 7 >= 24);
  await swipeThrough(page, points);
  await builder.addressHas('diagram', blank(40).replace(/(?<=^.{82}).{8}/, '########'));
  const grid = await builder.grid();
  await builder.brush('Scroll');
  await swipeThrough(page, [await builder.pointOf('H5'), await builder.pointOf('A5')]);
  await until(await page.$('>>> .scroller'), ({ scrollLeft }) => scrollLeft > 0);
  assert.equal(await builder.grid(), grid);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
});

it('marks are drawn by a drag or two taps, and taken away by drawing them again', async () => {
  const marks = 'B1=(here, first) green';
  const builder = await start(editing('sea-battle', { diagram: blank(5), marks }), PHONE);
  await builder.brush('Arrow');
  await builder.drag('A1', 'C3');
  await builder.brush('Box');
  for (const cell of ['E4', 'D5'])
    await builder.page.touchscreen.tap(...(await builder.pointOf(cell)));
  assert.equal(await builder.valueOf('Marks'), `${marks}, A1-C3, D4:E5`);
  await builder.brush('Ring');
  await builder.drag('B1');
  assert.equal(await builder.valueOf('Marks'), 'A1-C3, D4:E5');
  assert.equal(await builder.grid(), blank(5));
});

describe('a painting outlasts', () => {
  it('unticking Paint, even with a reload', async () => {
    const builder = await paintedGame();
    await builder.toggle('Paint your own board');
    await builder.addressHas('board', null);
    await builder.page.reload();
    assert.doesNotMatch(await builder.snippet(), / board=/);
    await builder.toggle('Paint your own board');
    assert.equal(await builder.grid(), PAINTED);
  });

  it('fewer rows and then more', async () => {
    const map = 'E..../...../...../...../1..../..B.#';
    const builder = await start(editing('tank-arena', { map }));
    await builder.select('Rows', '5');
    await builder.select('Rows', '6');
    assert.equal(await builder.grid(), map);
    await builder.select('Rows', '5');
    await builder.brush('Base');
    await builder.drag('E5');
    await builder.select('Rows', '7');
    assert.equal(await builder.grid(), 'E..../...../...../...../1...B/....#/.....');
  });

  it('Start over, by Undo', async () => {
    const builder = await paintedGame();
    await builder.press('Puzzle');
    await builder.press('Start over');
    assert.notEqual(await builder.grid(), PAINTED);
    await builder.press('Undo');
    assert.equal(await builder.grid(), PAINTED);
  });

  it('closing the page, a look at someone’s link, and work on its game in an older tab', async () => {
    const again = async ({ page }, address) =>
      builderOn(await open(fileUrl('index.html') + address, { viewport: DESKTOP, beside: page }));
    const older = await start(editing('lines-board', { make: 'diagram' }));
    const builder = await again(older, editing('lines-board', { make: 'puzzle', board: BOARD }));
    await builder.drag('C5');
    await builder.press('Diagram');
    await builder.page.close();
    await older.page.bringToFront();
    await older.drag('A2');
    const diagram = await older.grid();
    await (await again(older, editing('lines-board', { board: blank(6) }))).press('Map');
    const later = await again(older, '#embed');
    for (const [purpose, grid] of Object.entries({ Puzzle: PAINTED, Diagram: diagram })) {
      await later.press(purpose);
      assert.equal(await later.grid(), grid);
    }
  });

  it('a bookmark, a visit to another page, and Back after a reload there', async () => {
    const builder = await paintedGame();
    const { page } = builder;
    await builder.addressHas('board', PAINTED);
    assert.equal(await builderOn(await open(page.url())).grid(), PAINTED);
    await page.bringToFront();
    await page.click('nav a[href="#play"]');
    await openTool(page, 'embed');
    await builder.addressHas('board', PAINTED);
    await page.click('nav a[href="#play"]');
    await page.reload();
    await page.goBack();
    assert.equal(await builder.grid(), PAINTED);
  });
});
