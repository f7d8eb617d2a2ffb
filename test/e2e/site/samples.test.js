// Runs the samples of the README and the manual. The guides to bots and online play run their own.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { anchorOf } from '../../../.config/steps/manual.mjs';
import { script, useHostPages } from '../../support/host-page.js';
import { ROOT } from '../../support/pages.js';
import { playOn, show, TAGS } from '../../support/players.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const samples = PAGES.filter(
  (path) => !/\/(bots|python|exercises|teaching|grading|online)\.md/.test(path),
).flatMap((path) =>
  [...read(path).matchAll(/^```(html|js|tsx)\n([^]*?)^```/gm)].map(([, language, text], index) => ({
    language,
    text,
    name: `${path}, sample ${index + 1}`,
  })),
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
      for (const file of ['recess-games', ...TAGS]) serve(`/${file}.js`, read(`dist/${file}.js`));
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

describe('the manual', () => {
  const reference = read('docs/reference.md');

  it('lists exactly what each import exports', async () => {
    const rows = [...reference.matchAll(/^\| `(recess-games[\w/-]*)` +\|[^|]*\|([^|]*)\|/gm)];
    const named = readdirSync(join(ROOT, 'dist/imports')).filter((name) => name.endsWith('.js'));
    const entries = ['.', ...named.map((name) => `./${name.replace('.js', '')}`)];
    assert.deepEqual(
      rows.map(([, entry]) => entry.replace('recess-games', '.')).sort(),
      entries.sort(),
    );
    for (const [, entry, names] of rows) {
      assert.deepEqual(
        Object.keys(await import(entry)),
        [...names.matchAll(/`(\w+)`/g)].map(([, name]) => name).sort(),
      );
    }
  });

  it('names every attribute, member, event, part and custom property in the manifest', () => {
    const OWN_PAGE = {
      'sea-battle': 'sea-battle',
      'lines-board': 'lines',
      'tank-arena': 'tanks',
      'bot-lab': 'bots',
    };
    for (const {
      declarations: [element],
    } of JSON.parse(read('dist/custom-elements.json')).modules) {
      const text = reference + read(`docs/${OWN_PAGE[element.tagName]}.md`);
      const { attributes, members, events, cssParts, cssProperties = [] } = element;
      const names = [...attributes, ...members, ...events, ...cssParts, ...cssProperties].map(
        ({ name }) => name,
      );
      const isNamed = (name) =>
        new RegExp(`[\`(](${name}|${name.replaceAll('-', '')})[\`()]`, 'i').test(text);
      assert.deepEqual(
        names.filter((name) => !isNamed(name)),
        [],
        element.tagName,
      );
    }
  });

  it('has no broken link', () => {
    const anchorsOf = (path) =>
      [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) => anchorOf(title));
    const broken = PAGES.flatMap((page) =>
      [
        ...read(page)
          .replace(/^```[^]*?^```/gm, '')
          .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
      ]
        .filter(([, file, anchor]) => {
          const path = file ? join(dirname(page), file) : page;
          return !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor));
        })
        .map(([link]) => `${page}: ${link}`),
    );
    assert.deepEqual(broken, []);
  });
});
