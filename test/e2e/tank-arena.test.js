import assert from 'node:assert/strict';
import { test } from 'node:test';
import { replay, tanks } from '../../dist/modules/games/index.js';
import { takeOverFrames } from '../support/frames.js';
import { useHostPages } from '../support/host-page.js';
import { choose } from '../support/pages.js';

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const { visit } = useHostPages();

async function openArena(attributes, options) {
  const page = await visit(
    '<tank-arena></tank-arena><p style="height: 100vh">More to scroll to</p>',
    options,
  );
  const game = await page.$('tank-arena');
  await game.evaluate((element, values) => {
    Object.assign(element, values).scrollIntoView({ block: 'center' });
    element.addEventListener('game-end', ({ detail }) => (window.ended = detail));
  }, attributes);
  const until = (condition) => page.waitForFunction(condition, { polling: 20 }, game);
  return { page, game, until };
}

/** A game that the expert wins, as the keys to hold from each tick at which they change. */
function winningKeys(seed = 1) {
  const match = tanks.start({ seed });
  const bot = tanks.bot('expert', seed);
  const changes = [];
  for (let tick = 0; !match.outcome; tick++) {
    const move = bot(match.view());
    const keys = [KEYS[move.drive], move.fire && 'Space'].filter(Boolean);
    if (`${keys}` !== `${changes.at(-1)?.keys}`) changes.push({ tick, keys });
    match.play(move);
  }
  return match.outcome.winners.length > 0 ? { seed, match, changes } : winningKeys(seed + 1);
}

test('the arena is won by real keys, exactly as the rules play them in Node', async () => {
  const { seed, match, changes } = winningKeys();
  const { page, game, until } = await openArena({ seed });
  await page.evaluate(takeOverFrames);
  await (await game.$('>>> .game')).focus();
  await page.keyboard.press('Enter');
  await until((element) => element.shadowRoot.querySelector('.playing'));
  const runTo = (tick) => game.evaluate((element, goal) => window.runTo(element, goal), tick);
  let held = [];
  for (const { tick, keys } of [...changes, { tick: match.view().tick, keys: [] }]) {
    await runTo(tick);
    await Promise.all([
      ...held.filter((key) => !keys.includes(key)).map((key) => page.keyboard.up(key)),
      ...keys.filter((key) => !held.includes(key)).map((key) => page.keyboard.down(key)),
    ]);
    held = keys;
  }
  const ended = await page.evaluate(() => window.ended);
  assert.deepEqual(ended, {
    outcome: match.outcome,
    record: match.record,
    assisted: false,
    grade: null,
  });
  await until((element) =>
    /Victory/.test(element.shadowRoot.querySelector('.dialog')?.textContent),
  );
});

test('a crowded arena is lost in real time, and Esc leads back to the title', async () => {
  const crowd = { seed: 1, enemies: 40, atOnce: 40, spawnTicks: 0 };
  const { page, game, until } = await openArena(crowd);
  await choose(game, 'Start');
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.down('ArrowUp');
  await until((element) => element.outcome);
  await page.keyboard.up('ArrowUp');
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  const { outcome, record } = await page.evaluate(() => window.ended);
  assert.equal(outcome.reason, 'destroyed');
  assert.deepEqual(replay(record).outcome, outcome);
  await until((element) =>
    /Game over/.test(element.shadowRoot.querySelector('.dialog')?.textContent),
  );
  await page.keyboard.press('Escape');
  await choose(game, 'Start');
  assert.equal(await game.evaluate((element) => element.outcome), null);
});

for (const [width, height] of [
  [320, 640],
  [740, 360],
]) {
  test(`two fingers drive and fire at once on a ${width} x ${height} phone`, async () => {
    const viewport = { width, height, hasTouch: true, isMobile: true };
    const { page, game, until } = await openArena({ enemies: 0, strayShells: false }, { viewport });
    await (await game.$('>>> .title .primary')).tap();
    await until((element) => element.shadowRoot.querySelector('.playing'));
    const touch = async (selector, across) => {
      const box = await (await game.$(`>>> ${selector}`)).boundingBox();
      return page.touchscreen.touchStart(box.x + box.width * across, box.y + box.height / 2);
    };
    const fingers = [await touch('.stick', 0.15), await touch('.trigger', 0.5)];
    await until(({ view }) => view.tanks[0].vx < 0 && view.shells.some(({ vx }) => vx < 0));
    for (const finger of fingers) await finger.end();
    await until(({ view }) => view.tanks[0].vx === 0 && view.shells.length === 0);
  });
}
