// What opening a game, ending one and opening the statistics cost in Chromium, as results pile up.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { rulesKey } from '../../components/features/history/past-game.ts';
import { lines } from '../../games/index.ts';
import { rules } from '../../games/lines/rules.ts';
import { launchOptions } from '../support/browser.js';
import { earlierResults } from '../support/earlier-storage.js';

const COUNTS = [2000, 20_000];
const SAMPLES = 41;
const OPTIONS = { moves: 1, board: '1111./...../....1/2..../.2...' };
const KEY = rulesKey(rules, {
  options: lines.start(OPTIONS).view().rules,
  notes: { opponents: [] },
});
const DIST = join(import.meta.dirname, '../../dist');
const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1];

const browser = await puppeteer.launch(launchOptions('chrome'));
console.log(await browser.version());
const pages = [];
for (const count of COUNTS) {
  const page = await (await browser.createBrowserContext()).newPage();
  // Any page of ours will do that has storage and no script.
  await page.goto(pathToFileURL(join(DIST, 'manual/modes.html')).href);
  await page.addScriptTag({ path: join(DIST, 'lines-board.js') });
  await page.evaluate(
    (items) => void Object.assign(localStorage, items),
    earlierResults('lines-board', KEY, count),
  );
  const { open } = await page.evaluate(measure, OPTIONS);
  console.log(`${count} results of release 1.1 move to IndexedDB in ${(open / 1000).toFixed(1)} s`);
  pages.push({ page, samples: [] });
}
// In turns, so that both meet the same noise.
for (let sample = 0; sample < SAMPLES; sample++) {
  for (const { page, samples } of pages) {
    await page.bringToFront();
    samples.push(await page.evaluate(measure, OPTIONS));
  }
}
for (const step of ['open', 'end', 'statistics']) {
  const [few, many] = pages.map(({ samples }) => median(samples.map((times) => times[step])));
  console.log(
    `${step}: ${few.toFixed(1)} ms with ${COUNTS[0]}, ${many.toFixed(1)} ms with ${COUNTS[1]}: ${(many / few).toFixed(2)} times`,
  );
}
await browser.close();

/** Runs in the page. Each step lasts until what it waits for in storage is there. */
async function measure({ moves, board }) {
  const nextTask = () =>
    new Promise((resolve) => scheduler.postTask(resolve, { priority: 'background' }));
  const timed = async (act, isDone) => {
    const start = performance.now();
    await act();
    while (!isDone()) await nextTask();
    return performance.now() - start;
  };
  const root = () => document.body.firstElementChild.shadowRoot;
  const press = async (label) => {
    [...root().querySelectorAll('button')]
      .find((button) => (button.ariaLabel ?? button.textContent.trim()) === label)
      .click();
    await root().host.updateComplete;
  };
  const open = await timed(
    () =>
      (document.body.innerHTML = `<lines-board moves="${moves}" board="${board}"></lines-board>`),
    () => /Best\s*[1-9]/.test(root().textContent),
  );
  const end = await timed(
    () => root().host.play({ from: { x: 4, y: 2 }, to: { x: 4, y: 0 } }),
    () => !Object.keys(localStorage).some((key) => key.includes(':inbox:')),
  );
  await press('Menu');
  const statistics = await timed(
    () => press('Statistics'),
    () => root().querySelector('.chart'),
  );
  return { open, end, statistics };
}
