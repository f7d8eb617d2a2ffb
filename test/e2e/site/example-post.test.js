// The example post, built as a blogger would build it, and read as a visitor would.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import Eleventy from '@11ty/eleventy';
import { assertAccessible, choose, fileUrl, ROOT, useBrowser } from '../../support/pages.js';
import { show, until } from '../../support/players.js';

const open = useBrowser();
const blog = mkdtempSync(join(tmpdir(), 'recess-blog-'));
after(() => rmSync(blog, { recursive: true }));

const PHONE = { width: 390, height: 844, isMobile: true, hasTouch: true };
const textOf = (element) => element.evaluate(({ innerText }) => innerText);
const count = async (element, selector) => (await element.$$(`>>> ${selector}`)).length;

async function tapCell(element, index) {
  await show(element);
  await (await element.$$('>>> [role=gridcell]'))[index].tap();
}

test('built by Eleventy, it has diagrams, a heat map, an exercise, a commented game and one to play', async () => {
  cpSync(join(ROOT, 'docs/example-post.md'), join(blog, 'posts/index.md'));
  await new Eleventy(join(blog, 'posts'), join(blog, 'site'), {
    quietMode: true,
    configPath: false,
  }).write();
  cpSync(join(ROOT, 'dist/sea-battle.js'), join(blog, 'site/sea-battle.js'));
  const page = await open(pathToFileURL(join(blog, 'site/index.html')).href, { viewport: PHONE });
  const [stripes, heat, exercise, commented, playable] = await page.$$('sea-battle');
  await page.waitForSelector('#practice >>> [role=grid]');
  assert.equal(await count(page, '.problem'), 0);
  assert.equal(await count(stripes, 'g.mark'), 2);
  assert.equal(await textOf(stripes), 'Wherever you lay four decks, one of them is on a cross.');
  const shaded = await heat.$eval('>>> .heat', ({ innerHTML }) => innerHTML.match(/M\d/g).length);
  assert.equal(shaded, 49);

  await tapCell(exercise, 0);
  assert.match(await textOf(exercise), /Count the ways/);
  await tapCell(exercise, 14);
  assert.match(await textOf(exercise), /in four ways/);
  const hottest = await exercise.$eval('>>> #description', ({ textContent }) => textContent);
  assert.match(hottest, /Heat map: C3/);

  await choose(commented, 'Next comment');
  assert.match(await textOf(commented), /^A hit\. There is a lot of room[^]*that way\.$/);

  await tapCell(playable, 0);
  await until(playable, ({ view }) => view.history.length === 1);
});

test('on the site it opens from disk, with its Markdown to copy', async () => {
  const page = await open(fileUrl('dist/example-post.html'), { viewport: PHONE });
  await page.waitForSelector('#practice >>> [role=grid]');
  assert.match(await textOf(await page.$('aside')), /<sea-battle diagram heat fleet="4 3 2"/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await assertAccessible(page);
});
