import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { startDevServer } from '@web/dev-server';
import { enter, leave, openTool, playArcade } from '../../support/arcade.js';
import { useHostPages } from '../../support/host-page.js';
import { assertAccessible, fileUrl, ROOT } from '../../support/pages.js';
import { playOn, TAGS } from '../../support/players.js';

const STYLES = readFileSync(join(ROOT, 'index.html'), 'utf8').match(/styles\/[\w/-]+\.css/g);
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
    ...STYLES,
    ...['site', 'recess-games', 'online', ...TAGS].map((name) => `dist/${name}.js`),
  ]) {
    serve(`/school/games/${path}`, readFileSync(join(ROOT, path)));
  }
  return serve('/school/games/index.html', readFileSync(join(ROOT, 'index.html')));
}

test('before a build, index.html says what to run', async () => {
  for (const path of STYLES) copied(path);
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
    await playOn(await enter(page, 'lines-board/classic'));
    assert.match(await page.content(), /components\/site\/index\.ts/);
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
  await playArcade(page);
  await openTool(page, 'lab');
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

test('?embed passes over an option of another game', async () => {
  const page = await open(`${fileUrl('index.html')}?embed=lines-board&fleet=3&line=4`);
  const game = await page.waitForSelector('lines-board');
  assert.deepEqual(await game.evaluate((element) => element.getAttributeNames()), ['line']);
});

test('?embed names the games when it is given none of them', async () => {
  const page = await open(`${fileUrl('index.html')}?embed=<b>chess`);
  const alert = await page.waitForSelector('>>> [role=alert]');
  assert.match(
    await alert.evaluate(({ textContent }) => textContent),
    /“<b>chess”.*lines-board, sea-battle, tank-arena/,
  );
});

for (const [theme, lang] of [
  ['light', 'en'],
  ['dark', 'ru'],
  ['light', 'de'],
]) {
  test(`every page of the site fits a phone and passes axe: ${theme}, ${lang}`, async () => {
    const page = await open(`${fileUrl('index.html')}?theme=${theme}&lang=${lang}`, {
      viewport: { width: 320, height: 640 },
    });
    for (const [name, ready] of [
      ['teach', '>>> sea-battle >>> [part=cell]'],
      ['embed', '>>> lines-board'],
      ['grade', '>>> textarea'],
      ['play', '.card'],
    ]) {
      if (['teach', 'play'].includes(name)) await page.click(`nav a[href="#${name}"]`);
      else await openTool(page, name);
      await page.waitForSelector(`[data-page=${name}] ${ready}`, { visible: true });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, name);
      await assertAccessible(page);
    }
    for (const tag of TAGS) {
      await enter(page, tag);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, tag);
      await assertAccessible(page);
      await leave(page);
    }
  });
}
