import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { startDevServer } from '@web/dev-server';
import { useHostPages } from '../support/host-page.js';
import { assertAccessible, choose, fileUrl, ROOT } from '../support/pages.js';
import { playAll, playOn, TAGS, until } from '../support/players.js';

const { visit, serve, open } = useHostPages();
const scratch = mkdtempSync(join(tmpdir(), 'recess-site-'));
after(() => rmSync(scratch, { recursive: true }));

function copied(path) {
  cpSync(join(ROOT, path), join(scratch, path));
  return pathToFileURL(join(scratch, path)).href;
}

/** The site as the Pages workflow publishes it, under a sub-path. */
function published() {
  for (const path of [
    'styles/site.css',
    ...['site', 'recess-games', 'online', ...TAGS].map((name) => `dist/${name}.js`),
  ]) {
    serve(`/school/games/${path}`, readFileSync(join(ROOT, path)));
  }
  return serve('/school/games/index.html', readFileSync(join(ROOT, 'index.html')));
}

const fieldOf = (builder, label) =>
  builder.evaluateHandle(
    ({ shadowRoot }, wanted) =>
      [...shadowRoot.querySelectorAll('.field')].find(
        ({ firstElementChild }) => firstElementChild.textContent === wanted,
      ).lastElementChild,
    label,
  );
const snippetsOf = (builder) =>
  builder.evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('textarea')].map(({ value }) => value),
  );

test('before a build, index.html says what to run', async () => {
  copied('styles/site.css');
  const page = await open(copied('index.html'));
  assert.match(await page.evaluate(() => document.body.innerText), /Run npm install/);
  assert.ok(page.errors.splice(0).every((error) => error.includes('FILE_NOT_FOUND')));
});

test('the development server runs the source', async () => {
  const server = await startDevServer({
    config: { open: false, watch: false, rootDir: ROOT, hostname: '127.0.0.1' },
    readCliArgs: false,
    logStartMessage: false,
    autoExitProcess: false,
  });
  try {
    const page = await open(`http://127.0.0.1:${server.config.port}/`);
    await playOn(await page.waitForSelector('lines-board'));
    assert.match(await page.content(), /components\/index\.ts/);
    assert.ok(await page.$('nav a[aria-current=page]'));
    await page.goto('about:blank');
  } finally {
    await server.stop();
  }
});

test('offline.html is the whole site in one file', async () => {
  const requests = [];
  const url = copied('dist/offline.html');
  const page = await open(url, {
    prepare: (fresh) => fresh.on('request', (request) => requests.push(request.url())),
  });
  await playAll(page);
  await page.click('a[href="#lab"]');
  await page.waitForSelector('lab-picker >>> bot-lab >>> .cm-editor');
  assert.deepEqual(
    requests.filter((address) => !address.startsWith('data:')),
    [url],
  );
});

test('?embed shows one game, keeps text as text, and reports to its parent', async () => {
  const query =
    'embed=lines-board&preset=classic&moves=1&seed=%22%3E%3Cimg+src%3Dx%3E&onclick=alert(1)&utm_source=mail';
  const listen = `<script>var messages = []; addEventListener('message', ({ data }) => messages.push(data));</script>`;
  const page = await visit(
    `<iframe src="${published()}?${query}" width="500" height="700"></iframe>`,
    { head: listen },
  );
  const frame = await (await page.$('iframe')).contentFrame();
  const game = await frame.waitForSelector('lines-board');
  await playOn(game);
  assert.deepEqual(
    await frame.$$eval('body *', (nodes) => nodes.map(({ localName }) => localName)),
    ['main', 'lines-board'],
  );
  assert.deepEqual(await game.evaluate((element) => [element.getAttributeNames(), element.seed]), [
    ['preset', 'moves', 'seed'],
    '><img src=x>',
  ]);
  await page.waitForFunction(() => window.messages.some(({ type }) => type === 'game-end'));
  const messages = await page.evaluate(() => window.messages);
  const [height, record] = await game.evaluate((element) => [
    Math.ceil(element.getBoundingClientRect().height),
    element.record,
  ]);
  assert.deepEqual(
    messages.findLast(({ subject }) => subject),
    { subject: 'lti.frameResize', height },
  );
  assert.deepEqual(
    messages.findLast(({ type }) => type === 'resize'),
    { source: 'recess-games', type: 'resize', height },
  );
  assert.equal(messages.find(({ type }) => type === 'game-end').record, record);
});

test('?embed names the games when it is given none of them', async () => {
  const page = await open(`${fileUrl('index.html')}?embed=<b>chess`);
  const alert = await page.waitForSelector('>>> [role=alert]');
  assert.match(
    await alert.evaluate(({ textContent }) => textContent),
    /“<b>chess”.*sea-battle, lines-board, tank-arena/,
  );
});

test('the builder’s snippets use the site’s address and give the previewed game, painted map and all', async () => {
  const page = await open(`${published()}#embed`);
  const builder = await page.waitForSelector('embed-builder');
  await (await fieldOf(builder, 'Game')).select('tank-arena');
  await (await fieldOf(builder, 'Rules')).select('campaign');
  await (await fieldOf(builder, 'Seed')).type('a "b" <c> & d');
  await (await fieldOf(builder, 'Paint your own map')).click();
  const painter = await page.waitForSelector('>>> grid-painter');
  await choose(painter, 'Water');
  const cells = await painter.$$('>>> [part=cell]');
  await cells[9 * 5 + 1].hover();
  await page.mouse.down();
  await cells[9 * 5 + 2].hover();
  await page.mouse.up();
  await until(
    builder,
    ({ shadowRoot }) => shadowRoot.querySelector('tank-arena').view.rules.map[5] === '.~~......',
  );
  const record = await page.$eval('embed-builder >>> tank-arena', (game) => game.record);

  const [tag, iframe] = await snippetsOf(builder);
  assert.match(
    tag,
    /^<script src="http:[^"]+\/school\/games\/dist\/tank-arena\.js" defer><\/script>/,
  );
  const blog = await visit(tag + iframe, { head: '' });
  const framed = await (await blog.$('iframe')).contentFrame();
  for (const game of [await blog.$('tank-arena'), await framed.waitForSelector('tank-arena')]) {
    assert.equal(await game.evaluate((element) => element.record), record);
    await playOn(game);
  }
});

for (const [theme, lang] of [
  ['light', 'en'],
  ['dark', 'ru'],
]) {
  test(`every page of the site fits a phone and passes axe: ${theme}, ${lang}`, async () => {
    const page = await open(`${fileUrl('index.html')}?theme=${theme}&lang=${lang}`, {
      viewport: { width: 320, height: 640 },
    });
    for (const [name, ready] of [
      ['embed', 'lines-board'],
      ['check', 'textarea'],
      ['play', '[part=board]'],
    ]) {
      await page.click(`nav a[href="#${name}"]`);
      await page.waitForSelector(`[data-page=${name}] >>> ${ready}`, { visible: true });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, name);
      await assertAccessible(page);
    }
  });
}
