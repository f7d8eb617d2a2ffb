// The site's Class page, from disk: grading and tournaments.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { savedBy, waitInside } from '../../support/lab-pages.js';
import { assertAccessible, choose, fileUrl, useBrowser } from '../../support/pages.js';

const open = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'recess-class-'));
after(() => rmSync(folder, { recursive: true }));

const SMALL_SEA = { game: 'sea-battle', games: '2', more: 'solo size=5 fleet="3 2"' };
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

async function visit({ game = 'lines', ...fields }, files, address = fileUrl('index.html')) {
  const page = await open(`${address}#class`);
  const room = await page.waitForSelector('class-room');
  await (await waitInside(room, 'select')).select(game);
  for (const [name, text] of Object.entries({ seed: 'secret', ...fields })) {
    const input = await room.$(`>>> .field.${name} input`);
    await input.evaluate((node) => node.select());
    await input.type(text);
  }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const paths = Object.keys(files).map((name) => join(folder, name));
  await (await room.$('>>> [type=file]')).uploadFile(...paths);
  await waitInside(room, '.chips li, .problem');
  return { page, room };
}

const textsOf = (room, selector) =>
  room.$$eval(`>>> ${selector}`, (all) =>
    all.map((node) => node.innerText.replace(/\s+/g, ' ').trim()),
  );

function statusOf(room, section) {
  const status = room.frame.waitForFunction(
    ({ shadowRoot }, name) => shadowRoot.querySelector(`${name} [role=status]`)?.textContent,
    { polling: 20, timeout: 120_000 },
    room,
    section,
  );
  return status.then((handle) => handle.jsonValue());
}

async function gradesOf(room) {
  await choose(room, 'Grade the class');
  assert.equal(await statusOf(room, '.grading'), 'Finished.');
  const { text } = await savedBy(room, 'Export CSV');
  return Papa.parse(text.trim(), { header: true }).data;
}

async function standingsOf(room) {
  await choose(room, 'Tournament');
  assert.equal(await statusOf(room, '.scoreboard'), 'Finished.');
  return textsOf(room, '.scoreboard ol button');
}

async function openGames(room, name) {
  const index = (await textsOf(room, 'ol .name')).indexOf(name);
  await (await room.$$('>>> ol button'))[index].click();
  await waitInside(room, 'dialog[open] li');
  return textsOf(room, 'dialog li');
}

