// The manual as the site has it, from disk.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { addressOf } from '../../../.config/manual/markdown.mjs';
import { prefer } from '../../support/arcade.js';
import { PAGES, sample, samplesOf, sourceOf } from '../../support/manual.js';
import { assertAccessible, fileUrl, useBrowser } from '../../support/pages.js';
import { playOn } from '../../support/players.js';

const open = useBrowser();
const PHONE = { width: 360, height: 740 };
const manual = (name) => fileUrl(`dist/manual/${name}`);
const follow = (page, selector) =>
  Promise.all([page.waitForNavigation(), page.locator(selector).click()]);

test('the site leads to the manual, in its theme, and on to a sample that can be played', async () => {
  const page = await open(fileUrl('index.html'));
  const background = () => page.$eval('body', (body) => getComputedStyle(body).backgroundColor);
  await prefer(page, 'theme', 'dark');
  const dark = await background();
  await follow(page, 'footer a');
  assert.equal(await background(), dark);
  await assertAccessible(page);
  await follow(page, 'main a::-p-text(A web page)');
  await playOn(await page.$('.live lines-board'));
  await assertAccessible(page);
  await follow(page, '#contents a::-p-text(Tanks)');
  assert.equal(await page.$eval('#contents [aria-current]', ({ text }) => text), 'Tanks');
});

test('each tool leads to its guide', async () => {
  for (const [tool, title] of [
    ['embed', 'A game on a web page'],
    ['lab', 'Write a bot'],
    ['grade', 'Grade a class'],
  ]) {
    const page = await open(`${fileUrl('index.html')}#${tool}`);
    const link = await page.waitForSelector(`[data-page=${tool}] .lead a`, { visible: true });
    await page.goto(await link.evaluate(({ href }) => href));
    assert.equal(await page.$eval('h1', ({ textContent }) => textContent), title);
  }
});

test('every link to a tool opens it with nothing to put right', async () => {
  const links = PAGES.flatMap((name) => sourceOf(name).match(/index\.html#[^)`]+(?=\))/g) ?? []);
  const page = await open('about:blank');
  for (const link of new Set(links)) {
    const [path, fragment] = link.split('#');
    await page.goto('about:blank');
    await page.goto(`${fileUrl(path)}#${fragment}`);
    const shown = await page.waitForSelector(
      'game-arcade, game-page > *, stage-maker, embed-builder, lab-picker, grade-page',
    );
    const [name, notice] = await shown.evaluate(async (element) => {
      await element.updateComplete;
      return [element.localName, element.shadowRoot?.querySelector('[role=status] .notice')];
    });
    assert.equal(name === 'game-arcade', fragment === 'play', link);
    assert.ok(!notice, link);
  }
});

test('the search finds a name, a job and a misspelt word, and says when it finds nothing', async () => {
  const page = await open(fileUrl('dist/example-post.html'), { viewport: PHONE });
  async function search(query, status = 'Best matches') {
    await page.$eval('input', (input) => (input.focus(), input.select()));
    await page.keyboard.press('Backspace');
    await page.waitForSelector('.found', { hidden: true });
    await page.keyboard.sendCharacter(query);
    await page.waitForSelector(`.found p::-p-text(${status})`, { visible: true });
    return page.$$eval('.found a', (all) => all.map(({ href }) => href.split('/').at(-1)));
  }
  for (const [name, section] of Object.entries({
    'game-end': 'events',
    seed: 'attributes',
    theme: 'attributes',
    newGame: 'methods',
  }))
    assert.equal((await search(name))[0], `tags.html#${section}`);
  assert.match((await search('controls'))[0], /#controls$/);
  assert.equal((await search(' HUGO '))[0], 'markdown.html#hugo');
  assert.ok((await search('asignment')).slice(0, 3).includes('teaching.html'));
  assert.deepEqual(await search('<xyzzy>', 'Nothing was found'), []);
  await search('stray-shells');
  await assertAccessible(page);
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
  assert.equal(page.url(), `${manual('tanks.html')}#options`);
});

test('Copy gives a sample as it is written, or selects it where there is no clipboard', async () => {
  const page = await open(manual('embedding.html'));
  const written = sample('guides/embedding.md', 'html').trim();
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await page.click('.sample button');
  await page.waitForSelector('.sample button::-p-text(Copied)');
  assert.equal(await page.evaluate(() => window.copied.trim()), written);

  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject()));
  await page.click('.sample button');
  await page.waitForSelector('.sample button::-p-text(Selected)');
  assert.equal(await page.evaluate(() => `${getSelection()}`.trim()), written);
});

test('every page and table fits a phone, with its pictures, live samples and links whole', async () => {
  const page = await open('about:blank', { viewport: PHONE });
  const faults = [];
  for (const name of PAGES) {
    await page.goto(manual(addressOf(name)));
    const { links, samples, broken, width } = await page.evaluate(async () => {
      const ours = [...document.querySelectorAll('.live *')].filter(({ localName }) =>
        localName.includes('-'),
      );
      await Promise.all(ours.map(({ updateComplete }) => updateComplete));
      return {
        links: [...document.links]
          .map(({ href }) => href)
          .filter((href) => href.startsWith('file:')),
        samples: [...document.querySelectorAll('main > .sample code')].map(
          (code) => code.textContent,
        ),
        broken: [
          ...ours.filter(({ shadowRoot }) => !shadowRoot || shadowRoot.querySelector('.problem')),
          ...[...document.images].filter(({ naturalWidth }) => naturalWidth === 0),
        ].length,
        width: document.documentElement.scrollWidth,
      };
    });
    if (name !== 'example-post.md')
      assert.deepEqual(
        samples,
        samplesOf(name).map(({ text }) => text),
      );
    const dead = links.filter((link) => !existsSync(fileURLToPath(link)));
    if (dead.length > 0 || broken > 0 || width > PHONE.width)
      faults.push({ name, dead, broken, width });
  }
  assert.deepEqual(faults, []);
});
