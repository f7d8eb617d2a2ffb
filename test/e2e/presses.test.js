// No press does two things, and an ending leaves something to press.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centreOf, clockedInput } from '../support/clocked-input.js';
import { useHostPages } from '../support/host-page.js';
import { buttonOf, choose } from '../support/pages.js';
import { show, until } from '../support/players.js';

const { visit } = useHostPages();
const PHONE = { width: 390, height: 844, isMobile: true, hasTouch: true };
const SHORT_ARENA =
  '<tank-arena ticks="30" enemies="1"></tank-arena><div style="height: 3000px"></div>';
const hasDialog = ({ shadowRoot }) => !!shadowRoot.querySelector('.dialog');
const settled = (game) => game.evaluate((element) => element.updateComplete);

async function openGame(markup, viewport) {
  const page = await visit(markup, { viewport });
  const game = await page.$('sea-battle, lines-board, tank-arena');
  await show(game);
  return { page, game };
}

test('a double click, or Enter twice, on Start fires no shot', async () => {
  for (const byKey of [false, true]) {
    const { page, game } = await openGame('<sea-battle></sea-battle>');
    await choose(game, 'Shuffle');
    const start = await buttonOf(game, 'Start');
    const point = await centreOf(start);
    const input = await clockedInput(page, 150);
    const press = (count) => (byKey ? input.key('Enter', 'Enter', 13) : input.click(point, count));
    await start.focus();
    await press(1);
    await until(game, ({ view }) => view.phase === 'shooting');
    await press(2);
    assert.deepEqual(await game.evaluate(({ view }) => view.history), []);
    input.rest(600);
    await press(1);
    assert.equal(await game.evaluate(({ view }) => view.history[0].player), 0);
  }
});

test('a second tap on Start does not take the device for the other player', async () => {
  const { page, game } = await openGame('<sea-battle players="2"></sea-battle>', PHONE);
  await game.evaluate((element) => element.play(element.hint()));
  await choose(game, 'I am Player 2');
  await choose(game, 'Shuffle');
  const { x, y, height } = await (await buttonOf(game, 'Start')).boundingBox();
  const point = { x: x + 12, y: y + height / 2 };
  const input = await clockedInput(page, 950);
  await input.tap(point);
  await buttonOf(game, 'I am Player 1');
  const beneath = await game.evaluate(
    ({ shadowRoot }, at) => shadowRoot.elementFromPoint(at.x, at.y).localName,
    point,
  );
  assert.equal(beneath, 'button');
  await input.tap(point);
  await settled(game);
  assert.deepEqual(await game.evaluate(({ view }) => view.fleet), []);
  input.rest(1000);
  await input.tap(point);
  await until(game, ({ view }) => view.fleet.length > 0);
});

test('the hand-over comes into sight on a short screen', async () => {
  const { page, game } = await openGame('<sea-battle players="2"></sea-battle>', {
    ...PHONE,
    height: 440,
  });
  for (const next of ['I am Player 2', 'I am Player 1']) {
    await game.evaluate((element) => element.play(element.hint()));
    await choose(game, next);
  }
  await page.evaluate(() => scrollTo(0, 0));
  while (await game.evaluate(({ shadowRoot }) => !shadowRoot.querySelector('.hand-over'))) {
    await (await game.$('>>> .target .on-unknown')).tap();
    await settled(game);
  }
  assert.ok(await (await buttonOf(game, 'I am Player 2')).isIntersectingViewport({ threshold: 1 }));
});

test('keys that are still tapped or held as a tank game ends leave its result alone', async () => {
  const { page, game } = await openGame(SHORT_ARENA);
  await choose(game, 'Start');
  await page.keyboard.down('ArrowDown');
  await until(game, hasDialog);
  // The first is a repeat of the key that is held.
  await page.keyboard.down('ArrowDown');
  await page.keyboard.up('ArrowDown');
  for (const key of ['Space', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  const state = await game.evaluate(async ({ outcome, shadowRoot }) => {
    await new Promise(requestAnimationFrame);
    return [outcome?.reason, !!shadowRoot.querySelector('.dialog'), scrollY];
  });
  assert.deepEqual(state, ['time', true, 0]);
  await page.keyboard.press('Enter');
  assert.equal(await game.evaluate(({ outcome }) => outcome), null);
});

test('a finger that is still tapping Fire neither presses nor dismisses the result', async () => {
  const { page, game } = await openGame(SHORT_ARENA, PHONE);
  await choose(game, 'Start');
  const trigger = await centreOf(await game.$('>>> .trigger'));
  const input = await clockedInput(page, 200);
  while (!(await game.evaluate(hasDialog))) await input.tap(trigger);
  for (let tap = 0; tap < 5; tap++) await input.tap(trigger);
  await settled(game);
  assert.deepEqual(
    [await game.evaluate(hasDialog), await game.evaluate(({ outcome }) => outcome.reason)],
    [true, 'time'],
  );
});

const ENDS = {
  'sea-battle size="5" fleet="1" players="2"': (game) => {
    const fleet = [{ x: 0, y: 0, length: 1, vertical: false }];
    for (const move of [{ fleet }, { fleet }, { x: 0, y: 0 }]) game.play(move);
  },
  'lines-board moves="1"': (game) => game.play(game.hint()),
  'tank-arena ticks="1"': (game) => game.play({ fire: false }),
};
for (const [markup, end] of Object.entries(ENDS)) {
  test(`closing the result leaves Review and Share in reach: ${markup.split(' ')[0]}`, async () => {
    for (const toolbar of ['on', 'off']) {
      const { game } = await openGame(`<${markup} toolbar="${toolbar}">`, { ...PHONE, width: 320 });
      await game.evaluate(end);
      await choose(game, 'Close');
      await until(
        game,
        ({ shadowRoot, outcome }) => outcome && !shadowRoot.querySelector('.dialog'),
      );
      if (toolbar === 'on') await choose(game, 'Result');
      for (const label of ['Review', 'Share', toolbar === 'on' ? 'Close' : 'New game']) {
        assert.ok(
          await (await buttonOf(game, label)).isIntersectingViewport({ threshold: 1 }),
          label,
        );
      }
    }
  });
}

test('a double tap on Daily fires no shot in the attempt that counts', async () => {
  const { page, game } = await openGame('<sea-battle mode="menu"></sea-battle>', PHONE);
  const point = await centreOf(await buttonOf(game, 'Daily'));
  const input = await clockedInput(page, 200);
  await input.tap(point);
  await until(game, ({ view }) => view.rules.solo);
  await settled(game);
  await input.tap(point);
  input.rest(900);
  await input.tap({ x: point.x + 70, y: point.y - 70 });
  await until(game, ({ view }) => view.history.length > 0);
  assert.equal(await game.evaluate(({ view }) => view.history.length), 1);
});
