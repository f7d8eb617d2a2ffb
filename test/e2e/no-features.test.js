import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { useHostPages } from '../support/host-page.js';
import { choose, clickOn, ROOT } from '../support/pages.js';

const { visit, serve } = useHostPages();

test('a game with an empty list of features holds none, and is played to its end', async () => {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ['test/support/race-game/bare.ts'],
    bundle: true,
    metafile: true,
    write: false,
  });
  const modules = Object.keys(metafile.inputs);
  assert.ok(modules.includes('components/element/stage.ts'));
  assert.deepEqual(
    modules.filter((path) => path.includes('/features/')),
    [],
  );

  const head = `<script src="${serve('/bare.js', outputFiles[0].text)}" defer></script>`;
  const page = await visit('<race-game players="2" finish="5"></race-game>', { head });
  const add = async (step) => clickOn(await page.waitForSelector(`>>> [aria-label="Add ${step}"]`));
  await add(3);
  await page.reload();
  await add(2);
  await page.waitForSelector('>>> .ending ::-p-text(Player 2 wins)');
  const game = await page.$('race-game');
  const buttons = await game.$$eval('>>> .ending .buttons button', (all) =>
    all.map(({ innerText }) => innerText),
  );
  assert.deepEqual(buttons, ['New game']);
  await choose(game, 'New game');
  assert.equal(await game.evaluate(({ view }) => view.total), 0);
});
