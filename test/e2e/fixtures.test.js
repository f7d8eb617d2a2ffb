// What earlier releases wrote must go on opening. The fixtures are added to, and never made again.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, test } from 'node:test';
import { replay } from 'recess-games/games';
import { enter, prefer } from '../support/arcade.js';
import { writeStored } from '../support/browser-storage.js';
import { builderOn, DESKTOP } from '../support/builder.js';
import {
  fixture,
  FIXTURES,
  openFromMenu,
  shipCellsOf,
  startClockAt,
  textsIn,
} from '../support/fixtures.js';
import { takeOverFrames } from '../support/frames.js';
import { endingOf } from '../support/golden.js';
import { gradePageOn, written } from '../support/grade-page.js';
import { pageOf, script, useHostPages } from '../support/host-page.js';
import { savedBy } from '../support/lab-pages.js';
import { choose } from '../support/pages.js';
import { until } from '../support/players.js';
import { publicNames, unpinnedOptions } from '../support/promised.js';
import { GENERATED, RECORD_FILES, RELEASES } from '../support/releases.js';

const { open, serve } = useHostPages();
const textOf = (element) =>
  element.evaluate(({ shadowRoot }) => shadowRoot.textContent.replace(/\s+/g, ' '));
const recordIs = (game, record) => until(game, (one, saved) => one.record === saved, record);
const codeIs = (lab, code) => until(lab, (one, saved) => one.code === saved, code);
const scoreOf = (record) => replay(record).view().score;

/** Opens an address in a browser that holds what was stored, on the evening of its `day`. */
async function openWith({ storage, databases, day }, address) {
  const page = await open(serve('/blank.html', '<title>Blank</title>'), {
    viewport: DESKTOP,
    prepare: (fresh) => day && fresh.evaluateOnNewDocument(startClockAt, `${day}T22:00`),
  });
  await page.evaluate(writeStored, { storage, databases });
  await page.goto(address);
  return page;
}

async function visit({ path, markup, ...stored }) {
  const page = await openWith(stored, serve(path, pageOf(markup, script('bot-lab'))));
  // So many elements take turns to start, and each moves those below it.
  await page.$$eval('body *', (all) => Promise.all(all.map((one) => one.updateComplete)));
  return page;
}

test('every release that has fixtures is listed', () => {
  const found = readdirSync(FIXTURES).flatMap((name) => /-([\d.]+)\.json$/.exec(name)?.[1] ?? []);
  assert.deepEqual(new Set(found), new Set(RELEASES));
});

test('the golden records cover every preset and option, and replay in Node', () => {
  const golden = RECORD_FILES.flatMap(fixture);
  for (const { record, ending } of golden)
    assert.deepEqual(endingOf(replay(record), ending), ending);
  assert.deepEqual(unpinnedOptions(golden), []);
});

