// dist/public/ on a host of its own, which a test can stop or give a new release.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sealRelease } from '../../../.config/steps/published-site.mjs';
import { enter, gameOn, leave, openTool, playArcade } from '../../support/arcade.js';
import { buttonOf, choose, fileUrl, ROOT, useBrowser } from '../../support/pages.js';
import { playOn } from '../../support/players.js';
import { startHost } from '../../support/static-host.js';

const open = useBrowser();

/** Hosts a copy of the site under a sub-path, and visits it once. */
async function visitHost(context, path = '') {
  const { url, folder, requests, stop } = await startHost(context);
  cpSync(join(ROOT, 'dist/public'), folder, { recursive: true });
  const page = await open(url + path);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  /** Publishes a release in which site.js, and these other files of dist/, have changed. */
  const publish = async (...files) => {
    for (const file of ['site.js', ...files])
      appendFileSync(join(folder, 'dist', file), '\nwindow.isNewRelease = true;');
    await sealRelease(folder);
  };
  /** The page finds it when it is looked at again. */
  const takeUp = async () => {
    await page.evaluate(() => {
      navigator.serviceWorker.oncontrollerchange = () => (window.hasHeard = true);
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await page.waitForFunction(() => window.hasHeard || window.isNewRelease);
  };
  const release = (...files) => publish(...files).then(takeUp);
  return { url, folder, page, requests, stop, publish, takeUp, release };
}

/** A browser logs each script that it refuses. */
function assertRefused(page, file) {
  assert.match(page.errors.splice(0).join(), new RegExp(`integrity.*${file}`));
}

test('the site can be installed', async (context) => {
  const { url, page } = await visitHost(context);
  const session = await page.createCDPSession();
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  const faults = installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito');
  assert.deepEqual(faults, []);
  const { manifest } = await session.send('Page.getAppManifest');
  assert.deepEqual([manifest.startUrl, manifest.scope], [url, url]);
});

test('after one visit the site works with its host gone', async (context) => {
  const { url, page, requests, stop } = await visitHost(context);
  stop();
  assert.doesNotMatch(requests.join(), /online\.js|\.zip|preview\.png/);
  await page.goto(`${url}index.html?lang=en&theme=dark`);
  await playArcade(page);
  await openTool(page, 'lab');
  await page.waitForSelector('lab-picker >>> bot-lab >>> .cm-editor', { visible: true });
  await page.goto(`${url}#build`);
  await buttonOf(await page.waitForSelector('stage-maker'), 'Test');
  await page.goto(`${url}?embed=lines-board&seed=1&lang=de`);
  const game = await page.waitForSelector('lines-board');
  await buttonOf(game, 'Neues Spiel');
  await playOn(game);
});

test('so does the manual, with its pictures, samples and search', async (context) => {
  const { url, page, stop } = await visitHost(context);
  stop();
  await page.goto(`${url}dist/manual/embedding.html`);
  assert.ok(await page.$eval('main img', ({ naturalWidth }) => naturalWidth > 0));
  await playOn(await page.$('.live lines-board'));
  await page.type('[type=search]', 'tournament');
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
  assert.match(await page.$eval('main', ({ innerText }) => innerText), /tournament/i);
});

test('a visit to the manual alone is enough', async (context) => {
  const { url, page, stop } = await visitHost(context, 'dist/manual/tags.html');
  stop();
  await page.goto(`${url}dist/example-post.html`);
  await page.waitForSelector('#practice >>> [role=grid]');
});

test('a new release waits for the arcade, and the game goes on in it', async (context) => {
  const { page, stop, release } = await visitHost(context);
  const game = await enter(page, 'lines-board/classic');
  await playOn(game);
  await release();
  stop();
  await playOn(game);
  const record = await game.evaluate((element) => element.record);
  await page.goBack();
  await page.waitForFunction(() => window.isNewRelease);
  const resumed = await enter(page, 'lines-board/continue');
  assert.equal(await resumed.evaluate((element) => element.record), record);
});

test('a new release is taken up at once in the arcade', async (context) => {
  const { page, release } = await visitHost(context);
  await release();
  await page.waitForFunction(() => window.isNewRelease);
});

test('a new release does not cost the work in a tool, nor run beside it', async (context) => {
  const { page, release } = await visitHost(context);
  await openTool(page, 'grade');
  const entries = await page.waitForSelector('grade-page >>> #work');
  await entries.type('Ada');
  await release('site/embed-builder.js');
  await leave(page);
  await playOn(await enter(page, 'lines-board/classic'));
  await page.evaluate(() => (location.hash = '#embed'));
  const reload = await page.waitForSelector('[role=alert] button::-p-text(Reload)');
  assertRefused(page, 'embed-builder.js');
  assert.equal(await entries.evaluate(({ value }) => value), 'Ada');
  await reload.click();
  await page.waitForSelector('embed-builder');
});

test('with no work to lose, a script of a new release reloads the page', async (context) => {
  const { page, release } = await visitHost(context);
  const game = await enter(page, 'lines-board/classic');
  await release('languages/de.js');
  for (const label of ['Menu', 'Language and theme']) await choose(game, label);
  await page.select('[name=language]', 'de');
  await page.waitForFunction(() => window.isNewRelease);
  await buttonOf(await gameOn(page, 'lines-board'), 'Neues Spiel');
  assertRefused(page, 'de.js');
});

test('a release with one stale file is refused until the host has it all', async (context) => {
  const { folder, page, publish, takeUp } = await visitHost(context);
  const path = join(folder, 'dist/site.js');
  const stale = readFileSync(path);
  await publish('lines-board.js');
  const fresh = readFileSync(path);
  writeFileSync(path, stale);
  const state = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === 'installing')
      await new Promise((changed) => (installing.onstatechange = changed));
    return installing?.state ?? 'redundant';
  });
  assert.equal(state, 'redundant');
  await page.reload();
  await enter(page, 'lines-board/classic');
  assert.equal(await page.evaluate(() => window.isNewRelease), undefined);
  writeFileSync(path, fresh);
  await takeUp();
  await page.goBack();
  await page.waitForFunction(() => window.isNewRelease);
});

test('an embed plays in a sandboxed frame, which can check no hash', async (context) => {
  const { url, folder, page } = await visitHost(context);
  const markup =
    '<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="./?embed=lines-board"></iframe>';
  writeFileSync(join(folder, 'post.html'), markup);
  await page.goto(`${url}post.html`);
  const frame = await (await page.$('iframe')).contentFrame();
  await frame.waitForSelector('lines-board >>> [part=cell]', { visible: true });
});

test('index.html from disk plays every game', async () => {
  await playArcade(await open(fileUrl('index.html')));
});
