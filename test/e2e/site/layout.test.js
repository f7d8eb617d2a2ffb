// A game on its own page has the window, and one in a post keeps its size.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameOn } from '../../support/arcade.js';
import { useHostPages } from '../../support/host-page.js';
import {
  boardOf,
  faultsOf,
  LAPTOP,
  MONITORS,
  SIDEWAYS,
  smallControlsOf,
  TOUCH_SCREENS,
  UPRIGHT,
} from '../../support/layout.js';
import { choose } from '../../support/pages.js';
import { allGames, playOn, show, TAGS, until } from '../../support/players.js';

const { visit, serve, open } = useHostPages();
const PHONE = UPRIGHT.at(-1);

/** The least share of the window that the board takes, in percent, on a laptop and on a phone held sideways. */
const SHARES = {
  'sea-battle/normal': [20, 28],
  'sea-battle/daily': [20, 28],
  'lines-board/classic': [33, 32.3],
  'lines-board/daily': [33, 32.3],
  'lines-board/puzzles': [33, 32.3],
  'tank-arena/campaign': [33, 32.3],
  'tank-arena/daily': [33, 32.3],
  'tank-arena/arena': [33, 42.8],
};

/** Options under which a game is soon over. */
const SHORT = {
  'sea-battle': { size: 5, fleet: '5' },
  'lines-board': { moves: 1 },
  'tank-arena': { ticks: 30 },
};

async function openGame(address, viewport) {
  const page = await open(serve(`/index.html#${address}`), { viewport, skipsPauses: true });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  return gameOn(page, address.split('/')[0]);
}

/** An ending makes its room a frame after the window has changed. */
async function resize(game, viewport) {
  await game.frame.page().setViewport(viewport);
  await game.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  });
}

/** The windows are all of one kind, since a page is reloaded when it gains or loses touch. */
async function assertFits(game, viewports, screen) {
  for (const viewport of viewports) {
    await resize(game, viewport);
    const small = viewport.hasTouch ? await game.evaluate(smallControlsOf) : [];
    const faults = [...(await game.evaluate(faultsOf)), ...small];
    assert.deepEqual(faults, [], `${screen} at ${viewport.width} px: ${faults}`);
  }
}

async function assertLow(game) {
  for (const viewport of UPRIGHT) {
    await resize(game, viewport);
    const pad = await game.$('>>> .pad');
    const { y, height } = (await pad?.boundingBox()) ?? (await game.evaluate(boardOf));
    assert.ok(y + height > 0.9 * viewport.height, `it ends at ${y + height} of ${viewport.height}`);
  }
}

async function assertShare(game, viewport, least) {
  await resize(game, viewport);
  const { width, height } = await game.evaluate(boardOf);
  const share = (100 * width * height) / (viewport.width * viewport.height);
  assert.ok(share >= least, `the board has ${share}% of the window`);
}

async function finish(game) {
  const options = SHORT[await game.evaluate(({ localName }) => localName)];
  await game.evaluate((element, short) => Object.assign(element, short).newGame(), options);
  await until(game, (element) => {
    const move = !element.outcome && element.hint();
    if (move) element.play(move);
    return element.outcome && element.shadowRoot.querySelector('.ending');
  });
}

for (const [address, [onLaptop, sideways]] of Object.entries(SHARES)) {
  const begin = async (viewports) => {
    const game = await openGame(address, viewports[0]);
    if (await game.$('>>> .placing')) {
      await assertFits(game, viewports, 'placing');
      await choose(game, 'Start');
      await until(game, ({ view }) => view.phase === 'shooting');
    }
    await assertFits(game, viewports, 'playing');
    return game;
  };

  test(`${address} has a large board on a monitor`, async () => {
    await assertShare(await begin(MONITORS), LAPTOP, onLaptop);
  });

  test(`${address} is large on a phone held sideways, and low on an upright one`, async () => {
    const game = await begin(TOUCH_SCREENS);
    await assertShare(game, SIDEWAYS, sideways);
    await assertLow(game);
  });
}

