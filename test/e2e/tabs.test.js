// The tests' own footing: a tab that is used again brings nothing along, and a wait explains itself.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useHostPages } from '../support/host-page.js';
import { fileUrl } from '../support/pages.js';
import { eventually } from '../support/waits.js';

const { visit, serve, open } = useHostPages();

/** Runs in the page: what it finds of an earlier test, and then leaves for the next. */
async function findAndLeave() {
  const found = [localStorage.length, sessionStorage.length, (await indexedDB.databases()).length];
  await new Promise((opened) => (indexedDB.open('left').onsuccess = opened));
  sessionStorage.left = localStorage.left = true;
  addEventListener('pagehide', () => (localStorage.last = true));
  return [...found, history.length, navigator.onLine, matchMedia('print').matches];
}

for (const turn of ['first', 'next']) {
  test(`the ${turn} test’s tabs are clean: served, in another site’s frame, and on disk`, async () => {
    const inner = serve('/inner.html', '').replace('127.0.0.1', 'localhost');
    const served = await visit(`<iframe src="${inner}"></iframe>`, { head: '' });
    const onDisk = await open(fileUrl('package.json'));
    for (const frame of [...served.frames(), onDisk])
      assert.deepEqual(await frame.evaluate(findAndLeave), [0, 0, 0, 2, true, false]);
    await served.emulateMediaType('print');
    await served.setOfflineMode(true);
  });
}

test('a wait that times out shows what it saw last', async () => {
  const page = await visit('<lines-board seed="week 3"></lines-board>');
  const hasSeed = ({ seed }, wanted) => seed === wanted;
  await assert.rejects(
    page.waitForFunction(hasSeed, { timeout: 1 }, await page.$('lines-board'), 'week 4'),
    /Given 'week 4'\nThe last value was false\nlines-board.seed is "week 3"/,
  );
  await assert.rejects(page.waitForSelector('table', { timeout: 1 }), /The page says: .*Score/);
  await assert.rejects(
    eventually(() => 'Sending', /sent/, { timeout: 0 }),
    /\/sent\/\nThe last value was 'Sending'/,
  );
});
