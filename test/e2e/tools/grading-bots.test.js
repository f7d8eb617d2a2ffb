// The site's Grade page, opened from disk, with bots: their grades and their tournaments.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { builderOn, DESKTOP, editing } from '../../support/builder.js';
import { gradePageOn, written } from '../../support/grade-page.js';
import { zipOf } from '../../support/hand-ins.js';
import { assertAccessible, fileUrl, useBrowser } from '../../support/pages.js';

const open = useBrowser();

const SMALL_SEA = 'game="sea-battle" games="2" solo size="5" fleet="3 2"';
const shooter = (pick) => `function bot({ target }) {
  const cells = target.flatMap((row, y) => [...row].flatMap((mark, x) => mark === '.' ? { x, y } : []));
  return cells[${pick}];
}`;
const FIRST = shooter('0');
const RANDOM = shooter('Math.floor(Math.random() * cells.length)');
const FIRST_IN_PYTHON = `\ufeffdef bot(view):\r
    y, x = divmod("".join(view["target"]).index("."), 5)\r
    return {"x": x, "y": y}\r\n`;
const LOOP = 'function bot() { for (;;) console.log("x".repeat(9999)); }';

const gradePage = async (address = fileUrl('index.html'), options = {}) =>
  gradePageOn(await open(`${address}#grade`, options));

async function visit(attributes, files, seed = 'secret') {
  const grading = await gradePage();
  await grading.paste('task', `<bot-lab ${attributes}>`);
  await grading.fill('Secret seed', seed);
  await grading.drop(written(files));
  return grading;
}

async function standingsOf(grading) {
  await grading.table();
  await grading.press('Tournament');
  await grading.find('.scoreboard:not(:has(progress))');
  assert.deepEqual(await grading.texts('.scoreboard [role=status]'), ['Finished.']);
  return grading.texts('.scoreboard ol button');
}

async function openGames({ texts, element, find }, name) {
  const index = (await texts('ol .name')).indexOf(name);
  await (await element.$$('>>> ol button'))[index].click();
  await find('dialog[open] li');
  return texts('dialog li');
}

