// The demo site's first screen, and each game's own page.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { lines, seaBattle, tanks } from '../../../dist/modules/games/index.js';
import { cardLink, enter, gameOn, leave, prefer } from '../../support/arcade.js';
import { useHostPages } from '../../support/host-page.js';
import { assertAccessible, buttonOf, choose, ROOT } from '../../support/pages.js';
import { playOn, until } from '../../support/players.js';

const { serve, open } = useHostPages();
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const site = (rest = '') => serve('/index.html') + rest;
const hashOf = (page) => page.evaluate(() => location.hash);
const recordOf = (game) => game.evaluate(({ record }) => record);

const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };
const SIDEWAYS = { ...PHONE, width: 844, height: 390 };
const LAPTOP = { width: 1280, height: 800 };
const MAIN_MODES = ['sea-battle/normal', 'lines-board/classic', 'tank-arena/campaign'];

/** The text or tag of each match that is not wholly in the window. */
const outOfSight = (page, selector) =>
  page.$$eval(selector, (nodes) =>
    nodes
      .filter((node) => {
        const { top, left, bottom, right, width } = node.getBoundingClientRect();
        return !width || top < 0 || left < 0 || bottom > innerHeight + 0.5 || right > innerWidth;
      })
      .map((node) => node.textContent.trim() || node.localName),
  );

for (const [lang, theme] of [
  ['en', 'light'],
  ['ru', 'dark'],
  ['zh', 'light'],
]) {
  test(`every card and button is in sight on a phone and a laptop: ${lang}`, async () => {
    const page = await open(site(`?lang=${lang}&theme=${theme}`), { viewport: PHONE });
    for (const viewport of [PHONE, { ...PHONE, width: 360, height: 640 }, SIDEWAYS, LAPTOP]) {
      await page.setViewport(viewport);
      await page.waitForSelector('.card');
      assert.equal((await page.$$('.modes a, .today a')).length, 13);
      assert.equal((await page.$$('.modes a[href$="/online"]')).length, 2);
      assert.deepEqual(
        await outOfSight(page, '.card, game-arcade a, header a, header button'),
        [],
        `${viewport.width} px`,
      );
    }
    const labels = await page.$$eval('.card a', (all) =>
      all.map(({ innerText }) => innerText.trim()),
    );
    assert.ok(
      labels.every((label) => label && /^[A-Z][a-z]/.test(label) === (lang === 'en')),
      `${labels}`,
    );
    await assertAccessible(page);
  });
}

test('one tap starts each game on a page of its own, and Back returns to its card', async () => {
  const page = await open(site(), { viewport: PHONE });
  for (const address of MAIN_MODES) {
    const [tag, mode] = address.split('/');
    await (await cardLink(page, address)).tap();
    const game = await gameOn(page, tag);
    await until(game, ({ modeName }, wanted) => modeName === wanted, mode);
    await until(game, (element) => element.matches(':focus-within') && element.view.tick !== 0);
    assert.equal(await hashOf(page), `#${address}`);
    assert.match(await page.title(), /^.+ · Recess Games$/);
    await page.goBack();
    await page.waitForSelector(`[data-game=${tag}] a:focus`);
    assert.deepEqual([await hashOf(page), await page.$(tag)], ['', null]);
  }
});

test('a picture leads to the start screen, and the address follows the mode', async () => {
  const page = await open(site());
  const game = await enter(page, 'lines-board');
  await choose(game, 'Relaxed');
  await page.waitForFunction(() => location.hash === '#lines-board/relaxed');
});

test('a game outlasts a reload, and a visit to the arcade', async () => {
  const page = await open(site());
  const game = await enter(page, 'lines-board/classic');
  await playOn(game);
  const record = await recordOf(game);
  await page.reload();
  assert.equal(await recordOf(await gameOn(page, 'lines-board')), record);
  await leave(page);
  assert.equal(await recordOf(await enter(page, 'lines-board/continue')), record);
});

test('a tank game that was left waits for its player, after a reload or a tap', async () => {
  const page = await open(site());
  await until(await enter(page, 'tank-arena/campaign'), ({ view }) => view.tick > 0);
  await page.reload();
  await buttonOf(await gameOn(page, 'tank-arena'), 'Continue');
  await leave(page);
  await buttonOf(await enter(page, 'tank-arena/continue'), 'Continue');
});

test('the second half of a double tap on a card does not reach the game', async () => {
  const page = await open(site(), { viewport: PHONE });
  const box = await (await cardLink(page, 'sea-battle/daily')).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const session = await page.createCDPSession();
  // The taps carry their own times, so that they are a double tap on a busy machine too.
  const start = Date.now() / 1000;
  const tap = async (timestamp) => {
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await touch('touchStart', [{ x, y }]);
    await touch('touchEnd', []);
  };
  await tap(start);
  const game = await gameOn(page, 'sea-battle');
  await game.evaluate((element) => {
    element.heard = [];
    for (const type of ['pointerdown', 'click'])
      element.addEventListener(type, () => element.heard.push(type), true);
  });
  await tap(start + 0.2);
  await tap(start + 2);
  await until(game, ({ heard }) => heard.includes('click'));
  assert.deepEqual(await game.evaluate(({ heard }) => heard), ['pointerdown', 'click']);
});

