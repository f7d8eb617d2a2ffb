// What others link to: the published scripts, the previews of the pages, and a release's files.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import { addressOf } from '../../../.config/manual/markdown.mjs';
import { writePublishedSite } from '../../../.config/steps/published-site.mjs';
import { useHostPages } from '../../support/host-page.js';
import { PAGES } from '../../support/manual.js';
import { buttonOf, ROOT } from '../../support/pages.js';
import { allGames, playAll, TAGS } from '../../support/players.js';
import { startHost } from '../../support/static-host.js';

const { visit, open } = useHostPages();
const PLUGIN = 'dist/recess-games-wordpress.zip';
const built = (path) => readFileSync(join(ROOT, path));
const download = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

async function publishedUrl(context) {
  const { url, folder } = await startHost(context);
  cpSync(join(ROOT, 'dist/public'), folder, { recursive: true });
  return url;
}

/** The Open Graph properties of each page, as a crawler reads them: with no script run. */
async function previewsAt(url) {
  const manual = PAGES.map((path) => posix.join('dist/manual', addressOf(path)));
  const page = await open('about:blank');
  const previews = {};
  for (const path of ['index.html', ...manual])
    previews[path] = await page.evaluate(
      (markup) => {
        const { head } = new DOMParser().parseFromString(markup, 'text/html');
        const tags = [...head.querySelectorAll('[property^="og:"]')];
        return Object.fromEntries(
          tags.map((tag) => [tag.getAttribute('property').replace('og:', ''), tag.content]),
        );
      },
      String(await download(url + path)),
    );
  return previews;
}

for (const names of [TAGS, ['recess-games']]) {
  test(`a page of another origin plays with dist/${names.join('.js, ')}.js`, async (context) => {
    const url = await publishedUrl(context);
    const head = [...names, 'languages/de']
      .map((name) => `<script src="${url}dist/${name}.js" defer></script>`)
      .join('');
    const page = await visit(`${allGames()}<lines-board id="de" lang="de"></lines-board>`, {
      head,
    });
    await playAll(page);
    await buttonOf(await page.$('#de'), 'Neues Spiel');
  });
}

test('the plugin is published beside the scripts', async (context) => {
  assert.ok(built(PLUGIN).equals(await download((await publishedUrl(context)) + PLUGIN)));
});

test('each page has a preview of its own, with a picture at a full address', async (context) => {
  const { url, folder } = await startHost(context);
  // GitHub gives the address with no slash at its end.
  await writePublishedSite(folder, url.slice(0, -1));
  const previews = await previewsAt(url);
  const all = Object.values(previews);
  for (const name of ['title', 'description'])
    assert.equal(new Set(all.map((preview) => preview[name]).filter(Boolean)).size, all.length);
  assert.deepEqual([...new Set(all.map(({ image }) => image))], [`${url}preview.png`]);

  const post = previews['dist/example-post.html'];
  assert.equal(post.title, 'How to win at Sea Battle · Recess Games');
  assert.match(post.description, /^Sea Battle looks like pure luck.*the difference\.$/);
  assert.match(previews['dist/manual/index.html'].description, /^Recess Games is Sea Battle/);
  const sides = await (
    await open(post.image)
  ).$eval('img', (image) => [image.naturalWidth, image.naturalHeight]);
  assert.deepEqual(sides, [+post['image:width'], +post['image:height']]);
});

test('with no address for the site, a preview has only words', async (context) => {
  const { url, folder } = await startHost(context);
  await writePublishedSite(folder, '');
  for (const preview of Object.values(await previewsAt(url)))
    assert.deepEqual(Object.keys(preview), ['type', 'title', 'description']);
});

test('a release has every script, the offline page and the plugin, under its own tag only', () => {
  const filesOf = (tag) =>
    spawnSync(process.execPath, ['.config/release-files.mjs', tag], {
      cwd: ROOT,
      encoding: 'utf8',
    });
  const { version } = JSON.parse(built('package.json'));
  const scripts = ['dist', 'dist/languages']
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`))
    .filter((path) => path.endsWith('.js') && path !== 'dist/site.js');
  assert.deepEqual(
    filesOf(`v${version}`).stdout.trim().split('\n').sort(),
    [...scripts, 'dist/offline.html', PLUGIN].sort(),
  );

  const { status, stdout, stderr } = filesOf(`v${version}1`);
  assert.deepEqual([status, stdout], [1, '']);
  assert.ok(stderr.includes(`Its tag is v${version}.`));
});