describe('grading a class', () => {
  it('runs each bot of a Moodle zip alone, whatever the others do', async () => {
    const bots = {
      '=1+1/bot.js': 'self.poisoned = true;\nfunction bot() {\n  throw new Error("<b>");\n}',
      'Ada/bot.js': `if (self.poisoned) throw 1;\n${FIRST}`,
      'Ada/notes.js': 'const tried = 3;',
      'Bo/bot.js': LOOP,
      'Cy/bot.js': 'let a;\r\nlet = = 1',
      'Di/bot.py': FIRST_IN_PYTHON,
      'Ed/bot.docx': FIRST,
      'Flo/bot.js': '() => ({ x: 0, y: 0 })',
      'Gil/bot.js': '// [Gil - Sea ?embed=bot-lab/student=Gil]\r\nlet a;\r\nprompt();',
    };
    const entries = Object.entries(bots).map(([path, code]) => [
      path.replace('/', `_${path.charCodeAt(0)}_assignsubmission_file/`),
      code,
    ]);
    const grading = await visit(`${SMALL_SEA} goal="5"`, {
      'class.zip': zipOf(Object.fromEntries(entries)),
    });
    const { rows } = await grading.saved();
    const [thrower, ada, looper, typo, python, stray, repeater, asker] = rows;
    assert.deepEqual([thrower.Name, thrower.Remarks], ["'=1+1", 'Error in line 3: Error: <b>']);
    assert.deepEqual([ada['Grade %'], ada.Remarks], [`${Math.floor(500 / ada.Score)}`, '']);
    assert.deepEqual({ ...python, Name: 'Ada', File: ada.File }, ada);
    assert.match(looper.Remarks, /no move in 3 seconds/);
    assert.match(typo.Remarks, /line 2/);
    // The line is the one in the lab, where the hand-in's label was not.
    assert.match(asker.Remarks, /line 2: .*not defined – The lab has no keyboard input/);
    assert.match(repeater.Remarks, /line 1.*already open/);
    assert.deepEqual(
      [thrower, looper, typo, repeater, stray].map((row) => row['Grade %']),
      ['0', '0', '0', '0', ''],
    );
    assert.equal(await grading.element.$('>>> iframe'), null);

    await grading.press('=1+1');
    await grading.find('dialog[open] .code');
    assert.deepEqual(await grading.texts('.code .faulty'), ['throw new Error("<b>");']);
    await assertAccessible(grading.page);
    await grading.press('Close');
    await grading.press('Ada');
    await (await grading.find('dialog[open] .games button')).click();
    await grading.find('dialog sea-battle');
  });

  it('takes the builder’s Sea Battle task from its HTML file, so that its starter passes', async () => {
    const address = editing('bot-lab', {
      game: 'sea-battle',
      solo: 'on',
      games: 2,
      goal: 100,
      make: 'assignment',
    });
    const builder = builderOn(await open(fileUrl('index.html') + address, { viewport: DESKTOP }));
    const code = await (
      await builder.page.waitForSelector('embed-builder >>> bot-lab')
    ).evaluate((lab) => lab.updateComplete.then(() => lab.code));
    const { path } = await builder.save('One HTML file');
    const grading = await gradePage();
    await grading.drop([path, ...written({ 'ann.js': code })]);
    assert.deepEqual((await grading.table())[0].slice(3), [
      '100%',
      'This is the starter code, unchanged.',
    ]);
  });

  it('runs only what a late file or a change makes necessary, and never exports an old grade', async () => {
    const handIn = `// [bo - Week 3 ?embed=bot-lab/game=sea-battle/solo=true/size=5/fleet=3+2/games=2/goal=25/count=best/student=bo]\r\n${FIRST}`;
    const grading = await gradePage();
    await grading.element.evaluate(({ shadowRoot }) => {
      window.sandboxes = 0;
      const count = (changes) =>
        (window.sandboxes += changes.flatMap(({ addedNodes }) => [...addedNodes]).length);
      new MutationObserver(count).observe(shadowRoot, { childList: true });
    });
    const state = async () => [
      ...(await grading.saved()).rows.map((row) => `${row.Name} ${row['Grade %'] === '100'}`),
      await grading.page.evaluate(() => window.sandboxes),
    ];
    await grading.drop(written({ 'bot (1).js': handIn }));
    assert.deepEqual(await state(), ['bo false', 0]);
    await grading.press('Use this task');
    assert.deepEqual(await state(), ['bo true', 1]);
    await grading.drop(written({ 'cy.js': RANDOM }));
    assert.deepEqual(await state(), ['bo true', 'cy true', 2]);
    await grading.press('Change');
    await grading.fill('Goal', '4');
    assert.deepEqual(await state(), ['bo false', 'cy false', 2]);
    await grading.fill('Secret seed', 'another');
    assert.equal((await state()).at(-1), 4);
  });

  it('stops on request, and stops by itself a bot that is slow at every move', async () => {
    const slow = `${FIRST.replace('bot', 'quick')}
      const bot = (view) => new Promise((done) => setTimeout(done, 600, quick(view)));`;
    const grading = await visit(SMALL_SEA, { 'a.js': slow, 'b.js': FIRST });
    await grading.find('iframe');
    await grading.press('Stop');
    assert.deepEqual(
      (await grading.table()).map((row) => row[1]),
      ['Not graded yet', 'Not graded yet'],
    );
    assert.equal(await grading.element.$('>>> iframe'), null);
    await grading.fill('Seconds for a bot', '1');
    await grading.press('Continue');
    const [a, b] = await grading.table();
    assert.deepEqual(a.slice(3), ['', 'The bot used up all its time and was stopped.']);
    assert.deepEqual([b[1], b[3]], ['Measured', '']);
    assert.match(`${await grading.texts('.notice')}`, /Without a goal there are no grades/);
  });

  it('gives no grade to Python that it cannot run', async () => {
    const grading = await gradePage(fileUrl('dist/offline.html'));
    const { page } = grading;
    await grading.drop(written({ 'a.zip': zipOf({ 'a.py': FIRST_IN_PYTHON }) }));
    await grading.table();
    await page.$eval('meta[name=downloads]', (meta) => (meta.content = 'nowhere/'));
    await grading.paste('task', `<bot-lab ${SMALL_SEA} goal="5">`);
    const [row] = await grading.table();
    assert.deepEqual([row[3], row[4].includes('python.js')], ['', true]);
    page.errors = page.errors.filter((error) => !error.includes('FILE_NOT_FOUND'));
  });

  it('keeps a new secret seed when another tab changes something else', async () => {
    const first = await gradePage();
    const second = await gradePage(undefined, { beside: first.page });
    await first.page.bringToFront();
    await first.paste('task', '<bot-lab>');
    await first.fill('Secret seed', 'new secret');
    await second.page.bringToFront();
    await second.page.waitForFunction(() => JSON.stringify(localStorage).includes('new secret'));
    await second.paste('task', '<bot-lab>');
    await second.fill('Seconds for a bot', '9');
    await second.page.reload();
    const again = await gradePageOn(second.page);
    await again.paste('task', '<bot-lab>');
    assert.equal(
      await (await again.field('Secret seed')).evaluate(({ value }) => value),
      'new secret',
    );
  });

  it('keeps the secret seed and the form, also those of release 1.1', async () => {
    const { page } = await gradePage();
    const afterReload = async (...labels) => {
      await page.reload();
      const grading = await gradePageOn(page);
      await grading.press('Fill in a form');
      const fields = await Promise.all(labels.map(grading.field));
      return [
        grading,
        await Promise.all(fields.map((field) => field.evaluate(({ value }) => value))),
      ];
    };
    await page.evaluate(() => {
      const data = {
        game: 'sea-battle',
        seed: 'old secret',
        goal: '65',
        games: '',
        more: 'size="8"',
      };
      localStorage.clear();
      localStorage.setItem('recess-games:site:class', JSON.stringify({ version: 1, data }));
    });
    const [grading, values] = await afterReload('Secret seed', 'Goal', 'Field size');
    assert.deepEqual(values, ['old secret', '65', '8']);
    await grading.fill('Goal', '60');
    assert.deepEqual((await afterReload('Secret seed', 'Goal'))[1], ['old secret', '60']);
  });
});