test('a link opens on its own game, and stays in the address', async () => {
  const page = await open(site());
  for (const [tag, rules] of [
    ['lines-board', lines],
    ['sea-battle', seaBattle],
    ['tank-arena', tanks],
  ]) {
    const { record } = rules.start({ seed: 'linked' });
    for (const kind of ['replay', 'challenge']) {
      const hash = `#${new URLSearchParams({ in: tag, [kind]: record })}`;
      await page.goto('about:blank');
      await page.goto(site(hash));
      assert.equal(await recordOf(await gameOn(page, tag)), record, `${tag} ${kind}`);
      assert.equal(await hashOf(page), hash);
    }
  }
});

test('an address that names no game opens the arcade', async () => {
  for (const hash of ['#play', '#chess/daily', '#in=chess&replay=1', '#constructor', '#%']) {
    const page = await open(site(hash));
    await page.waitForSelector('.cards', { visible: true });
  }
});

function barStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Barred', 'SecurityError');
    },
  });
}

for (const isBarred of [false, true]) {
  test(`sound is on until it is turned off for every game${isBarred ? ', with storage barred' : ''}`, async () => {
    const prepare = (page) => isBarred && page.evaluateOnNewDocument(barStorage);
    const page = await open(site(), { viewport: LAPTOP, prepare });
    const sounds = (game) => game.evaluate(({ sound }) => sound);
    const game = await enter(page, 'sea-battle/normal');
    assert.equal(await sounds(game), true);
    for (const label of ['Menu', 'Sound']) await choose(game, label);
    await leave(page);
    assert.equal(await sounds(await enter(page, 'lines-board/classic')), false);
    await page.reload();
    assert.equal(await sounds(await gameOn(page, 'lines-board')), isBarred);
  });
}

/** Copies the source, adds the test game in two folders and one line, and bundles `scripts`. */
async function buildWithRace(folder, scripts) {
  const at = (path) => join(folder, path);
  for (const path of ['.config', 'components', 'games', 'styles', 'index.html', 'tsconfig.json'])
    cpSync(join(ROOT, path), at(path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), at('node_modules'), 'junction');
  const write = (path, source) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), source);
  };
  const moved = (name) =>
    read(`test/support/race-game/${name}`)
      .replaceAll('../../../', '../../')
      .replace('./rules.js', '../../games/race/rules.js');
  write('games/race/rules.ts', moved('rules.ts'));
  for (const name of ['definition.ts', 'element.ts', 'race.ts'])
    write(`components/race-game/${name}`, moved(name));
  write('components/race-game/index.ts', "export { RaceGame } from './element.js';");
  appendFileSync(at('components/index.ts'), "export { RaceGame } from './race-game/index.js';\n");
  const program = `
    import { PACKAGE_SCRIPTS, SITE_SCRIPTS } from './.config/entries.mjs';
    import { bundleScripts } from './.config/steps/bundles.mjs';
    const all = Object.entries({ ...PACKAGE_SCRIPTS, ...SITE_SCRIPTS });
    await bundleScripts(Object.fromEntries(all.filter(([name]) => process.argv.includes(name))));`;
  write('some-scripts.mjs', program);
  await promisify(execFile)(process.execPath, ['some-scripts.mjs', ...scripts], { cwd: folder });
}

test('a fourth game gets all its places from two folders and one line', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'recess-race-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const pages = ['game-arcade', 'game-page', 'embed-builder', 'lab-picker'].map(
    (name) => `site/${name}`,
  );
  await buildWithRace(folder, ['race-game', 'site', ...pages]);
  cpSync(join(ROOT, 'dist/bot-lab.js'), join(folder, 'dist/bot-lab.js'));
  const url = pathToFileURL(join(folder, 'index.html')).href;

  const page = await open(url);
  const card = await page.waitForSelector('[data-game=race-game]');
  assert.equal(await card.evaluate(({ innerText }) => innerText.trim()), 'Race game');
  await assertAccessible(page);
  await buttonOf(await enter(page, 'race-game'), 'Long race');
  assert.equal(await page.title(), 'Race · Recess Games');

  await page.goto(`${url}#lab`);
  const picker = await page.waitForSelector('lab-picker');
  await buttonOf(picker, 'Lines');
  assert.doesNotMatch(await picker.evaluate(({ shadowRoot }) => shadowRoot.textContent), /Race/);

  await page.goto(`${url}#embed`);
  await choose(await page.waitForSelector('embed-builder'), 'Race');
  await page.waitForSelector('embed-builder >>> race-game >>> [part=board]', { visible: true });
  await choose(await page.$('embed-builder'), 'Assignment');
  await page.waitForSelector('embed-builder >>> race-game[hints=off]', { visible: true });

  await page.goto(`${url}?embed=race-game&preset=long`);
  const game = await page.waitForSelector('race-game');
  assert.equal(await game.evaluate(({ view }) => view.total), 0);
  assert.equal(await game.evaluate(({ preset }) => preset), 'long');
});

