// Runs the samples of the README and the manual. The guides to bots and online play run their own.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { script, useHostPages } from '../../support/host-page.js';
import { BOT_PAGES, PAGES, samplesOf } from '../../support/manual.js';
import { ROOT } from '../../support/pages.js';
import { playOn, show, TAGS } from '../../support/players.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const samples = ['../README.md', ...PAGES]
  .filter((page) => ![...BOT_PAGES, 'reference/online.md'].includes(page))
  .flatMap((page) =>
    samplesOf(page).map((sample, index) => ({ ...sample, name: `${page}, sample ${index + 1}` })),
  );
const isApp = ({ text }) => text.includes('export default');

const { visit, serve } = useHostPages();
const project = mkdtempSync(join(tmpdir(), 'recess-samples-'));
after(() => rmSync(project, { recursive: true }));
mkdirSync(join(project, 'node_modules'));
symlinkSync(ROOT, join(project, 'node_modules/recess-games'), 'junction');
for (const name of ['react', 'react-dom', 'vue', '@types']) {
  symlinkSync(join(ROOT, 'node_modules', name), join(project, 'node_modules', name), 'junction');
}
const node = async (...values) =>
  (await promisify(execFile)(process.execPath, values, { cwd: project })).stdout;

describe('a sample', () => {
  for (const { name, text } of samples.filter(({ language }) => language === 'html')) {
    it(`of markup shows its games with no error: ${name}`, async () => {
      for (const file of ['recess-games', 'online', ...TAGS])
        serve(`/${file}.js`, read(`dist/${file}.js`));
      const page = await visit(text.replaceAll('https://games.example/', serve('/')), {
        head: text.includes('<script src') ? '' : script(),
      });
      const games = (await Promise.all(page.frames().map((frame) => frame.$$(TAGS.join())))).flat();
      assert.ok(games.length > 0);
      for (const game of games) {
        await show(game);
        assert.equal(
          await game.evaluate(
            ({ shadowRoot }) => shadowRoot.querySelector('[role=alert]')?.textContent,
          ),
          undefined,
        );
      }
    });
  }

  for (const { name, text } of samples.filter(
    (sample) => sample.language === 'js' && !isApp(sample),
  )) {
    it(`program runs in Node: ${name}`, () =>
      assert.doesNotReject(node('--input-type=module', '--eval', text)));
  }
});

describe('in a framework, rendered on a server and hydrated,', () => {
  const FRAMEWORKS = {
    React: {
      file: 'app.tsx',
      server: `import { createElement } from 'react'; import { renderToString } from 'react-dom/server'; console.log(renderToString(createElement(App)));`,
      client: `import { createElement } from 'react'; import { hydrateRoot } from 'react-dom/client'; hydrateRoot(document.querySelector('main'), createElement(App));`,
    },
    Vue: {
      file: 'app.js',
      server: `import { createSSRApp } from 'vue'; import { renderToString } from 'vue/server-renderer'; console.log(await renderToString(createSSRApp(App)));`,
      client: `import { createSSRApp } from 'vue/dist/vue.esm-browser.prod.js'; createSSRApp(App).mount('main');`,
    },
  };

  for (const [framework, { file, server, client }] of Object.entries(FRAMEWORKS)) {
    it(`${framework} sets properties and hears events`, async () => {
      writeFileSync(
        join(project, file),
        samples.find((sample) => isApp(sample) && file.endsWith(sample.language)).text,
      );
      const bundle = async (entry, options) => {
        const stdin = { contents: `import App from './${file}'; ${entry}`, resolveDir: project };
        return (await build({ stdin, bundle: true, write: false, jsx: 'automatic', ...options }))
          .outputFiles[0].text;
      };
      const markup = await node(
        '--input-type=module',
        '--eval',
        await bundle(server, { packages: 'external', format: 'esm' }),
      );
      serve('/app.js', await bundle(client));
      const page = await visit(`<main>${markup.trim()}</main>`, {
        head: '<script src="/app.js" defer></script>',
      });
      await playOn(await page.$('lines-board'));
      await page.waitForFunction(() => document.querySelector('output').textContent === '0');
    });
  }

  it('the React sample has sound types', () => {
    const flags =
      '--noEmit --strict --skipLibCheck --jsx react-jsx --module preserve --target es2022 app.tsx';
    return assert.doesNotReject(
      node(join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags.split(' ')),
    );
  });
});
