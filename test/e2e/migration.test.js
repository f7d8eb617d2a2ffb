import assert from 'node:assert/strict';
import { test } from 'node:test';
import { earlierResults } from '../support/earlier-storage.js';
import { pageOf, useHostPages } from '../support/host-page.js';
import { choose } from '../support/pages.js';
import { until } from '../support/players.js';

const { visit, serve, open } = useHostPages();
const COUNT = 2000;
const countLeft = () => Object.keys(localStorage).filter((key) => key.includes(':old:')).length;

test('earlier results move whole, though two tabs move them and one is cut off', async () => {
  const plain = await visit('', { head: '' });
  await plain.evaluate(
    (items) => void Object.assign(localStorage, items),
    earlierResults('sea-battle', 'old', COUNT),
  );
  const url = serve('/migrating.html', pageOf('<sea-battle></sea-battle>'));
  const [cutOff, other] = await Promise.all([1, 2].map(() => open(url, { beside: plain })));
  await cutOff.reload();
  await other.bringToFront();
  await other.waitForFunction(`(${countLeft})() === 0`, { polling: 50 });

  const game = await other.$('sea-battle');
  for (const label of ['Menu', 'Statistics']) await choose(game, label);
  await until(game, ({ shadowRoot }) => shadowRoot.querySelector('.numbers'));
  const figures = await game.$$eval('>>> .numbers dd', (all) =>
    all.map(({ textContent }) => +textContent),
  );
  assert.deepEqual(figures, [COUNT, 1333, 20, 1, 2]);
});
