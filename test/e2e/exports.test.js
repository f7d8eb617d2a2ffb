// What the patterns in package.json's `exports` reach among the built files.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/pages.js';

const { resolve } = createRequire(import.meta.url);
const ELEMENTS = ['sea-battle', 'lines-board', 'tank-arena', 'bot-lab', 'online'];

function canImport(path) {
  try {
    return Boolean(resolve(`recess-games${path}`));
  } catch {
    return false;
  }
}

const pathsIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((path) => path.replaceAll(sep, '/'));

test('every released import resolves', () => {
  const released = [
    '',
    ...['games', ...ELEMENTS, 'custom-elements.json', 'package.json'].map((name) => `/${name}`),
    ...['recess-games', ...ELEMENTS].map((name) => `/dist/${name}.js`),
  ];
  assert.deepEqual(released.filter(canImport), released);
});

test('nothing internal can be imported', () => {
  const nested = (path) => path.includes('/');
  const internal = [
    '/shared',
    '/site',
    '/dist/site.js',
    ...pathsIn('dist')
      .filter((path) => nested(path) && !path.startsWith('languages/'))
      .map((path) => `/dist/${path}`),
    ...pathsIn('dist/modules/components')
      .filter(nested)
      .flatMap((path) => [`/${path}`, `/${path.replace(/\.js$/, '')}`]),
  ];
  assert.deepEqual(internal.filter(canImport), []);
});

test('the public types name no library that is not installed with the package', () => {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json')));
  const entries = pathsIn('dist/imports').filter((path) => path.endsWith('.d.ts'));
  const reached = new Set(entries.map((path) => join(ROOT, 'dist/imports', path)));
  const strays = [];
  for (const path of reached) {
    for (const [, name] of readFileSync(path, 'utf8').matchAll(
      /(?:from |import[ (])['"](.+?)['"]/g,
    )) {
      if (name.startsWith('.')) reached.add(join(path, '..', name.replace(/\.js$/, '.d.ts')));
      else if (!Object.keys(dependencies).some((own) => `${name}/`.startsWith(`${own}/`)))
        strays.push(`${name} in ${path}`);
    }
  }
  assert.deepEqual(strays, []);
});
