// Build a stage: from the tanks' start screen to a friend's game, with real presses.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../../.config/entries.mjs';
import { gameOn } from '../../support/arcade.js';
import { centreOf } from '../../support/clocked-input.js';
import { swipeThrough } from '../../support/finger.js';
import { takeOverFrames } from '../../support/frames.js';
import {
  assertAccessible,
  buttonOf,
  choose,
  clickOn,
  fileUrl,
  useBrowser,
  useServer,
} from '../../support/pages.js';
import { until } from '../../support/players.js';
import { eventually } from '../../support/waits.js';

const open = useBrowser();
const serve = useServer();
const SITE = fileUrl('index.html');
const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
const SIDEWAYS = { ...PHONE, width: 844, height: 390 };
const DESKTOP = { width: 1280, height: 800 };

function makerOn(page) {
  const element = () => page.waitForSelector('stage-maker');
  const painter = () => page.waitForSelector('>>> maze-painter');
  const cell = (name) => page.waitForSelector(`>>> [aria-label^="${name},"]`, { visible: true });
  const textOf = (selector) => page.$eval(`>>> ${selector}`, (node) => node.textContent.trim());
  return {
    page,
    cell,
    press: async (label) => choose(await element(), label),
    maze: async () => (await painter()).evaluate(({ grid }) => grid),
    says: async (pattern) => (await cell('A1'), eventually(() => textOf('.verdict'), pattern)),
    isLocked: async (label) =>
      (await buttonOf(await element(), label)).evaluate(({ ariaDisabled }) => !!ariaDisabled),
    link: async () =>
      (await page.waitForSelector('>>> dialog[open] input')).evaluate(({ value }) => value),
    async paint(brush, from, to = from) {
      await choose(await painter(), brush);
      const [start, end] = [await centreOf(await cell(from)), await centreOf(await cell(to))];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y);
      await page.mouse.up();
    },
    /** Presses Test, and gives the game once it runs. */
    async test() {
      await this.press('Test');
      const game = await page.waitForSelector('stage-maker >>> tank-arena');
      await until(game, ({ shadowRoot }) => shadowRoot.querySelector('.playing'));
      return game;
    },
  };
}

async function openMaker(options, site = SITE) {
  const prepare = (page) => page.evaluateOnNewDocument(takeOverFrames);
  const maker = makerOn(await open(`${site}#build`, { prepare, skipsPauses: true, ...options }));
  await maker.says(/win it/);
  return maker;
}

/** A lane with the only gate at one end and the player at the other: holding Fire wins it. */
async function paintLane(maker) {
  await maker.paint('Empty', 'C1', 'M1');
  await maker.paint('Empty', 'A7');
  await maker.paint('Steel', 'B1', 'B13');
  await maker.paint('Player 1', 'A13');
}

async function fireToTheEnd(page, game) {
  await page.keyboard.down('Space');
  await game.evaluate((element) => window.runTo(element, 20_000));
  await page.keyboard.up('Space');
  await buttonOf(game, 'Try again');
  return game.evaluate(({ outcome }) => outcome);
}

const labelsIn = (game) =>
  game.$$eval('>>> button', (all) => all.map((node) => node.ariaLabel ?? node.textContent.trim()));

async function assertInSight(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  const name = await control.evaluate((node) => node.ariaLabel ?? node.textContent.trim());
  const screen = page.viewport();
  assert.ok(x >= 0 && x + width <= screen.width && y + height <= screen.height, `${name} is out`);
  assert.ok(Math.min(width, height) >= 44, `${name} is ${width} x ${height}`);
}

for (const viewport of [PHONE, SIDEWAYS, DESKTOP]) {
  test(`the way in and back is in sight at ${viewport.width} x ${viewport.height}`, async () => {
    const page = await open(`${SITE}#tank-arena`, { viewport });
    const maker = makerOn(page);
    const entrance = await buttonOf(await gameOn(page, 'tank-arena'), 'Build a stage');
    await assertInSight(page, entrance);
    await entrance.click();
    await maker.says(/win it/);
    assert.equal(await page.title(), 'Build a stage · Recess Games');
    for (const control of await page.$$('stage-maker >>> :is(a, button)'))
      await assertInSight(page, control);
    await assertAccessible(page);
    await assertInSight(page, await buttonOf(await maker.test(), 'Back to painting'));
    await page.goBack();
    await choose(await maker.test(), 'Back to painting');
    await maker.says(/win it/);
    await page.goBack();
    await buttonOf(await gameOn(page, 'tank-arena'), 'Campaign');
  });
}