/** Opens the site, with the names of the scripts that it asks for, and a set of those to refuse. */
async function openWatched(address, ...refused) {
  const [asked, barred] = [[], new Set(refused)];
  const prepare = async (page) => {
    await page.setRequestInterception(true);
    page.on('request', (request) => {
      const [, name] = /dist\/(.+)\.js/.exec(request.url()) ?? [];
      if (name) asked.push(name);
      return barred.has(name) ? request.abort() : request.continue();
    });
  };
  return { page: await open(site(address), { prepare }), asked, barred };
}

test('a page loads only what it shows', async () => {
  for (const [address, shown, scripts] of [
    ['', '.card', ['site/game-arcade']],
    ['#sea-battle/normal', 'sea-battle', ['site/game-page', 'sea-battle']],
    ['?embed=tank-arena', 'tank-arena', ['tank-arena']],
    ['#tank-arena', 'tank-arena', ['site/game-page', 'tank-arena']],
    ['#teach', 'teach-page >>> lines-board', ['site/teach-page', 'sea-battle', 'lines-board']],
    ['#build', 'stage-maker', ['site/stage-maker', 'tank-arena']],
    ...['#grade', '#check', '#class'].map((address) => [
      address,
      'grade-page',
      ['site/grade-page'],
    ]),
  ]) {
    const { page, asked } = await openWatched(address);
    await page.waitForSelector(shown);
    assert.deepEqual(asked, ['site', ...scripts]);
  }
});

test('online.js comes when it is first needed, and can be tried again', async () => {
  const { page, asked, barred } = await openWatched('#sea-battle', 'online');
  const game = await gameOn(page, 'sea-battle');
  await choose(game, 'Online');
  assert.ok(!asked.includes('online'));
  await choose(game, 'Join a friend');
  await buttonOf(game, 'Try again');
  assert.match(page.errors.splice(0).join(), /ERR_FAILED/);
  barred.clear();
  await choose(game, 'Try again');
  await game.waitForSelector('>>> .dialog input', { visible: true });
});

test('an invitation or a kept seat says so if online.js is out of reach', async () => {
  const { page } = await openWatched('#in=sea-battle&join=123456789012', 'online');
  await page.waitForSelector('>>> .dialog ::-p-text(could not be loaded)');
  await page.evaluate(() => {
    localStorage.setItem('recess-games:sea-battle:game:online:seat', '{"version":1,"data":{}}');
    history.replaceState(null, '', '#sea-battle');
  });
  await page.reload();
  await page.waitForSelector('>>> .notice ::-p-text(could not be loaded)');
  assert.match(page.errors.splice(0).join(), /ERR_FAILED/);
});

test('a script that is out of reach is told of, and can be tried again', async () => {
  for (const [address, script, shown] of [
    ['#lines-board/classic', 'lines-board', 'lines-board'],
    ['?embed=sea-battle', 'sea-battle', 'sea-battle'],
    ['?lang=de', 'languages/de', '::-p-text(Zeit für)'],
  ]) {
    const { page, barred } = await openWatched(address, script);
    const again = await page.waitForSelector('[role=alert] button::-p-text(Try again)');
    if (!address.includes('embed')) await assertAccessible(page);
    assert.match(page.errors.splice(0).join(), /ERR_FAILED/);
    barred.clear();
    await again.click();
    await page.waitForSelector(shown);
    assert.equal(await page.$('.notice'), null);
  }
});

test('the way home can be tapped in Arabic on a phone held sideways', async () => {
  const page = await open(site('?lang=ar#sea-battle'), { viewport: SIDEWAYS });
  await (await buttonOf(await gameOn(page, 'sea-battle'), 'كل الألعاب')).tap();
  await page.waitForSelector('.cards');
});

test('a game that is entered by keyboard shows where the focus is', async () => {
  const page = await open(site(), { viewport: LAPTOP });
  await (await cardLink(page, 'lines-board/classic')).press('Enter');
  const game = await gameOn(page, 'lines-board');
  await game.waitForSelector('>>> [part=cell]:focus-visible');
});

test('the theme is remembered, but not for a game in an iframe', async () => {
  const page = await open(site());
  await prefer(page, 'theme', 'dark');
  for (const [address, theme] of [
    ['', 'dark'],
    ['?theme=light', 'light'],
    ['?embed=lines-board', 'auto'],
  ]) {
    await page.goto(site(address));
    assert.equal(await page.evaluate(() => document.documentElement.dataset.theme), theme);
  }
});
