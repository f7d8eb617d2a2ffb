// The site's Grade page, opened from disk, with games to grade.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { lines } from 'recess-games/games';
import { openTool } from '../../support/arcade.js';
import { builderOn, DESKTOP, editing } from '../../support/builder.js';
import { gradePageOn, written } from '../../support/grade-page.js';
import { played, worksheetOf, zipOf } from '../../support/hand-ins.js';
import { assertAccessible, fileUrl, useBrowser, useServer } from '../../support/pages.js';

const open = useBrowser();
const serve = useServer();
const visit = async (query = '', options = {}) =>
  gradePageOn(
    await open(`${fileUrl('index.html')}${query}#grade`, { viewport: DESKTOP, ...options }),
  );

const WEEK = { preset: 'classic', seed: 'week 3', moves: 30 };
const [weak, strong] = ['easy', 'normal'].map((level) => played(lines, WEEK, { level }));
const goal = strong.score(0);
const percent = Math.floor((100 * weak.score(0)) / goal);
const TAG = `<lines-board preset="classic" seed="week 3" moves="30" goal="${goal}">`;
const gradesIn = async (grading) =>
  (await grading.table()).map((row) => `${row[0]} ${row[3]}`.trim());

it('turns the builder’s package, Moodle’s zip and its worksheet into grades, with nothing typed', async () => {
  const address = editing('lines-board', { ...WEEK, goal, hints: 'off', make: 'assignment' });
  const builder = builderOn(await open(fileUrl('index.html') + address, { viewport: DESKTOP }));
  const { path: assignment } = await builder.save('SCORM 1.2 zip');
  const zip = zipOf({
    'Ann Lee_11_assignsubmission_file/record.txt': strong.record,
    'Bob Ray_12_assignsubmission_onlinetext/onlinetext.html': `<p>${weak.record}</p>`,
  });
  const worksheet = worksheetOf([
    [11, 'Ann Lee'],
    [12, 'Bob Ray'],
    [13, 'Cat Fox'],
  ]);
  const grading = await visit();
  await grading.drop([...written({ 'all.zip': zip, 'grades.csv': worksheet }), assignment]);
  const points = async () =>
    (await grading.saved('Save the worksheet')).rows.map(({ Grade }) => Grade);
  assert.deepEqual(await points(), ['10', `${percent / 10}`, '']);
  assert.ok((await grading.texts('.terms li')).includes(`To pass: a score of ${goal} or more`));
  await assertAccessible(grading.page);

  // A late file, under a name that is nobody's.
  await grading.drop(written({ 'late/kitty.txt': strong.record }));
  assert.equal((await gradesIn(grading)).at(-1), 'kitty 100%');
  assert.match(`${await grading.texts('.grades .problem')}`, /Not in the worksheet.*kitty/);
  await grading.press('kitty');
  await (await grading.find('dialog[open] select')).type('Cat');
  await grading.press('Confirm');
  await grading.find('dialog:not([open])');
  assert.deepEqual(await points(), ['10', `${percent / 10}`, '10']);
});

it('offers the latest worksheet first, and asks before it replaces the teacher’s grade', async () => {
  const grading = await visit();
  await grading.paste('task', TAG);
  await grading.drop(
    written({
      'Ann_1_assignsubmission_file/a.txt': strong.record,
      'w.csv': worksheetOf([[1, 'Ann']]),
      'w (1).csv': worksheetOf([[1, 'Ann', '8.00']]),
    }),
  );
  const points = async () => (await grading.saved('Save the worksheet: w (1).csv')).rows[0].Grade;
  assert.equal(await points(), '8.00');
  assert.deepEqual(await grading.texts('.grades .primary'), ['Save the worksheet: w (1).csv']);
  assert.match(`${await grading.texts('.own-grades')}`, /^w \(1\).csv.*Ann \(8.00 → 10\)/);
  await assertAccessible(grading.page);
  await (await grading.field('Replace them')).click();
  assert.equal(await points(), '10');
});

