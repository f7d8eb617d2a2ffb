// The build respells Russian and Chinese. On a page they must be what their source says.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { transformSync } from 'esbuild';
import { script, useHostPages } from '../../support/host-page.js';
import { ROOT } from '../../support/pages.js';
import { TAGS } from '../../support/players.js';

const { open, serve } = useHostPages();

function sourceOf(language) {
  const source = readFileSync(join(ROOT, `components/languages/${language}.ts`), 'utf8');
  const { code } = transformSync(source, { loader: 'ts' });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

const TOOLS = [
  'online',
  'gradebook',
  'bot-lab',
  'site/embed-builder',
  'site/grade-page',
  'site/stage-maker',
  'site/teach-page',
];

for (const name of ['recess-games', ...TAGS, ...TOOLS]) {
  it(`${name}.js has its sections of Russian and Chinese word for word`, async () => {
    const markup = `<!doctype html>${script(name)}`;
    const page = await open(serve('/page.html', markup, { 'content-type': 'text/html' }));
    const packs = await page.evaluate(() => [...window[Symbol.for('recess-games:languages')]]);
    assert.deepEqual(packs.map(([language]) => language).sort(), ['ru', 'zh']);
    for (const [language, pack] of packs) {
      const source = await sourceOf(language);
      for (const section in pack) assert.deepEqual(pack[section], source[section], section);
    }
  });
}