test('the tags and the imports have every name that a release has promised', async () => {
  const now = await publicNames();
  for (const release of RELEASES) {
    for (const [list, names] of Object.entries(fixture(`names-${release}.json`))) {
      const lost = names.split(' ').filter((name) => !now[list].includes(name));
      assert.deepEqual(lost, [], `${release}: ${list}`);
    }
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
  assert.deepEqual(await textsIn(lines, '>>> td:nth-child(2)'), expected.results);
  for (const label of ['Menu', 'My games']) await choose(sea, label);
  assert.match(await textOf(sea), /Easy unfinished .* Continue/);
  for (const element of [sea, lines, tanks, lab])
    assert.doesNotMatch(await textOf(element), /damaged/);
});

async function assertProgress(page, { dailyScore }) {
  const [daily, puzzles] = await page.$$('lines-board');
  for (const game of [daily, puzzles]) await openFromMenu(game, 'Statistics');
  assert.match(await textOf(daily), new RegExp(`Games 1 Best ${dailyScore} `));
  assert.match(await textOf(puzzles), /Stars 3 \//);
}

async function loadProgressFile({ path, markup, day, progressFile }) {
  const page = await visit({ path, markup, day });
  const daily = await page.$('#daily');
  await openFromMenu(daily, 'Statistics');
  await (await daily.$('>>> [type=file]')).uploadFile(...written({ 'saved.json': progressFile }));
  await until(daily, ({ shadowRoot }) => shadowRoot.textContent.includes('Added from the file'));
  await page.reload();
  return page;
}

for (const release of RELEASES.slice(1)) {
  const stored = fixture(`storage-${release}.json`);

  test(`a page of release ${release} works, and what it stored opens whole`, async () => {
    const { records, ships, code } = stored.expected;
    const page = await visit(stored);
    for (const [id, record] of Object.entries(records))
      await recordIs(await page.$(`#${id}`), record);
    assert.match(await textOf(await page.$('#task')), /Passed: hand in/);

    const placing = await page.$('#placing');
    await choose(placing, 'Continue');
    assert.equal(await shipCellsOf(placing), ships);

    const lab = await page.$('#lab');
    await codeIs(lab, code);
    assert.match(await textOf(lab), /Run 1/);

    await assertProgress(page, stored.expected);
    assert.deepEqual(await textsIn(page, '>>> :is([role=alert], .notice)'), []);
  });

  test(`a progress file of release ${release} loads`, async () => {
    await assertProgress(await loadProgressFile(stored), stored.expected);
  });
}

async function assertPastGames(page, { records, replaced, dailyScore }) {
  const lines = await page.$('#own');
  await openFromMenu(lines, 'My games');
  assert.deepEqual(await textsIn(lines, '>>> .games .state'), [
    `unfinished · ${scoreOf(records.own)} points`,
    `unfinished · ${scoreOf(replaced)} points`,
    'won · 5 points',
    `${dailyScore} points`,
  ]);
  await (await lines.$('>>> .games li:nth-child(2) .ways button')).click();
  await recordIs(lines, replaced);
}

async function assertCampaign(page) {
  const tanks = await page.$('#tanks');
  await openFromMenu(tanks, 'Settings');
  assert.equal(await tanks.$eval('>>> [aria-label="Player 1: Fire"]', ({ value }) => value), 'J');
  await page.keyboard.press('Escape');
  await choose(tanks, 'Campaign');
  const stages = await tanks.$$eval('>>> .entry', (all) =>
    all.slice(0, 3).map((one) => [!!one.querySelector('.earned'), one.ariaDisabled === 'true']),
  );
  assert.deepEqual(stages, [
    [true, false],
    [false, false],
    [false, true],
  ]);
}

for (const release of GENERATED) {
  describe(`release ${release}`, () => {
    const stored = fixture(`storage-${release}.json`);
    const site = fixture(`site-storage-${release}.json`);
    const openSite = (rest) => openWith(site, serve('/index.html') + rest);

    for (const [source, bring] of [
      ['the browser', visit],
      ['a progress file', loadProgressFile],
    ]) {
      test(`past games, keys and the campaign’s stars come from ${source}`, async () => {
        const page = await bring(stored);
        await assertPastGames(page, stored.expected);
        await assertCampaign(page);
      });
    }

    test('work on a task and in the lab comes back from IndexedDB alone', async () => {
      const { records, passed, code, student } = stored.expected;
      const page = await visit({ ...stored, storage: {} });
      await codeIs(await page.$('#lab'), code);
      const task = await page.$('#task');
      await recordIs(task, records.task);
      await choose(task, 'Passed: hand in');
      assert.equal(await task.$eval('>>> .field input', ({ value }) => value), student);
      assert.ok((await savedBy(task, 'Save to a file')).text.endsWith(passed));
    });

    test('the site has its language, its theme, the day’s result and the games that wait', async () => {
      const { records, dailyScore, language, theme } = site.expected;
      const page = await openSite('');
      await page.waitForSelector(`html[lang=${language}]`);
      assert.equal(await page.$eval('[name=theme]', ({ value }) => value), theme);
      await prefer(page, 'language', 'en');
      await page.waitForSelector(`.today ::-p-text(${dailyScore} points)`);
      assert.match(`${await textsIn(page, '.modes a')}`, /Puzzles 1\/\d+.*Campaign 1\/\d+/);
      // Or the tanks would drive on at once.
      await page.evaluateOnNewDocument(takeOverFrames);
      for (const [tag, record] of Object.entries(records)) {
        await page.goto(serve('/index.html'));
        await recordIs(await enter(page, `${tag}/continue`), record);
      }
    });

    test('the site has the painted stage, the builder’s forms and the lab’s draft', async () => {
      const { stage, builder: forms, code } = site.expected;
      const page = await openSite('?lang=en#build');
      await page.waitForSelector(`>>> .verdict::-p-text(Score to beat: ${stage.score})`);
      assert.deepEqual(await page.$eval('>>> maze-painter', ({ grid }) => grid), stage.maze);

      await page.goto(serve('/index.html') + '?lang=en#embed');
      const builder = builderOn(page);
      assert.equal(await builder.valueOf('Caption'), forms.caption);
      await builder.press('Puzzle');
      assert.equal(await builder.valueOf('Move limit (0: none)'), forms.moves);
      assert.equal(await builder.grid(), forms.grid);

      await page.goto(serve('/index.html') + '?lang=en#lab');
      await codeIs(await page.waitForSelector('>>> bot-lab[game=sea-battle]'), code);
    });

    const handIns = fixture(`hand-ins-${release}.json`);
    for (const [kind, { markup, text, expected }] of Object.entries(handIns)) {
      test(`Grade names and grades the hand-in of a ${kind}`, async () => {
        const grading = await gradePageOn(await open(`${serve('/index.html')}#grade`));
        await grading.paste('task', markup);
        await grading.paste('work', text);
        const rows = (await grading.table()).map(([name, , , grade]) => [name, grade]);
        assert.deepEqual(rows, [[expected.student, `${expected.percent}%`]]);
      });
    }

    test('a game’s hand-in opens as a replay', async () => {
      const { text, expected } = handIns.game;
      const page = await visit({ path: '/replay.html', markup: '<lines-board></lines-board>' });
      const game = await page.$('lines-board');
      await game.evaluate((element, replayed) => element.setAttribute('replay', replayed), text);
      await recordIs(game, expected.record);
    });
  });
}
