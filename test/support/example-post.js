// Reads the example post as a visitor on a phone would, whichever engine built it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { choose, ROOT } from './pages.js';
import { show, until } from './players.js';
import { eventually } from './waits.js';

export const EXAMPLE_POST = readFileSync(join(ROOT, 'docs/example-post.md'), 'utf8');
export const PHONE = { width: 390, height: 844, isMobile: true, hasTouch: true };

const count = async (element, selector) => (await element.$$(`>>> ${selector}`)).length;

/** As a screen reader gets it, since `innerText` leaves out the words in a shadow root. */
export async function textOf(root) {
  const flatten = ({ role, name, children = [] }) =>
    role === 'StaticText' ? name : children.map(flatten).join(' ');
  return flatten(await root.frame.accessibility.snapshot({ root, interestingOnly: false }));
}

export const shows = (element, words) =>
  eventually(
    () => textOf(element),
    (text) => text.includes(words),
  );

export async function tapCell(element, index) {
  await show(element);
  await (await element.$$('>>> [role=gridcell]'))[index].tap();
}

export async function readExamplePost(page) {
  await page.waitForSelector('#practice >>> [role=grid]');
  const [stripes, heat, exercise, commented, playable] = await page.$$('sea-battle');
  for (const board of [stripes, heat, exercise, commented, playable]) await show(board);
  assert.equal(await count(page, '.problem'), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);

  const text = await textOf(await page.$('body'));
  assert.match(text, /Once the long ship is sunk[^]*Press Play[^]*is a good game/);
  assert.doesNotMatch(
    text,
    /in four ways|lie across the hit|A hit\. There|Seventeen shots|<\/?div/,
  );

  assert.equal(await count(stripes, 'g.mark'), 2);
  await shows(stripes, 'Wherever you lay four decks, one of them is on a cross.');
  const shaded = await heat.$eval('>>> .heat', ({ innerHTML }) => innerHTML.match(/M\d/g).length);
  assert.equal(shaded, 49);

  await tapCell(exercise, 0);
  await shows(exercise, 'Count the ways');
  await tapCell(exercise, 14);
  await shows(exercise, 'in four ways');
  const hottest = await exercise.$eval('>>> #description', ({ textContent }) => textContent);
  assert.match(hottest, /Heat map: C3/);

  await choose(commented, 'Next comment');
  const comment = await commented.evaluate(({ innerText }) => innerText);
  assert.match(comment, /^A hit\. There is a lot of room[^]*that way\.$/);

  await tapCell(playable, 0);
  await until(playable, ({ view }) => view.history.length === 1);
}
