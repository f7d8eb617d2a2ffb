// What earlier releases wrote must go on opening. The fixtures are added to, and never made again.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { replay } from 'recess-games/games';
import { endingOf } from '../support/golden.js';
import { pageOf, script, useHostPages } from '../support/host-page.js';
import { choose, ROOT } from '../support/pages.js';
import { show, until } from '../support/players.js';

const fixture = (name) => JSON.parse(readFileSync(join(ROOT, 'test/fixtures', name), 'utf8'));
const { open, serve } = useHostPages();
const textOf = (element) =>
  element.evaluate(({ shadowRoot }) => shadowRoot.textContent.replace(/\s+/g, ' '));

async function visit({ path, markup, storage }) {
  const page = await open(serve(path, pageOf(markup, script('bot-lab'))), {
    prepare: (fresh) =>
      fresh.evaluateOnNewDocument((items) => Object.assign(localStorage, items), storage),
  });
  // So many elements take turns to start, and each moves those below it.
  await page.$$eval('body *', (all) => Promise.all(all.map((one) => one.updateComplete)));
  return page;
}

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

test('what release 1.0 stored opens whole', async () => {
  const { expected, ...stored } = fixture('storage-1.json');
  const page = await visit(stored);
  const [sea, lines, tanks, lab] = await page.$$('body > *');

  assert.deepEqual(await sea.evaluate(({ view }) => view.history), expected.shots);
  assert.deepEqual(await lines.evaluate(({ view }) => [view.rules.preset, view.board]), [
    'classic',
    expected.board,
  ]);
  assert.match(await textOf(lines), /Time 1:2\d/);
  assert.match(await textOf(tanks), /stage 5.*J Fire/i);
  assert.equal(await lab.evaluate(({ code }) => code), expected.code);
  for (const label of ['Menu', 'Statistics']) await choose(lines, label);
  assert.deepEqual(
    await lines.$$eval('>>> td:nth-child(2)', (cells) =>
      cells.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
    ),
    expected.results,
  );
  for (const label of ['Menu', 'My games']) await choose(sea, label);
  assert.match(await textOf(sea), /Easy unfinished .* Continue/);
  for (const element of [sea, lines, tanks, lab])
    assert.doesNotMatch(await textOf(element), /damaged/);
});

const SECOND = fixture('storage-1.1.json');

async function assertProgress(page) {
  const [daily, puzzles] = await page.$$('lines-board');
  for (const game of [daily, puzzles]) {
    await show(game);
    for (const label of ['Menu', 'Statistics']) await choose(game, label);
  }
  assert.match(await textOf(daily), new RegExp(`Games 1 Best ${SECOND.expected.dailyScore} `));
  assert.match(await textOf(puzzles), /Stars 3 \//);
}

test('a page of release 1.1 works, and what it stored opens whole', async () => {
  const { records, ships, code } = SECOND.expected;
  const page = await visit(SECOND);
  for (const [id, record] of Object.entries(records))
    await until(await page.$(`#${id}`), (game, saved) => game.record === saved, record);
  assert.match(await textOf(await page.$('#task')), /Passed: hand in/);

  const placing = await page.$('#placing');
  await choose(placing, 'Continue');
  const cells = await placing.$$eval('>>> [part~=own] [part=cell]', (all) =>
    all.map(({ ariaLabel }) => ariaLabel),
  );
  assert.equal(cells.flatMap((label) => /^\w+(?=,.*ship)/i.exec(label) ?? []).join(' '), ships);

  const lab = await page.$('#lab');
  assert.equal(await lab.evaluate((element) => element.code), code);
  assert.match(await textOf(lab), /Run 1/);

  await assertProgress(page);
  assert.deepEqual(
    await page.$$eval('>>> :is([role=alert], .notice)', (all) =>
      all.map(({ textContent }) => textContent),
    ),
    [],
  );
});

test('a progress file of release 1.1 loads', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'recess-progress-'));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'progress.json'), SECOND.progressFile);
  const page = await visit({ ...SECOND, storage: {} });
  const daily = await page.$('#daily');
  for (const label of ['Menu', 'Statistics']) await choose(daily, label);
  await (await daily.$('>>> [type=file]')).uploadFile(join(folder, 'progress.json'));
  await until(daily, ({ shadowRoot }) => shadowRoot.querySelector('.numbers'));
  await page.reload();
  await assertProgress(page);
});

test('the tags have every name that a release has promised', () => {
  const now = namesIn(JSON.parse(readFileSync(join(ROOT, 'dist/custom-elements.json'))));
  for (const file of ['names-1.json', 'names-1.1.json']) {
    for (const [list, names] of Object.entries(fixture(file))) {
      assert.deepEqual(
        names.split(' ').filter((name) => !now[list].includes(name)),
        [],
        `${file}: ${list}`,
      );
    }
  }
});

/** As `{ 'sea-battle events': ['game-start', …], … }`. */
function namesIn({ modules }) {
  const KINDS = ['attributes', 'members', 'events', 'cssParts', 'cssProperties'];
  return Object.fromEntries(
    modules.flatMap(({ declarations: [element] }) =>
      KINDS.map((kind) => [`${element.tagName} ${kind}`, element[kind]?.map(({ name }) => name)]),
    ),
  );
}
