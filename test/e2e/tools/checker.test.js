// The page for checking results, opened from disk.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import Papa from 'papaparse';
import { seaBattle } from 'recess-games/games';
import { lines, played, textCell, workbook } from '../../support/checker.js';
import { assertAccessible, choose, fileUrl, useBrowser } from '../../support/pages.js';
import { until } from '../../support/players.js';

const open = useBrowser();
const scratch = mkdtempSync(join(tmpdir(), 'recess-checker-'));
after(() => rmSync(scratch, { recursive: true }));

const WEEK = { preset: 'classic', seed: 'week 3', moves: 30 };
const [weak, strong] = ['easy', 'normal'].map((level) => played(lines, WEEK, { level }));

async function openChecker() {
  const page = await open(`${fileUrl('index.html')}#check`, {
    viewport: { width: 1280, height: 900 },
  });
  const checker = await page.waitForSelector('result-checker');
  const shows = (selector, pattern) =>
    until(
      checker,
      ({ shadowRoot }, wanted, source) =>
        new RegExp(source).test(shadowRoot.querySelector(wanted)?.textContent),
      selector,
      pattern.source,
    );
  return {
    page,
    checker,
    shows,
    /** Waits for this summary, and gives the table's cells. */
    async table(summary) {
      await shows('[role=status]', new RegExp(`^${summary}$`));
      return checker.evaluate(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('tr')].map(({ cells }) =>
          [...cells].map(({ textContent }) => textContent.trim()),
        ),
      );
    },
    async paste(id, text) {
      await (await checker.$(`>>> #${id}`)).evaluate((field) => (field.focus(), field.select()));
      await page.keyboard.sendCharacter(text);
    },
    async upload(name, bytes) {
      writeFileSync(join(scratch, name), bytes);
      await (await checker.$('>>> [type=file]')).uploadFile(join(scratch, name));
    },
  };
}

it('grades, sorts, shows and exports a pasted class, with its text as text', async () => {
  const { page, checker, table, paste } = await openChecker();
  const easier = played(lines, { ...WEEK, colors: 3 }, { level: 'normal' });
  const answers = [weak.record, easier.record, strong.record, strong.record.slice(0, -9), ''];
  const names = ['=1+1', '<img src=x>', 'Cat', 'Dan', 'Eve'];
  await paste(
    'entries',
    ['Name,Game', ...names.map((name, place) => `${name},${answers[place]}`)].join('\n'),
  );
  await table('3 checked, 1 unreadable, 1 with no record');
  await paste(
    'assignment',
    `<script src="lines-board.js"></script><lines-board preset="classic" seed="week 3" moves="30" goal="${strong.score(0)}">`,
  );
  const summary = '2 match, 1 differs, 1 unreadable, 1 with no record';
  const [heading, , second, third] = await table(summary);
  assert.deepEqual(heading.slice(1), ['Name', 'Game', 'Outcome', 'Score', 'Grade %', 'Remarks']);
  assert.deepEqual([second[1], ...second.slice(5)], ['<img src=x>', '', 'Other rules: colors=3.']);
  assert.deepEqual(third.slice(3), ['Reached the limit', `${strong.score(0)}`, '100', '']);
  assert.ok(await checker.$('>>> .histogram [aria-label$="1 student"]'));

  await (await checker.$('>>> th.score button')).click();
  assert.deepEqual(
    (await table(summary)).slice(1).map((row) => row[1]),
    ['Cat', '=1+1', '<img src=x>', 'Dan', 'Eve'],
  );
  await assertAccessible(page);
  await choose(checker, 'Watch: Cat');
  const replay = await until(checker, ({ shadowRoot }) =>
    shadowRoot.querySelector('dialog[open] lines-board'),
  );
  assert.equal(await replay.evaluate(({ record }) => record), strong.record);
  await choose(checker, 'Close');

  // Left open on a hidden page, the replay would block the arcade.
  await choose(checker, 'Watch: Cat');
  await checker.waitForSelector('>>> dialog[open]');
  await page.evaluate(() => (location.hash = 'play'));
  await page.locator('nav a[href="#check"]').click();
  await checker.waitForSelector('>>> dialog:not([open])');

  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL((window.exported = blob));
    HTMLAnchorElement.prototype.click = () => undefined;
  });
  await choose(checker, 'Export CSV');
  const csv = await page.evaluate(() => window.exported.text());
  const { data } = Papa.parse(csv.trimEnd(), { header: true });
  assert.deepEqual(
    data.map(({ Name }) => Name),
    ["'=1+1", ...names.slice(1)],
  );
  assert.deepEqual([data[2].Game, data[2]['Grade %']], [strong.record, '100']);
});

it('shows every grade and remark on a phone, either way up, with no sideways scrolling', async () => {
  const { page, checker, table, paste, shows } = await openChecker();
  const rows = ['Ann', 'Bob'].map(
    (name) => `2026-03-02 09:14,${name}.Featherstonehaugh@school.example,${name},${weak.record}`,
  );
  await paste('entries', ['Timestamp,Email,Name,Game', ...rows].join('\n'));
  await table('2 possible copies');
  await paste('assignment', '?embed=lines-board&preset=classic&moves=30&goal=1');
  await shows('td.grade[data-label="Grade %"]', /0/);
  for (const width of [320, 390, 844]) {
    await page.setViewport({ width, height: 700 });
    const overflow = await checker.$eval(
      '>>> .scroller',
      (box) => box.scrollWidth - box.clientWidth,
    );
    const rights = await checker.$$eval('>>> td:is(.grade, .remarks)', (cells) =>
      cells.map((cell) => cell.getBoundingClientRect().right),
    );
    assert.deepEqual(
      [overflow, rights.map((right) => right > 0 && right <= width)],
      [0, Array(4).fill(true)],
      `${width} px`,
    );
  }
  await assertAccessible(page);
});

