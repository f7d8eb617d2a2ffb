// The second door: its live examples, and the ways to the tools.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { replay } from '../../../dist/modules/games/index.js';
import { useHostPages } from '../../support/host-page.js';
import { buttonOf, fileUrl } from '../../support/pages.js';
import { cellOf, show, until } from '../../support/players.js';

const { open, visit } = useHostPages();
const openDoor = () => open(`${fileUrl('index.html')}#teach`, { skipsPauses: true });
const samplesOn = (page) =>
  page.$$eval('teach-page >>> pre', (all) => all.map(({ textContent }) => textContent));

test('the navigation has two doors, and the second leads to each tool', async () => {
  const page = await openDoor();
  await page.waitForSelector('teach-page >>> section');
  assert.deepEqual(await page.$$eval('nav a', (all) => all.map(({ innerText }) => innerText)), [
    'Play',
    'Embed & teach',
  ]);
  for (const [label, shown] of [
    ['Build an embed', 'embed-builder'],
    ['Set an assignment', 'embed-builder >>> sea-battle[goal="20"][hints=off]'],
    ['Grade a class', 'grade-page'],
    ['Open the bot lab', 'lab-picker'],
  ]) {
    await page.locator(`teach-page >>> a::-p-text(${label})`).click();
    await page.waitForSelector(shown, { visible: true });
    assert.ok(await page.$('nav a[href="#teach"][aria-current]'));
    await page.goBack();
  }
});

test('the examples can be played, keep nothing, and their markup works on another page', async () => {
  const page = await openDoor();
  const exercise = await page.waitForSelector('teach-page >>> lines-board');
  await show(exercise);
  for (const cell of [
    { x: 1, y: 4 },
    { x: 2, y: 0 },
  ])
    await (await cellOf(exercise, 'board', cell)).click();
  await page.waitForSelector('>>> ::-p-text(Yes, that makes four.)', { visible: true });
  const task = await page.$('teach-page >>> sea-battle[goal]');
  await show(task);
  await (await cellOf(task, 'target', { x: 0, y: 0 })).click();
  await until(task, ({ view }) => view.history.length === 1);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);

  const post = await visit((await samplesOn(page)).slice(0, 2).join(''));
  await buttonOf(await post.$('lines-board'), 'Show answer');
  await post.waitForSelector('>>> ::-p-text(win in 20 shots)');
  assert.equal(await post.$('>>> .problem'), null);
});

test('the bot that runs is the one that is shown', async () => {
  const page = await openDoor();
  await page.locator('teach-page >>> ::-p-text(Run this bot)').click();
  const game = await page.$('teach-page >>> .code sea-battle');
  await show(game);
  await until(game, ({ outcome }) => outcome);
  const { history } = await game.evaluate(({ view }) => view);
  const record = await game.evaluate((element) => element.record);
  const bot = new Function(`return ${(await samplesOn(page))[2]}`)();
  const again = replay(record);
  history.forEach(() => again.undo());
  const shots = history.map(() => again.play(bot(again.view(0))).ok);
  assert.deepEqual([again.view(0).history, shots.includes(false)], [history, false]);
});