test('Back and Forward still lead on after a change of theme, which stays in the address', async () => {
  const page = await open(`${SITE}#tank-arena`, { skipsPauses: true });
  await choose(await gameOn(page, 'tank-arena'), 'Build a stage');
  const maker = makerOn(page);
  const game = await maker.test();
  await page.select('[name=theme]', 'dark');
  await choose(game, 'Back to painting');
  await maker.says(/win it/);
  await page.goBack();
  await gameOn(page, 'tank-arena');
  await page.goForward();
  await maker.says(/win it/);
  assert.equal(page.url(), `${SITE}?theme=dark#build`);
});

test('only the tanks’ own page offers it, and offline.html has it', async () => {
  const page = await open(`${fileUrl('dist/offline.html')}#tank-arena`);
  await choose(await gameOn(page, 'tank-arena'), 'Build a stage');
  await makerOn(page).test();
  for (const address of ['#lines-board', '?embed=tank-arena&mode=menu']) {
    const other = await open(SITE + address);
    const modes = await other.waitForSelector('>>> .start-menu');
    assert.doesNotMatch(await modes.evaluate(({ textContent }) => textContent), /Build/);
  }
});

test('a win gives a link to exactly that stage, which an edit locks and Undo unlocks', async () => {
  const maker = await openMaker();
  const { page } = maker;
  await paintLane(maker);
  const maze = await maker.maze();
  assert.ok(await maker.isLocked('Share'));
  const game = await maker.test();
  const { score, reason } = await fireToTheEnd(page, game);
  assert.equal(reason, 'cleared');
  await choose(game, 'Share');
  const link = await maker.link();
  await assertAccessible(page);
  await page.goBack();
  await maker.says(RegExp(`Score to beat: ${score}`));

  await maker.paint('Ice', 'H2');
  assert.ok(await maker.isLocked('Share'));
  await page.reload();
  await maker.press('Undo');
  await maker.press('Share');
  assert.equal(await maker.link(), link);
  await maker.press('Copy');
  await page.waitForSelector('>>> dialog [role=status]::-p-text(Cop)');

  // From disk it is only the end of a link: the rest would name the author's folder.
  assert.match(link, /^#in=/);
  const copy = await open(fileUrl('dist/offline.html'));
  await copy.waitForSelector('.cards');
  await copy.goto(copy.url() + link);
  const friends = await gameOn(copy, 'tank-arena');
  await choose(friends, 'Start');
  await friends.waitForSelector(`>>> ::-p-text(Score to beat: ${score})`);
  assert.deepEqual(await friends.evaluate(({ map }) => map), maze);
});

test('a loss gives no link, nor does a win with help', async () => {
  const maker = await openMaker();
  const { page } = maker;
  await maker.paint('Base', 'E12');
  const lost = await maker.test();
  assert.equal((await fireToTheEnd(page, lost)).reason, 'base-lost');
  await buttonOf(lost, 'Try again');
  assert.doesNotMatch(`${await labelsIn(lost)}`, /Share/);
  await choose(lost, 'Menu');
  await buttonOf(lost, 'Language and theme');
  assert.doesNotMatch(`${await labelsIn(lost)}`, /For learners/);
  await choose(lost, 'Close');
  await choose(lost, 'Exit');
  assert.ok(await maker.isLocked('Share'));

  await paintLane(maker);
  const helped = await maker.test();
  await helped.evaluate((game) => void (game.bot = () => ({ drive: null, fire: true })));
  assert.equal((await fireToTheEnd(page, helped)).reason, 'cleared');
  assert.doesNotMatch(`${await labelsIn(helped)}`, /Share/);
  await choose(helped, 'Back to painting');
  assert.ok(await maker.isLocked('Share'));
});

test('a bad maze says why, cannot be tested, and is kept', async () => {
  const maker = await openMaker();
  for (const [stroke, reason] of [
    [['Empty', 'G13'], /no base/],
    [['Forest', 'E13'], /no place to start/],
    [['Ice', 'A1', 'M1'], /nobody to fight/],
  ]) {
    await maker.paint(...stroke);
    await maker.says(reason);
    assert.ok(await maker.isLocked('Test'));
    await maker.press('Undo');
  }
  await maker.paint('Steel', 'L1', 'M2');
  await maker.says(/enemy on M1/);
  const maze = await maker.maze();
  await maker.page.goto(`${SITE}?lang=de#build/test`);
  await maker.says(/Gegner auf M1/);
  assert.deepEqual([await maker.maze(), new URL(maker.page.url()).hash], [maze, '#build']);
});

test('the keyboard alone paints, undoes, tests and comes back', async () => {
  const maker = await openMaker();
  const { page } = maker;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = (selector) =>
    eventually(() => page.$(`>>> ${selector}:focus`), Boolean, { meanwhile: () => press('Tab') });
  await tabTo('[role=gridcell]');
  await press('ArrowDown', 'Enter', 'ArrowRight', 'Space');
  await page.keyboard.down('Control');
  await press('z');
  await page.keyboard.up('Control');
  assert.equal((await maker.maze())[1], '#............');
  await tabTo('.test');
  await press('Enter');
  await page.waitForSelector('>>> .playing:focus');
  await press('Escape');
  await page.waitForSelector('>>> .test:focus');
});

test('a finger paints, and Clear leaves what a stage needs', async () => {
  const maker = await openMaker({ viewport: PHONE });
  const pointOf = async (name) => Object.values(await centreOf(await maker.cell(name)));
  await swipeThrough(maker.page, [await pointOf('A2'), await pointOf('M2')]);
  await eventually(async () => (await maker.maze())[1], /^#{13}$/);
  await maker.press('Clear the field');
  assert.equal((await maker.maze()).join('').replaceAll('.', ''), 'EEE1B');
});

test('two tabs paint one maze, and neither loses the other’s stroke', async () => {
  const first = await openMaker();
  const second = await openMaker({ beside: first.page });
  await second.paint('Water', 'A2');
  await first.page.bringToFront();
  await first.paint('Ice', 'B2');
  await second.page.bringToFront();
  await eventually(async () => (await second.maze())[1], /^~_\./);
  await second.page.reload();
  assert.match((await second.maze())[1], /^~_\./);
});

test('a test has the player’s own keys, and touches none of their games', async () => {
  const page = await open(`${SITE}#tank-arena`, { skipsPauses: true });
  const own = await gameOn(page, 'tank-arena');
  for (const label of ['Menu', 'Settings']) await choose(own, label);
  await clickOn(await own.waitForSelector('>>> summary::-p-text(Keys)'));
  await clickOn(await own.waitForSelector('>>> [aria-label="Player 1: Up"]'));
  await page.keyboard.press('KeyI');
  await page.keyboard.press('Escape');
  await page.goto(`${SITE}#tank-arena/arena`);
  const arena = await gameOn(page, 'tank-arena');
  await choose(arena, 'Start');
  await until(arena, ({ view }) => view.tick > 10);
  await page.keyboard.press('Escape');
  const record = await arena.evaluate((game) => game.record);
  await choose(arena, 'Build a stage');

  const maker = makerOn(page);
  await maker.says(/win it/);
  const stored = () => page.evaluate(() => Object.entries(localStorage).map(String));
  const before = await stored();
  const game = await maker.test();
  const { y } = await game.evaluate(({ view }) => view.tanks[0]);
  await page.keyboard.down('KeyI');
  await until(game, ({ view }, start) => view.tanks[0].y < start, y);
  await page.keyboard.up('KeyI');
  await choose(game, 'Back to painting');
  await maker.says(/win it/);
  assert.deepEqual(
    (await stored()).filter((item) => !before.includes(item)),
    [],
  );
  await page.goto(`${SITE}#tank-arena`);
  const again = await gameOn(page, 'tank-arena');
  await buttonOf(again, 'Continue');
  assert.equal(await again.evaluate((element) => element.record), record);
});

test('with storage full it says so, and a win still gives its link', async () => {
  const maker = await openMaker({}, serve('/index.html'));
  await maker.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await paintLane(maker);
  await maker.says(/storage is full/);
  const game = await maker.test();
  await fireToTheEnd(maker.page, game);
  await choose(game, 'Share');
  assert.match(
    await maker.link(),
    /^http:.*\/index\.html#in=tank-arena&challenge=RG1\..*&beat=\d+$/,
  );
});

test('a draft that cannot be read is left in place', async () => {
  const { page, maze, paint } = await openMaker();
  const first = await maze();
  const key = 'recess-games:site:stage';
  for (const data of [[], [null], 'E1B', [['BB1E.', ...Array(4).fill('.....')]]]) {
    const text = JSON.stringify({ version: 1, data });
    await page.evaluate(
      (...item) => (localStorage.clear(), localStorage.setItem(...item)),
      key,
      text,
    );
    await page.reload();
    assert.deepEqual(await maze(), first);
    await paint('Ice', 'A2');
    assert.equal(await page.evaluate((name) => localStorage.getItem(name), key), text);
  }
});

test('in every language the page fits a phone, and the maze keeps its direction', async () => {
  const page = await open(SITE, { viewport: PHONE });
  for (const lang of ['ru', 'zh', ...LANGUAGES]) {
    await page.goto(`${SITE}?lang=${lang}&theme=dark#build`);
    const { cell } = makerOn(page);
    assert.ok((await centreOf(await cell('A1'))).x < (await centreOf(await cell('B1'))).x, lang);
    for (const control of await page.$$('stage-maker >>> button')) {
      await assertInSight(page, control);
      const name = await control.evaluate((node) => node.ariaLabel ?? node.textContent);
      assert.doesNotMatch(name, /\b(Test|Share|Undo|Empty|Brick)\b/, lang);
    }
  }
  await assertAccessible(page);
});