describe('grading a class', () => {
  it('runs each bot of a Moodle zip alone, whatever the others do', async () => {
    const bots = {
      '=1+1/bot.js': 'self.poisoned = true;\nfunction bot() {\n  throw new Error("<b>");\n}',
      'Ada/bot.js': `if (self.poisoned) throw 1;\n${FIRST}`,
      'Bo/bot.js': LOOP,
      'Cy/bot.js': 'let a;\r\nlet = = 1',
      'Di/bot.py': FIRST_IN_PYTHON,
      'Ed/bot.txt': FIRST,
      'Flo/bot.js': '() => ({ x: 0, y: 0 })',
    };
    const entries = Object.entries(bots).map(([path, code], id) => [
      path.replace('/', `_${id}_assignsubmission_file/`),
      strToU8(code),
    ]);
    const zip = zipSync(Object.fromEntries(entries));
    const { page, room } = await visit({ ...SMALL_SEA, goal: '5' }, { 'class.zip': zip });
    const rows = await gradesOf(room);
    const [thrower, ada, looper, typo, python, stray, repeater] = rows;
    assert.deepEqual(
      [thrower.Name, thrower.Problem, thrower.Line, typo.Line],
      ["'=1+1", 'Error in line 3: Error: <b>', '3', '2'],
    );
    assert.equal(ada['Grade, %'], `${Math.floor(500 / ada.Mean)}`);
    assert.deepEqual({ ...python, Name: 'Ada', File: ada.File }, ada);
    assert.match(looper.Problem, /no move in 3 seconds/);
    assert.match(stray.Problem, /not a \.js or \.py/);
    assert.match(repeater.Problem, /already open/);
    await (await room.$('>>> .field.goal input')).type('0');
    await waitInside(room, '.grading [role=status].problem');
    assert.ok(rows.every((row) => !row.Problem || row['Grade, %'] === '0'));
    assert.equal((await textsOf(room, '.grades tr'))[1], '=1+1 – 0% Error in line 3: Error: <b>');
    assert.equal(await room.$('>>> iframe'), null);
    await assertAccessible(page);
  });

  it('points out identical code, and keeps its grade', async () => {
    // A hand-in's label gives its name, and hides no copy.
    const handIn = `// [bo - Week 3 ?embed=bot-lab/student=bo]\r\n${FIRST.replaceAll(' ', '\t')}`;
    const files = { 'ada.js': FIRST, 'bot (1).js': handIn, 'cy.js': RANDOM };
    const { page, room } = await visit({ ...SMALL_SEA, goal: '25' }, files);
    const remarks = ['bo', 'ada'].map((name) => `Possible copy: the same code as ${name}.`);
    assert.deepEqual(
      (await gradesOf(room)).map((row) => [row['Grade, %'], row.Remarks]),
      [...remarks, ''].map((remark) => ['100', remark]),
    );
    assert.deepEqual(await textsOf(room, '.grades .remarks'), [...remarks, '']);
    await assertAccessible(page);
  });

  it('measures, but gives no grade, while there is no goal', async () => {
    const { room } = await visit(SMALL_SEA, { 'ada.js': FIRST, 'bo.js': 'let = = 1' });
    const [ada, bo] = await gradesOf(room);
    assert.deepEqual([Number(ada.Mean) > 0, ada['Grade, %'], bo['Grade, %']], [true, '', '']);
    assert.match((await textsOf(room, '.grading .notice'))[0], /there are no grades/);
  });

  it('stops on request, and stops by itself a bot that is slow at every move', async () => {
    const slow = `${FIRST.replace('bot', 'quick')}
      const bot = (view) => new Promise((done) => setTimeout(done, 600, quick(view)));`;
    const { room } = await visit(SMALL_SEA, { 'a.js': slow, 'b.js': FIRST });
    await choose(room, 'Grade the class');
    await waitInside(room, 'iframe');
    await choose(room, 'Stop');
    assert.equal(await statusOf(room, '.grading'), 'Stopped.');
    assert.deepEqual((await textsOf(room, '.grades tr')).slice(1), ['a – –', 'b – –']);
    assert.equal(await room.$('>>> iframe'), null);
    await choose(room, 'Remove b');
    await (await room.$('>>> .seconds input')).type('1');
    assert.deepEqual(
      (await gradesOf(room)).map(({ Problem }) => Problem),
      ['The bot used up all its time and was stopped.'],
    );
  });

  it('gives no grade to Python that it cannot run', async () => {
    const files = { 'a.py': FIRST_IN_PYTHON };
    const { page, room } = await visit(SMALL_SEA, files, fileUrl('dist/offline.html'));
    await page.$eval('meta[name=downloads]', (meta) => (meta.content = 'nowhere/'));
    const [row] = await gradesOf(room);
    assert.deepEqual([row['Grade, %'], row.Problem.includes('python.js')], ['', true]);
    page.errors = page.errors.filter((error) => !error.includes('FILE_NOT_FOUND'));
  });

  it('keeps the exercise and its secret seed through a reload', async () => {
    const page = await open(`${fileUrl('index.html')}#class`);
    const seed = async () =>
      (await page.waitForSelector('>>> .field.seed input')).evaluate(({ value }) => value);
    const first = await seed();
    await page.reload();
    assert.equal(await seed(), first);
  });

  it('says what is wrong with the exercise or a file, and runs nothing', async () => {
    const { room } = await visit({ games: '0', more: 'colour=3' }, { 'a.zip': 'x', 'b.js': FIRST });
    await waitInside(room, '.bots .problem');
    assert.match(`${await textsOf(room, '.problem')}`, /games.*colour.*“a\.zip” cannot be read/);
    await choose(room, 'Grade the class');
    assert.equal(await room.$('>>> .grading'), null);
  });
});

