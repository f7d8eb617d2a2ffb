// Uses the build in dist/ as players, authors and students do, and keeps what it leaves as a
// release's files in test/fixtures. It writes all of them or none, and never writes over one.
//
//   node .config/generators/release-fixtures.js 2.0
//
// Then add the release to test/support/releases.js. Until it is published, its files may be
// deleted and made again.
import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

const ROOT = join(import.meta.dirname, '../..');
const KINDS = ['records', 'names', 'text-keys', 'storage', 'hand-ins', 'site-storage', 'gradebook'];
const [release = ''] = process.argv.slice(2);
const pathOf = (kind) => join(ROOT, 'test/fixtures', `${kind}-${release}.json`);

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

if (!/^\d+\.\d+(\.\d+)?$/.test(release)) refuse('Give the release, such as 2.0.');
const taken = KINDS.map(pathOf).filter(existsSync);
if (taken.length > 0) refuse(`A fixture is never written over:\n${taken.join('\n')}`);
if (!existsSync(join(ROOT, 'dist/site.js'))) refuse('Run `npm run build` first.');

// These read dist/ as they load.
const { useHostPages } = await import('../../test/support/host-page.js');
const { newRecords } = await import('./release-records.js');
const { names, textKeys } = await import('./release-names.js');
const { handIns, pageStorage, siteStorage } = await import('./release-storage.js');
const { gradebookState } = await import('./release-gradebook.js');

const MAKERS = {
  records: () => newRecords(release),
  names,
  'text-keys': textKeys,
  storage: pageStorage,
  'hand-ins': handIns,
  'site-storage': siteStorage,
  gradebook: gradebookState,
};

/** A line for each record, and for each of a database's entries. */
function jsonOf(value, indent = '', key = '') {
  if (typeof value !== 'object' || !value || Object.keys(value).length === 0)
    return JSON.stringify(value);
  const inner = `${indent}  `;
  const isOfLines = key === 'entries' || indent === '';
  const lines = Array.isArray(value)
    ? value.map((item) => (isOfLines ? JSON.stringify(item) : jsonOf(item, inner)))
    : Object.entries(value).map(
        ([name, item]) => `${JSON.stringify(name)}: ${jsonOf(item, inner, name)}`,
      );
  const [start, end] = Array.isArray(value) ? '[]' : '{}';
  return `${start}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${end}`;
}

// Each step is a test, since the tests' browser and stand-ins live in node:test's hooks.
const { open, serve } = useHostPages();
const pages = [];
const host = {
  serve,
  open: async (...given) => pages[pages.push(await open(...given)) - 1],
};
const texts = new Map();
for (const kind of KINDS) {
  test(`makes ${kind}`, { timeout: 300_000 }, async () => {
    const text = jsonOf(JSON.parse(JSON.stringify(await MAKERS[kind](host))));
    for (const trace of [ROOT, '127.0.0.1', 'localhost'])
      assert.ok(!text.includes(trace), `It holds ${trace}, which is of this machine.`);
    assert.deepEqual(
      pages.splice(0).flatMap(({ errors }) => errors),
      [],
    );
    texts.set(kind, `${text}\n`);
  });
}

test('writes them', () => {
  assert.ok(texts.size === KINDS.length, 'A step has failed, so nothing is written.');
  for (const [kind, text] of texts) writeFileSync(pathOf(kind), text, { flag: 'wx' });
});
