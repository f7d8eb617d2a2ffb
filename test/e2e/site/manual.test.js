// The manual as the site has it, from disk.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { assertAccessible, fileUrl, ROOT, useBrowser } from '../../support/pages.js';
import { playOn } from '../../support/players.js';

const open = useBrowser();
const PHONE = { width: 360, height: 740 };

test('the site leads to three guides, whose sample can be played', async () => {
  const page = await open(`${fileUrl('index.html')}#teach`);
  await Promise.all([page.waitForNavigation(), page.locator('>>> a::-p-text(Manual)').click()]);
  const headings = await page.$$eval('h2', (all) => all.map(({ textContent }) => textContent));
  assert.deepEqual(headings.slice(0, 3), ['For a player', 'For an author', 'For a teacher']);
  await playOn(await page.$('.live lines-board'));
  await assertAccessible(page);
});

test('every page fits a phone, has live samples with no error, and no dead link', async () => {
  const page = await open('about:blank', { viewport: PHONE });
  const faults = [];
  for (const name of readdirSync(join(ROOT, 'dist/manual'))) {
    await page.goto(fileUrl(`dist/manual/${name}`));
    const { links, broken, width } = await page.evaluate(async () => {
      const ours = [...document.querySelectorAll('.live *')].filter(({ localName }) =>
        localName.includes('-'),
      );
      await Promise.all(ours.map(({ updateComplete }) => updateComplete));
      return {
        links: [...document.links]
          .map(({ href }) => href)
          .filter((href) => href.startsWith('file:')),
        broken: ours.filter(({ shadowRoot }) => !shadowRoot || shadowRoot.querySelector('.problem'))
          .length,
        width: document.documentElement.scrollWidth,
      };
    });
    const dead = links.filter((link) => !existsSync(fileURLToPath(link)));
    if (dead.length > 0 || broken > 0 || width > PHONE.width)
      faults.push({ name, dead, broken, width });
  }
  assert.deepEqual(faults, []);
});