it('reads a tag’s grid and a frame, and takes the grades back for a bad assignment', async () => {
  const { table, paste, shows } = await openChecker();
  const board = '11.../...../..2../...../....2';
  await paste('entries', `Ann,${played(lines, { board, seed: 1, moves: 2 }).record}`);
  await paste(
    'assignment',
    `<lines-board moves="2"><pre>${board.replaceAll('/', '<br>')}</pre></lines-board>`,
  );
  await table('1 matches');
  await paste(
    'assignment',
    '<iframe src="https://s.example/?embed=lines-board&amp;moves=2"></iframe>',
  );
  await table('1 differs');
  await paste('assignment', '<lines-board colors="99">');
  await shows('[role=alert]', /colors cannot be "99"/);
  await table('1 checked');
});

it('reads a tag whose quotes an editor has curled, and one that was shown as code', async () => {
  const { table, paste, shows } = await openChecker();
  await paste('entries', `Ann,${weak.record}`);
  await paste('assignment', '<lines-board preset=“classic” seed=“week 3” moves=“30”>');
  await table('1 matches');
  await paste('assignment', '<code>&lt;lines-board seed="week 4"&gt;</code>');
  await shows('#goal + small', /seed “week 4”/);
  await paste('assignment', '<bot-lab game="lines"></bot-lab>');
  await shows('[role=alert]', /measuring its code in the lab/);
});

it('takes the assignment from its HTML file, and remarks on a battle with no miss', async () => {
  const { table, paste, upload } = await openChecker();
  const match = seaBattle.start({ solo: true, size: 5, fleet: [2], seed: 1 });
  match.notes.opponents.push({ player: 1, level: 'normal', revision: 1 });
  const { fleet } = seaBattle.bot('normal', 1)(match.view());
  const [{ x, y, vertical }] = fleet;
  for (const move of [{ fleet }, { x, y }, { x: x + !vertical, y: y + vertical }]) match.play(move);
  await paste('entries', `Ann,${match.record}`);
  await upload(
    'task.html',
    '<h1>Task</h1><sea-battle solo size="5" fleet="2" seed="1" goal="9"></sea-battle>',
  );
  assert.match((await table('1 matches'))[1].at(-1), /Not one miss/);
});

it('leaves no table under a refused file, and lets an encoding be chosen and changed', async () => {
  const { page, checker, table, upload, shows } = await openChecker();
  await upload('good.xlsx', workbook(`<row>${textCell('Ann')}${textCell(weak.record)}</row>`));
  assert.equal((await table('1 checked'))[1][1], 'Ann');
  await upload('bad.xlsx', 'Ann');
  await shows('[role=alert]', /“bad\.xlsx” cannot be read/);
  assert.deepEqual(await table(''), []);
  await upload('empty.csv', '');
  await shows('[role=alert]', /no student/);

  await upload('old.csv', Buffer.from(`\xc8\xe2\xe0\xed;${weak.record}`, 'latin1'));
  await shows('[role=alert]', /“old\.csv” is not UTF-8/);
  await shows('select', /Иван \(Windows-1251\)/);
  assert.deepEqual(await table(''), []);
  await assertAccessible(page);
  for (const [encoding, name] of [
    ['Windows-1252', /Èâàí/],
    ['Windows-1251', /Иван/],
  ]) {
    await (await checker.$('>>> select')).select(encoding);
    await shows('table', name);
  }
});

it('takes a file from its button, and one that is dropped', async () => {
  const { page, checker, table } = await openChecker();
  writeFileSync(join(scratch, 'picked.csv'), `Ann,${weak.record}`);
  const [chooser] = await Promise.all([page.waitForFileChooser(), choose(checker, 'Open a file')]);
  await chooser.accept([join(scratch, 'picked.csv')]);
  await table('1 checked');
  const taken = await checker.evaluate(({ shadowRoot }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['Bob,'], 'dropped.csv'));
    return ['dragover', 'drop'].map((type) => {
      const event = new DragEvent(type, { dataTransfer, cancelable: true });
      return !shadowRoot.querySelector('.frame').dispatchEvent(event);
    });
  });
  assert.deepEqual(taken, [true, true]);
  await table('1 with no record');
});

it('takes back “no student” when the one row turns out to be no heading', async () => {
  const { checker, table, upload, shows } = await openChecker();
  await upload('one.csv', 'Student,');
  await shows('[role=alert]', /no student/);
  await (await checker.$('>>> [type=checkbox]')).click();
  await table('1 with no record');
  assert.equal(await checker.$('>>> [role=alert]'), null);
});

it('shows a long sheet a page at a time, and is told of a heading', async () => {
  const { checker, table, upload } = await openChecker();
  const rows = Array.from({ length: 3000 }, (_, place) => `S${place},${weak.record}`);
  await upload('year.csv', ['Wer,Spiel', ...rows].join('\n'));
  await table('3000 possible copies, 1 with no record');
  await (await checker.$('>>> [type=checkbox]')).click();
  const [heading, first, ...rest] = await table('3000 possible copies');
  assert.deepEqual([heading[1], rest.length], ['Wer', 99]);
  assert.match(first[6], /as S1 \(#3\), S2 \(#4\), S3 \(#5\) \+2996\./);
  await choose(checker, 'Next rows');
  assert.equal((await table('3000 possible copies'))[1][1], 'S100');
});
