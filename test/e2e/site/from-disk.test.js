// A link to a file opens for nobody else, and names the player's folder. So none is shared.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seaBattle } from 'recess-games/games';
import { gameOn, leave } from '../../support/arcade.js';
import { buttonOf, choose, fileUrl, useBrowser } from '../../support/pages.js';
import { eventually } from '../../support/waits.js';

const open = useBrowser();

function keepShared() {
  navigator.share = async ({ text }) => void (window.shared = text);
}

async function finish(game) {
  const bot = seaBattle.bot('expert', 1);
  while (!(await game.evaluate(({ outcome }) => outcome))) {
    const move = bot(await game.evaluate(({ view }) => view));
    await game.evaluate((element, one) => element.play(one), move);
  }
}

test('Share offers the record alone', async () => {
  const page = await open(`${fileUrl('index.html')}?embed=sea-battle&solo&size=5&fleet=2`);
  const game = await page.waitForSelector('sea-battle');
  await buttonOf(game, 'New game');
  await finish(game);
  await choose(game, 'Share');
  await buttonOf(game, 'Copy the record');
  assert.doesNotMatch(await game.$eval('>>> .dialog', ({ innerText }) => innerText), /link/);
});

test('a day’s result has no address, in the game and on the home page', async () => {
  const page = await open(`${fileUrl('index.html')}#sea-battle/daily`, {
    prepare: (tab) => tab.evaluateOnNewDocument(keepShared),
    skipsPauses: true,
  });
  const shared = (pattern) => eventually(() => page.evaluate(() => window.shared ?? ''), pattern);
  const game = await gameOn(page, 'sea-battle');
  await finish(game);
  await choose(game, 'Share result');
  assert.doesNotMatch(await shared(/^Sea Battle/), /file:|\n$/);
  await choose(game, 'Close');
  await leave(page);
  await page.locator('.today button').click();
  assert.doesNotMatch(await shared(/^Recess Games/), /file:|\n$/);
});
