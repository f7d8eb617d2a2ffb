// The languages that come as scripts of their own.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { openTool, prefer } from '../../support/arcade.js';
import { script, useHostPages } from '../../support/host-page.js';
import { buttonOf, choose, fileUrl, useBrowser } from '../../support/pages.js';
import { cellOf } from '../../support/players.js';

const { visit } = useHostPages();
const open = useBrowser();

const speaking =
  (...languages) =>
  (page) =>
    page.evaluateOnNewDocument(
      (value) => Object.defineProperty(navigator, 'languages', { value }),
      languages,
    );
const fetched = (page) =>
  page.$$eval('script[src*=languages]', (all) => all.map(({ src }) => src.split('/').at(-1)));

test('a language reaches every game, in whichever order the scripts load', async () => {
  const scripts = [script('lines-board'), script('languages/de'), script('sea-battle')];
  const page = await visit(
    '<div lang="de-CH"><lines-board></lines-board><sea-battle></sea-battle></div>',
    { head: scripts.join('') },
  );
  for (const game of await page.$$('[lang=de-CH] > *'))
    assert.ok(await buttonOf(game, 'Neues Spiel'));
});

test('each can be imported, also in Node, and is one of the site’s', async () => {
  const tags = readdirSync('dist/languages').map((name) => basename(name, '.js'));
  for (const tag of tags)
    assert.deepEqual(Object.keys(await import(`recess-games/languages/${tag}`)), []);
  const page = await open(fileUrl('index.html'));
  const offered = await page.$$eval('[name=language] option', (all) =>
    all.map(({ value }) => value),
  );
  assert.deepEqual(offered.sort(), ['en', 'ru', 'zh', ...tags].sort());
});

test('in Arabic the toolbar runs from right to left, and a board does not', async () => {
  const page = await visit('<sea-battle lang="ar" solo></sea-battle>', {
    head: script() + script('languages/ar'),
  });
  const game = await page.$('sea-battle');
  const xOf = async (handle) => (await (await handle).boundingBox()).x;
  assert.ok((await xOf(buttonOf(game, 'القائمة'))) < (await xOf(buttonOf(game, 'لعبة جديدة'))));
  const [first, second] = [0, 1].map((x) => cellOf(game, 'target', { x, y: 0 }));
  assert.ok((await xOf(first)) < (await xOf(second)));
  await choose(game, 'القائمة');
  assert.equal(await game.$eval('>>> .dialog', (box) => getComputedStyle(box).direction), 'rtl');
});

test('the site takes the browser’s language, fetches only that, and remembers a choice', async () => {
  const page = await open(fileUrl('index.html'), { prepare: speaking('nl', 'pt-BR', 'fr') });
  await page.waitForSelector('::-p-text(Hora do recreio.)');
  assert.deepEqual(await fetched(page), ['pt.js']);
  await prefer(page, 'language', 'ar');
  await page.goto(fileUrl('index.html'));
  await page.waitForSelector('html[dir=rtl]');
  assert.deepEqual(await fetched(page), ['ar.js']);
  await openTool(page, 'grade');
  await page.waitForSelector('[data-page=grade][lang=en][dir=ltr] grade-page');
});

test('offline.html has the languages inside it', async () => {
  const page = await open(`${fileUrl('dist/offline.html')}?lang=ja`);
  await page.waitForSelector('main ::-p-text(ひと休みしよう。)');
  assert.deepEqual(await fetched(page), []);
});