it('has the browser ask before grades that were never saved are left', async () => {
  const grading = await visit();
  const isAsked = () =>
    grading.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  assert.equal(await isAsked(), false);
  await grading.paste('work', `Ann, ${strong.record}`);
  await grading.saved();
  assert.equal(await isAsked(), false);
  await grading.drop(written({ 'bob.txt': weak.record }));
  await grading.table();
  await grading.page.click('nav a[href="#play"]');
  await grading.page.waitForSelector('game-arcade');
  assert.equal(await isAsked(), true);
});

it('grades, sorts, shows and exports a pasted class, with its text as text', async () => {
  const grading = await visit();
  const { page, find, texts } = grading;
  const easier = played(lines, { ...WEEK, colors: 3 }, { level: 'normal' });
  const answers = [weak.record, easier.record, strong.record, strong.record.slice(0, -9), ''];
  const names = ['=1+1', '<img src=x>', 'Cat', 'Dan', 'Eve'];
  await grading.paste(
    'work',
    ['Name,Game', ...names.map((name, at) => `${name},${answers[at]}`)].join('\n'),
  );
  assert.deepEqual(await gradesIn(grading), names);
  await grading.paste('task', `<script src="lines-board.js"></script>${TAG}`);
  const [, second, third] = await grading.table();
  assert.deepEqual(await texts('.summary p'), [
    '2 graded, 1 of another task, 1 with an error, 1 with nothing to grade',
  ]);
  assert.deepEqual(
    [second[0], ...second.slice(3)],
    ['<img src=x>', '', 'Other rules (Colours: 3).'],
  );
  assert.deepEqual(third, ['Cat', 'Played to the end', `${goal}`, '100%', '']);
  await find('.histogram [aria-label$="1 student"]');

  await (await find('th.score button')).click();
  assert.deepEqual(await texts('[scope=row]'), ['Cat', '=1+1', '<img src=x>', 'Dan', 'Eve']);
  await grading.press('Cat');
  const replay = await find('dialog[open] lines-board');
  assert.equal(await replay.evaluate(({ record }) => record), strong.record);
  await assertAccessible(page);
  // Left open on a hidden page, the replay would block the arcade.
  await page.evaluate(() => (location.hash = 'play'));
  await page.waitForSelector('.cards');
  await openTool(page, 'grade');
  await find('dialog:not([open])');

  const { rows } = await grading.saved();
  assert.deepEqual(
    rows.map(({ Name }) => Name),
    ["'=1+1", ...names.slice(1)],
  );
  assert.deepEqual([rows[2].Game, rows[2]['Grade %']], [strong.record, '100']);
});

it('offers the game that the records name, and takes its goal and any change from the form', async () => {
  const grading = await visit();
  await grading.drop(
    written({ 'class/ann/record.txt': weak.record, 'class/bob/record.txt': strong.record }),
  );
  assert.deepEqual(await gradesIn(grading), ['ann', 'bob']);
  await grading.press('Use this task');
  await grading.fill('Goal', `${goal}`);
  assert.deepEqual(await gradesIn(grading), [`ann ${percent}%`, 'bob 100%']);
  await assertAccessible(grading.page);
  await grading.fill('Goal', 'many');
  assert.deepEqual(await gradesIn(grading), ['ann', 'bob']);
  assert.match(`${await grading.texts('.problem')}`, /goal cannot be "many"/);
  await grading.press('Another task');
  await grading.paste('task', 'https://school.example/week-3.html');
  assert.match(`${await grading.texts('.problem')}`, /no assignment’s tag/);
  await grading.paste('task', '?');
  await grading.page.keyboard.type('embed=lines-board&goal=15');
  await grading.page.keyboard.press('Backspace');
  await grading.page.keyboard.type('2\n');
  assert.ok((await grading.texts('.terms li')).includes('To pass: a score of 12 or more'));
});

