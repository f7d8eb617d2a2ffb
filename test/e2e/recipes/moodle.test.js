// What a teacher pastes into a Moodle Page goes through its editor, TinyMCE, at every save.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { published } from '../../support/builder.js';
import { playSnippets, snippetsFor } from '../../support/built-snippets.js';
import { PHONE } from '../../support/example-post.js';
import { script, useHostPages } from '../../support/host-page.js';
import { TAGS } from '../../support/players.js';

const { visit, serve, open } = useHostPages();

/** Those of Moodle's settings that decide what is kept. */
const AS_IN_MOODLE = {
  convert_urls: false,
  entity_encoding: 'raw',
  extended_valid_elements: 'script[*],p[*],i[*]',
  sandbox_iframes: false,
  xss_sanitization: false,
};

/** Pastes markup into the source code dialog, and gives what the form would send. */
async function savedByEditor(markup) {
  const page = await visit('<textarea id="content"></textarea>', {
    head: '<script src="/node_modules/tinymce/tinymce.min.js"></script>',
  });
  await page.evaluate(async (settings) => {
    const own = { selector: '#content', plugins: 'code', toolbar: 'code', license_key: 'gpl' };
    await window.tinymce.init({ ...settings, ...own });
  }, AS_IN_MOODLE);
  await page.locator('button[aria-label="Source code"]').click();
  await page.locator('[role=dialog] textarea').click();
  await page.keyboard.sendCharacter(markup);
  await page.locator('[role=dialog] button::-p-text(Save)').click();
  await page.waitForSelector('[role=dialog]', { hidden: true });
  return page.evaluate(() => window.tinymce.activeEditor.save());
}

test('the builder’s snippets survive the editor and a later edit, fit their frames, and play', async () => {
  const snippets = await snippetsFor('Moodle', open, published(serve('/index.html')));
  const saved = await savedByEditor(await savedByEditor(snippets.join('\n')));
  const page = await visit(saved, { head: '', at: published, viewport: PHONE, skipsPauses: false });
  const frames = await Promise.all((await page.$$('iframe')).map((one) => one.contentFrame()));
  await playSnippets(await Promise.all(frames.map((frame) => frame.waitForSelector(TAGS.join()))));
  for (const frame of [page, ...frames])
    assert.equal(await frame.$eval('html', (root) => root.scrollWidth - root.clientWidth), 0);
  for (const frame of frames)
    assert.equal(await frame.$eval('html', (root) => root.scrollHeight - root.clientHeight), 0);
});

test('the editor deletes a tag, which is why the snippet is a frame', async () => {
  const saved = await savedByEditor(`<p>Play:</p>${script()}<lines-board></lines-board>`);
  assert.match(saved, /Play:[^]*<script/);
  assert.doesNotMatch(saved, /<lines-board/);
});
