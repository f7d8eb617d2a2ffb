import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import Papa from 'papaparse';
import { lines, seaBattle, tanks } from 'recess-games/games';
import { readEntries } from '../../dist/modules/components/site/checker/entries.js';
import { bots } from '../../dist/modules/games/sea-battle/bots/index.js';
import { assertAccessible, choose, fileUrl, useBrowser } from '../support/pages.js';
import { until } from '../support/players.js';

function played(game, options, levels, notes) {
  const match = game.start(options);
  const players = levels.map((level) => game.bot(level, options.seed));
  while (!match.outcome) match.play(players[match.turn](match.view()));
  Object.assign(match.notes, notes);
  return match;
}

const against = (level, revision = bots.revision) => ({
  opponents: [{ player: 1, level, revision }],
});
const short = played(lines, { seed: 'week 3', moves: 9, preset: 'easy' }, ['normal']);
const long = played(lines, { seed: 'week 3', moves: 30, preset: 'easy' }, ['normal'], {
  assisted: true,
});
const [A, B] = [short.record, long.record];

describe('lines of names and records', () => {
  const CLEAN = [
    { name: 'Row A', record: A },
    { name: 'Ряд Б', record: B },
  ];
  const wrapped = (record) => record.replace(/.{70}/g, '$&\n');
  const FORMS = {
    typed: `Row A, ${A}\nРяд Б,${B}\n`,
    'with mixed separators': `Row A: ${A}\n\n  Ряд Б - ${B}  `,
    'with a title, a heading, semicolons and CRLF': `\ufeffWeek 3;\r\n;\r\nName;Record\r\n"Row A";"${A}"\r\nРяд Б;${B}\r\n;\r\n`,
    'with tabs, record first': `${A}\tRow A\n${B}\tРяд Б`,
    'wrapped by mail': `Row A, ${wrapped(A)}\nРяд Б, ${wrapped(B)}`,
  };
  for (const [form, text] of Object.entries(FORMS)) {
    it(`are read ${form}`, () => assert.deepEqual(readEntries(text).entries, CLEAN));
  }

  it('lose no line: one with no record, a cut-off one, or one with two', () => {
    const cut = A.slice(0, -3);
    const { entries } = readEntries(`First,\nSecond,${cut}\nThird\n"Fourth, Jr",${A},${B}`);
    assert.deepEqual(
      entries.map(({ name, record }) => [name, record]),
      [
        ['First', ''],
        ['Second', cut],
        ['Third', ''],
        ['Fourth, Jr', A],
        ['Fourth, Jr', B],
      ],
    );
  });

  it('warn of a quote that would swallow the lines after it', () => {
    assert.equal(readEntries(`One,${A}\n"Two,${B}\nThree,${A}`).openQuoteLine, 2);
  });
});

describe('the page for checking results', () => {
  const open = useBrowser();
  const scratch = mkdtempSync(join(tmpdir(), 'recess-checker-'));
  after(() => rmSync(scratch, { recursive: true }));

  async function openChecker() {
    const page = await open(`${fileUrl('index.html')}#check`, {
      viewport: { width: 1280, height: 900 },
    });
    return { page, checker: await page.waitForSelector('result-checker') };
  }

  async function tableOf(checker, count) {
    await until(
      checker,
      ({ shadowRoot }, n) => shadowRoot.textContent.includes(`Checked ${n} of ${n}`),
      count,
    );
    return checker.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('tr:has(td)')].map(({ cells }) =>
        [...cells].slice(0, -1).map(({ textContent }) => textContent.trim()),
      ),
    );
  }

  async function paste(page, text) {
    await page.focus('result-checker >>> textarea');
    await page.keyboard.sendCharacter(text);
  }

  async function upload(page, name, bytes) {
    writeFileSync(join(scratch, name), bytes);
    await (await page.$('result-checker >>> [type=file]')).uploadFile(join(scratch, name));
  }

  it('replays, sorts, shows and exports what is pasted, with names as text', async () => {
    const { page, checker } = await openChecker();
    const timedOut = played(tanks, { seed: 1, ticks: 50 }, ['easy']).record;
    await paste(
      page,
      `=1+1, ${B}\n<img src=x>, https://example.org/#in=lines-board&replay=${A}\nCut, ${A.slice(0, -9)}\nTank, ${timedOut}`,
    );
    const [first, second, third, fourth] = await tableOf(checker, 4);
    assert.deepEqual(first, [
      '=1+1',
      'Reached the limit',
      `${long.outcome.score}`,
      'Lines',
      'easy moves=30',
      'week 3',
      '30',
      'yes',
      '',
    ]);
    assert.deepEqual(
      [second[0], second[7], third[1], fourth[6]],
      ['<img src=x>', 'no', 'Failed', '50'],
    );
    assert.match(third[8], /cut off/);

    await (await checker.$('>>> th:nth-child(7) button')).click();
    assert.deepEqual(
      (await tableOf(checker, 4)).map((row) => row[6]),
      ['9', '30', '50', ''],
    );
    await choose(checker, 'Watch: =1+1');
    assert.equal(
      await (await checker.waitForSelector('>>> lines-board')).evaluate(({ record }) => record),
      B,
    );
    await assertAccessible(page);

    await page.evaluate(() => {
      const { createObjectURL } = URL;
      URL.createObjectURL = (blob) => createObjectURL((window.exported = blob));
      HTMLAnchorElement.prototype.click = () => undefined;
    });
    await choose(checker, 'Export CSV');
    const { data } = Papa.parse(await page.evaluate(() => window.exported.text()), {
      header: true,
    });
    assert.deepEqual([data.length, data[1].Name, data[1].Record], [4, "'=1+1", B]);
  });

  it('says whether the computer’s moves in Sea Battle are its own', async () => {
    const { page, checker } = await openChecker();
    const game = (notes) => played(seaBattle, { seed: 5 }, ['normal', 'easy'], notes).record;
    await paste(
      page,
      [against('easy'), against('expert'), against('easy', 99), {}]
        .map((notes) => `Name, ${game(notes)}`)
        .join('\n'),
    );
    const remarks = (await tableOf(checker, 4)).map((row) => row[8]);
    [/are those of its level/, /Move 2 is not/, /Another revision/, /No computer/].forEach(
      (expected, row) => assert.match(remarks[row], expected),
    );
  });

  it('opens a spreadsheet’s files, and refuses one that is not Unicode', async () => {
    const { page, checker } = await openChecker();
    await upload(
      page,
      'unicode.txt',
      Buffer.from(`\ufeffИмя\tЗапись\r\nРяд А\t${A}\r\n`, 'utf16le'),
    );
    assert.equal((await tableOf(checker, 1))[0][0], 'Ряд А');
    await upload(page, 'old.csv', Buffer.from(`Caf\xe9;${A}`, 'latin1'));
    await until(checker, ({ shadowRoot }) =>
      /old\.csv.*CSV UTF-8/.test(shadowRoot.querySelector('[role=alert]')?.textContent),
    );
  });
});
