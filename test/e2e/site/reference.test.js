// The manual's words against the built product, and against each other.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import { outlineOf } from '../../../.config/manual/outline.mjs';
import { addressOf } from '../../../.config/manual/markdown.mjs';
import { script, useHostPages } from '../../support/host-page.js';
import { PAGES, sourceOf } from '../../support/manual.js';
import { ROOT } from '../../support/pages.js';

const { visit } = useHostPages();
const OWN_PAGES = {
  'sea-battle': 'reference/sea-battle.md',
  'lines-board': 'reference/lines.md',
  'tank-arena': 'reference/tanks.md',
  'bot-lab': 'reference/lab.md',
};
const inKebabCase = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

test('the reference lists exactly what each import exports', async () => {
  const ROW = /^\| `(recess-games[\w/-]*)` +\|[^|]*\|([^|]*)\|/gm;
  const rows = [...sourceOf('reference/rules.md').matchAll(ROW)];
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

test('it names every attribute, member, event, part and custom property in the manifest', () => {
  const { modules } = JSON.parse(readFileSync(join(ROOT, 'dist/custom-elements.json')));
  for (const element of modules.map(({ declarations }) => declarations[0])) {
    const text = sourceOf('reference/tags.md') + sourceOf(OWN_PAGES[element.tagName]);
    const { attributes, members, events, cssParts, cssProperties = [] } = element;
    const isNamed = ({ name }) =>
      new RegExp(`\`(game\\.)?(${name}|${inKebabCase(name)})[\`(=: ]`).test(text);
    const all = [...attributes, ...members, ...events, ...cssParts, ...cssProperties];
    assert.deepEqual(
      all.filter((each) => !isNamed(each)).map(({ name }) => name),
      [],
      element.tagName,
    );
  }
});

test('each example of a game’s option works as it is written', async () => {
  const tags = Object.entries(OWN_PAGES)
    .filter(([tag]) => tag !== 'bot-lab')
    .flatMap(([tag, page]) => {
      const [options] = /^## Options[^]*?^## /m.exec(sourceOf(page));
      const examples = [...options.matchAll(/^\| (`.*?`) +\|/gm)];
      assert.ok(examples.length >= 5, page);
      return examples.map(([, cell]) => `<${tag} ${cell.replace(/[`,]/g, '')}></${tag}>`);
    });
  const page = await visit('', { head: script() });
  const refused = await page.evaluate(
    async (all) => {
      const messages = [];
      addEventListener('game-error', ({ detail }) => messages.push(detail.message));
      for (const tag of all) {
        document.body.innerHTML = tag;
        await document.body.firstChild.updateComplete;
      }
      return messages;
    },
    [...tags, '<sea-battle size="99"></sea-battle>'],
  );
  assert.equal(refused.length, 1, refused.join());
  assert.match(refused[0], /99/);
});

test('the contents list every page once', () => {
  const listed = outlineOf(sourceOf('README.md')).sections.flatMap(({ links }) => links);
  assert.deepEqual(
    ['index.html', ...listed.map(({ address }) => address)].sort(),
    PAGES.map(addressOf).sort(),
  );
});

test('every guide has numbered steps, a picture or a live sample, and a link to a tool', () => {
  const guides = PAGES.filter((page) => page.startsWith('guides/') && !page.includes('solutions'));
  const needs = [/^1\. .*[^]*^2\. /m, /!\[|```html/, /\(\.\.\/\.\.\/index\.html#/];
  assert.deepEqual(
    guides.filter((page) => !needs.every((need) => need.test(sourceOf(page)))),
    [],
  );
});

test('no link is broken where the Markdown is read as it is', () => {
  const LINK = /\]\((?!https?:)([^)#]*)(#[^)]*)?\)/g;
  const broken = ['../README.md', '../CHANGELOG.md', ...PAGES].flatMap((page) =>
    [
      ...sourceOf(page)
        .replace(/^```[^]*?^```/gm, '')
        .matchAll(LINK),
    ]
      .filter(([, file, anchor]) => {
        const path = file ? posix.join(page, '..', file) : page;
        if (!existsSync(join(ROOT, 'docs', path))) return true;
        if (!anchor || !path.endsWith('.md')) return false;
        return !outlineOf(sourceOf(path)).sections.some((section) => section.anchor === anchor);
      })
      .map(([link]) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});