it('reads a dropped folder where there are no handles, as in Firefox and Safari', async () => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => delete DataTransferItem.prototype.getAsFileSystemHandle);
  const grading = await gradePageOn(await open(`${serve('/index.html')}#grade`, { prepare }));
  // A folder gives its entries a hundred at a time.
  const files = Array.from({ length: 101 }, (_, at) => [`class/S${at}.txt`, weak.record]);
  await grading.drop(written({ ...Object.fromEntries(files), 'class/.git/HEAD': '' }));
  await grading.table();
  assert.deepEqual(await grading.texts('.summary p'), ['101 checked, 101 possible copies']);
});

it('shows every name, grade and remark with no sideways scrolling, from a phone to a laptop', async () => {
  const grading = await visit();
  const rows = ['Ann', 'Bob'].map(
    (name) => `2026-03-02 09:14,${name}@school.example,${name}${'y'.repeat(50)},${weak.record}`,
  );
  await grading.paste('work', ['Timestamp,Email,Name,Game', ...rows].join('\n'));
  await grading.paste('task', TAG);
  await grading.table();
  for (const width of [1280, 844, 320]) {
    await grading.page.setViewport({ width, height: 700 });
    const edges = await grading.element.$$eval('>>> [data-standing] > *', (cells) =>
      cells.map((cell) => cell.getBoundingClientRect().right),
    );
    assert.deepEqual(
      edges.map((right) => right > 0 && right <= width),
      Array(10).fill(true),
      `${width} px`,
    );
  }
  await assertAccessible(grading.page);
});

it('names a file that it refuses, keeps the rest, and exports nothing until it has its answers', async () => {
  const grading = await visit();
  const [chooser] = await Promise.all([
    grading.page.waitForFileChooser(),
    grading.press('Add files'),
  ]);
  const old = Buffer.from(`\xc8\xe2\xe0\xed;${weak.record}`, 'latin1');
  await chooser.accept(
    written({ 'a.csv': `Ann,${strong.record}`, 'bad.xlsx': 'Ann', 'old.csv': old }),
  );
  await grading.find('.question');
  assert.deepEqual(await gradesIn(grading), ['Ann']);
  assert.match(
    `${await grading.texts('[role=alert]')}`,
    /bad\.xlsx: it is damaged.*old\.csv is not UTF-8/,
  );
  await grading.find('.grades .primary[aria-disabled]');
  await assertAccessible(grading.page);
  for (const name of ['Èâàí', 'Иван']) {
    await grading.select('old.csv', name);
    assert.deepEqual(await gradesIn(grading), ['Ann', name]);
  }
  await grading.press('Remove a.csv');
  assert.equal((await grading.saved()).rows.length, 1);
});

it('takes away one file for a double press, and not the next that slides under it', async () => {
  const grading = await visit();
  await grading.drop(written({ 'ann.txt': weak.record, 'bob.txt': strong.record }));
  await grading.table();
  const { x, y } = await (await grading.find('.chips button')).clickablePoint();
  await grading.page.mouse.click(x, y, { count: 2 });
  assert.deepEqual(await gradesIn(grading), ['bob']);
});

it('checks a long sheet with no timer, as in a hidden tab, and shows it a page at a time', async () => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      document.addEventListener('drop', () => {
        const { setTimeout, requestAnimationFrame } = window;
        window.wake = () => Object.assign(window, { setTimeout, requestAnimationFrame });
        window.setTimeout = window.requestAnimationFrame = () => 0;
      });
    });
  const grading = await visit('?lang=ru', { prepare });
  const rows = Array.from({ length: 3000 }, (_, place) => `S${place},${weak.record}`);
  await grading.drop(written({ 'year.zip': zipOf({ 'year.csv': rows.join('\n') }) }));
  const [first, ...rest] = await grading.table();
  await grading.page.evaluate(() => window.wake());
  assert.deepEqual([/S1, S2, S3 \+2996\./.test(first[4]), rest.length], [true, 99]);
  await grading.press('Следующие строки');
  assert.equal((await grading.table())[0][0], 'S100');
  assert.match((await grading.saved('Сохранить CSV')).text, /^\ufeff"Имя";/);
});
