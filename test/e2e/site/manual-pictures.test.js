// The manual's pictures against today's product. `npm run pictures` makes them again.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { SCENES } from '../../../.config/pictures/scenes.js';
import { buttonsOf, withScene } from '../../../.config/pictures/studio.js';
import { launch } from '../../support/browser.js';
import { PAGES, sourceOf } from '../../support/manual.js';

const pictured = JSON.parse(sourceOf('pictures/buttons.json'));
let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

test('the script makes just the pictures that the manual shows', () => {
  const shown = PAGES.flatMap((page) => sourceOf(page).match(/(?<=pictures\/)[\w.]+/g) ?? []);
  assert.deepEqual([...new Set(shown)].sort(), Object.keys(SCENES).sort());
});

for (const [name, scene] of Object.entries(SCENES)) {
  test(`${name} has the buttons that the product has`, async () => {
    assert.equal(await withScene(browser, scene, buttonsOf), pictured[name]);
  });
}
