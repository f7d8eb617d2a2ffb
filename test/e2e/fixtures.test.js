// What earlier releases wrote must go on opening. The fixtures are added to, and never made again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { replay } from 'recess-games/games';
import { endingOf } from '../support/golden.js';
import { pageOf, script, useHostPages } from '../support/host-page.js';
import { choose, ROOT } from '../support/pages.js';

const fixture = (name) => JSON.parse(readFileSync(join(ROOT, 'test/fixtures', name), 'utf8'));
const { open, serve } = useHostPages();

test('the golden records cover every preset, and replay in Node', () => {
  const golden = fixture('records.json');
  for (const { record, ending } of golden)
    assert.deepEqual(endingOf(replay(record), ending), ending);
  const covered = golden.map(
    ({ name, record }) => `${name.split(' ')[0]} ${replay(record).view().rules.preset}`,
  );
  for (const {
    declarations: [{ tagName, attributes }],
  } of JSON.parse(readFileSync(join(ROOT, 'dist/custom-elements.json'))).modules) {
    const presets = attributes.find(({ name }) => name === 'preset')?.type.text.match(/\w+/g) ?? [];
    for (const preset of presets)
      assert.ok(covered.includes(`${tagName} ${preset}`), `${tagName} ${preset}`);
  }
});

test('stored data of version 1 opens whole', async () => {
  const { path, markup, storage, expected } = fixture('storage-1.json');
  const page = await open(serve(path, pageOf(markup, script('bot-lab'))), {
    prepare: (fresh) =>
      fresh.evaluateOnNewDocument((items) => Object.assign(localStorage, items), storage),
  });
  const [sea, lines, tanks, lab] = await page.$$('body > *');
  const textOf = (element) =>
    element.evaluate(({ shadowRoot }) => shadowRoot.textContent.replace(/\s+/g, ' '));

  assert.deepEqual(await sea.evaluate(({ view }) => view.history), expected.shots);
  assert.deepEqual(await lines.evaluate(({ view }) => [view.rules.preset, view.board]), [
    'classic',
    expected.board,
  ]);
  assert.match(await textOf(lines), /Time 1:2\d/);
  assert.match(await textOf(tanks), /stage 5.*J Fire/i);
  assert.equal(await lab.evaluate(({ code }) => code), expected.code);
  for (const label of ['Menu', 'Best results']) await choose(lines, label);
  assert.deepEqual(
    await lines.$$eval('>>> td:nth-child(2)', (cells) =>
      cells.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
    ),
    expected.results,
  );
  for (const element of [sea, lines, tanks, lab])
    assert.doesNotMatch(await textOf(element), /damaged/);
});