for (const tag of TAGS) {
  for (const [kind, viewports] of Object.entries({ touch: TOUCH_SCREENS, mouse: MONITORS })) {
    test(`every screen of ${tag} fits the window: ${kind}`, async () => {
      const game = await openGame(tag, viewports[0]);
      const look = (screen) => assertFits(game, viewports, screen);
      await look('the start');
      await choose(game, 'Menu');
      await look('the menu');
      await choose(game, 'Settings');
      await look('Settings');
      await choose(game, 'Close');
      await game.evaluate((element) => element.removeAttribute('mode'));
      await finish(game);
      await look('the ending');
      await choose(game, 'Review');
      await until(game, ({ shadowRoot }) => shadowRoot.querySelector('.review-words'));
      await look('the review');
      for (const label of ['Menu', 'Statistics', 'My games']) await choose(game, label);
      await look('My games');
    });
  }
}

for (const address of ['sea-battle/normal', 'lines-board/classic', 'tank-arena/arena']) {
  test(`the start screen has room for Continue: ${address}`, async () => {
    const game = await openGame(address, PHONE);
    await playOn(game);
    await choose(game, 'Exit');
    await until(game, ({ shadowRoot }) => shadowRoot.querySelector('.own-game'));
    await assertFits(game, TOUCH_SCREENS, 'the start');
  });
}

test('full screen from a post has the same layout', async () => {
  const page = await visit('<lines-board></lines-board>', { viewport: LAPTOP });
  const game = await page.$('lines-board');
  for (const label of ['Menu', 'Full screen']) await choose(game, label);
  await until(game, ({ shadowRoot }) => shadowRoot.querySelector('.filled'));
  await assertShare(game, LAPTOP, 33);
});

test('a stage is built and tested in the whole window', async () => {
  const page = await open(serve('/index.html#build'), { viewport: PHONE });
  const maker = await page.waitForSelector('stage-maker');
  await assertFits(await page.waitForSelector('>>> maze-painter'), TOUCH_SCREENS, 'the brushes');
  await assertFits(maker, TOUCH_SCREENS, 'painting');
  await choose(maker, 'Test');
  const game = await page.waitForSelector('>>> tank-arena');
  await assertFits(game, TOUCH_SCREENS, 'the test');
  await assertLow(game);
});

test('a notice that comes in mid-game moves nothing', async () => {
  const game = await openGame('lines-board/classic', UPRIGHT[0]);
  const before = await game.evaluate(boardOf);
  await game.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await playOn(game);
  await until(game, ({ shadowRoot }) => shadowRoot.querySelector('.notices .notice'));
  assert.deepEqual(await game.evaluate(boardOf), before);
  await assertFits(game, TOUCH_SCREENS, 'a notice');
});

test('How to play names keys to a mouse, and not to a finger', async () => {
  for (const viewport of [LAPTOP, PHONE]) {
    const page = await visit(allGames(), { viewport });
    for (const tag of TAGS) {
      const game = await page.$(tag);
      await show(game);
      if (!(await game.$('>>> .tool[aria-label="How to play"]'))) await choose(game, 'Menu');
      await choose(game, 'How to play');
      const text = await game.$eval('>>> #body', ({ innerText }) => innerText);
      assert.equal(/Enter/.test(text), viewport === LAPTOP, `${tag}: ${text}`);
    }
  }
});

test('in a post, a game keeps its size', async () => {
  const page = await visit(allGames(), { viewport: { width: 1280, height: 800 } });
  for (const tag of TAGS) await show(await page.$(tag));
  const sizes = await page.$$eval('>>> .frame', (frames) =>
    frames.map(({ offsetWidth, offsetHeight }) => `${offsetWidth} x ${offsetHeight}`),
  );
  assert.deepEqual(sizes, ['860 x 570', '520 x 664', '658 x 584']);
});

test('in a post on a phone, controls are as large, and the toolbar is one row', async () => {
  const page = await visit(allGames() + allGames('mode="daily"'), { viewport: UPRIGHT[0] });
  for (const game of await page.$$(TAGS.join())) {
    await show(game);
    assert.deepEqual(await game.evaluate(smallControlsOf), []);
    const tops = await game.$$eval('>>> [part~=toolbar] > :is(.home, .tool)', (buttons) =>
      buttons.map(({ offsetTop }) => offsetTop),
    );
    assert.equal(new Set(tops).size, 1);
  }
});