describe('a tournament', () => {
  it('in Sea Battle has every pair in both orders, and a table that rests on the seed', async () => {
    const files = { 'ada.js': RANDOM, 'bo.js': RANDOM, 'cy.js': FIRST, 'di.js': 'missing()' };
    const grading = await visit(SMALL_SEA, files);
    const table = await standingsOf(grading);
    const tallies = table.map((row) => /(\d+)–0–(\d+)$/.exec(row).slice(1).map(Number));
    assert.deepEqual(
      tallies.map(([won, lost]) => won + lost),
      Array(7).fill(12),
    );
    assert.equal(table.at(-1), '7 di ⚠ 0 0–0–12');
    await assertAccessible(grading.page);

    const games = await openGames(grading, 'ada');
    const titles = await grading.texts('dialog li .name');
    assert.equal(new Set(titles).size, 12);
    assert.match(games[titles.indexOf('di – ada')], /Won di: Error in line 1: ReferenceError/);
    const chosen = titles.indexOf('cy – ada');
    await (await grading.element.$$('>>> dialog li button'))[chosen].click();
    const replay = await grading.find('dialog sea-battle');
    await grading.page.waitForFunction(
      ({ view }) => view.history.length > 0,
      { polling: 20 },
      replay,
    );
    assert.deepEqual(await grading.texts('.seats span'), ['Player 1: cy', 'Player 2: ada']);
    assert.match(
      await replay.evaluate(({ shadowRoot }) => shadowRoot.textContent),
      /Player 1’s fleet/,
    );
    const record = await replay.evaluate((game) => game.record);
    const { winners } = (await import('recess-games/games')).replay(record).outcome;
    assert.equal(games[chosen], `cy – ada ${winners[0] === 1 ? 'Won' : 'Lost'}`);

    const reversed = Object.fromEntries(Object.entries(files).reverse());
    assert.deepEqual(await standingsOf(await visit(SMALL_SEA, reversed)), table);
    const other = await visit(SMALL_SEA, files, 'other');
    assert.notDeepEqual(await standingsOf(other), table);
  });

  it('gives a bot that cannot move no win, also over one that fails before it', async () => {
    const files = { 'a.js': 'let = = 1', 'b.js': 'let other', 'c.js': '() => {}' };
    const table = await standingsOf(
      await visit(SMALL_SEA, { ...files, 'd.js': '() => ({ x: 0, y: 0 })' }),
    );
    assert.deepEqual(table.slice(3), [
      '4 d ⚠ 6 6–0–6',
      ...['a', 'b', 'c'].map((name) => `5 ${name} ⚠ 0 0–0–12`),
    ]);
  });

  it('in tanks is a duel, which a bot that loops forfeits without being run again', async () => {
    const files = { 'idle.js': '() => ({ fire: false })', 'loop.js': LOOP };
    const grading = await visit('game="tanks" moves="5" games="1"', files);
    const table = await standingsOf(grading);
    assert.deepEqual([table[0], table.at(-1)], ['1 idle 5 2–6–0', '5 loop ⚠ 0 0–0–8']);
    await openGames(grading, 'loop');
    assert.equal((await grading.element.$$('>>> dialog li button:not([aria-disabled])')).length, 1);
    const playable = await grading.element.$('>>> dialog li button:not([aria-disabled])');
    const title = await playable.$eval('.name', ({ textContent }) => textContent);
    await playable.click();
    await grading.find('dialog tank-arena');
    assert.deepEqual(await grading.texts('.seats b'), title.split(' – '));
    const colors = await grading.element.$$eval('>>> .seats i', (all) =>
      all.map(({ style }) => style.background),
    );
    assert.equal(new Set(colors).size, 2);
    await assertAccessible(grading.page);
  });

  it('in Lines ranks the means, with a bot that fails last, until another comes', async () => {
    const grading = await visit('games="2" moves="12"', { 'none.js': '() => null' });
    const table = await standingsOf(grading);
    const means = table.slice(0, 3).map((row) => Number(/([\d.]+) ±/.exec(row)[1]));
    assert.deepEqual(
      means,
      means.toSorted((a, b) => b - a),
    );
    assert.ok(means[0] > means[2]);
    assert.equal(table[3], 'none ⚠ –');
    assert.equal((await openGames(grading, 'Computer: Expert')).length, 2);
    await (await grading.element.$('>>> dialog li button')).click();
    await grading.find('dialog lines-board');
    await grading.press('Close');
    await grading.drop(written({ 'late.js': '() => 0' }));
    await grading.table();
    assert.equal(await grading.element.$('>>> .scoreboard'), null);
  });
});