describe('a tournament', () => {
  it('in Sea Battle has every pair in both orders, and a table that rests on the seed', async () => {
    const files = { 'ada.js': RANDOM, 'bo.js': RANDOM, 'cy.js': FIRST, 'di.js': 'missing()' };
    const { page, room } = await visit(SMALL_SEA, files);
    const table = await standingsOf(room);
    const tallies = table.map((row) => /(\d+)–0–(\d+)$/.exec(row).slice(1).map(Number));
    assert.deepEqual(
      tallies.map(([won, lost]) => won + lost),
      Array(7).fill(12),
    );
    assert.equal(table.at(-1), '7 di ⚠ 0 0–0–12');
    await assertAccessible(page);

    const games = await openGames(room, 'ada');
    const titles = await textsOf(room, 'dialog li .name');
    assert.equal(new Set(titles).size, 12);
    assert.match(games[titles.indexOf('di – ada')], /Won di: Error in line 1: ReferenceError/);
    const chosen = titles.indexOf('cy – ada');
    await (await room.$$('>>> dialog li button'))[chosen].click();
    const replay = await waitInside(room, 'dialog sea-battle');
    await page.waitForFunction(({ view }) => view.history.length > 0, { polling: 20 }, replay);
    assert.deepEqual(await textsOf(room, '.seats span'), ['Player 1: cy', 'Player 2: ada']);
    assert.match(
      await replay.evaluate(({ shadowRoot }) => shadowRoot.textContent),
      /Player 1’s fleet/,
    );
    const record = await replay.evaluate((game) => game.record);
    const { winners } = (await import('recess-games/games')).replay(record).outcome;
    assert.equal(games[chosen], `cy – ada ${winners[0] === 1 ? 'Won' : 'Lost'}`);

    const reversed = Object.fromEntries(Object.entries(files).reverse());
    assert.deepEqual(await standingsOf((await visit(SMALL_SEA, reversed)).room), table);
    const other = await visit({ ...SMALL_SEA, seed: 'other' }, files);
    assert.notDeepEqual(await standingsOf(other.room), table);
  });

  it('in tanks is a duel, which a bot that loops forfeits without being run again', async () => {
    const files = { 'idle.js': '() => ({ fire: false })', 'loop.js': LOOP };
    const { page, room } = await visit({ game: 'tanks', moves: '5' }, files);
    const table = await standingsOf(room);
    assert.deepEqual([table[0], table.at(-1)], ['1 idle 5 2–6–0', '5 loop ⚠ 0 0–0–8']);
    await openGames(room, 'loop');
    assert.equal((await room.$$('>>> dialog li button:not([aria-disabled])')).length, 1);
    const playable = await room.$('>>> dialog li button:not([aria-disabled])');
    const title = await playable.$eval('.name', ({ textContent }) => textContent);
    await playable.click();
    await waitInside(room, 'dialog tank-arena');
    assert.deepEqual(await textsOf(room, '.seats b'), title.split(' – '));
    const colors = await room.$$eval('>>> .seats i', (all) =>
      all.map(({ style }) => style.background),
    );
    assert.equal(new Set(colors).size, 2);
    await assertAccessible(page);
  });

  it('in Lines ranks the means, with a bot that fails last', async () => {
    const { room } = await visit({ games: '2', moves: '12' }, { 'none.js': '() => null' });
    const table = await standingsOf(room);
    const means = table.slice(0, 3).map((row) => Number(/([\d.]+) ±/.exec(row)[1]));
    assert.deepEqual(
      means,
      means.toSorted((a, b) => b - a),
    );
    assert.ok(means[0] > means[2]);
    assert.equal(table[3], 'none ⚠ –');
    assert.equal((await openGames(room, 'Computer: Expert')).length, 2);
    await (await room.$('>>> dialog li button')).click();
    await waitInside(room, 'dialog lines-board');
    assert.deepEqual(await textsOf(room, '#opened'), ['Computer: Expert · Game 1']);
  });
});
