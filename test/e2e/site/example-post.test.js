// The example post, on a blog and on the site. test/e2e/recipes/ has the engines that Node lacks.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { EXAMPLE_POST, PHONE, readExamplePost } from '../../support/example-post.js';
import { pageOf } from '../../support/host-page.js';
import { assertAccessible, fileUrl, ROOT, useBrowser } from '../../support/pages.js';
import { publishByRecipe, recipeOf } from '../../support/recipes.js';

const open = useBrowser();
const ELEVENTY = join(ROOT, 'node_modules/@11ty/eleventy/cmd.cjs');

test('built by Eleventy, it has diagrams, a heat map, an exercise, a commented game and one to play', async (context) => {
  const site = await publishByRecipe(context, recipeOf('Eleventy'), (url, output) => ({
    files: {
      '_includes/page.html': pageOf('{{ content }}', ''),
      'posts/win.md': `---\nlayout: page.html\n---\n${EXAMPLE_POST}`,
    },
    post: 'posts/win.md',
    command: [
      process.execPath,
      ELEVENTY,
      '--output',
      output,
      '--pathprefix',
      new URL(url).pathname,
    ],
  }));
  await readExamplePost(await open(`${site}posts/win/`, { viewport: PHONE }));
});

test('on the site it opens from disk, with its Markdown to copy', async () => {
  const page = await open(fileUrl('dist/example-post.html'), { viewport: PHONE });
  await page.waitForSelector('#practice >>> [role=grid]');
  assert.equal(await page.$eval('.sample pre', ({ textContent }) => textContent), EXAMPLE_POST);
  assert.equal(await page.$eval('header a', ({ href }) => href), fileUrl('index.html'));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await assertAccessible(page);
});
