// How Check results reads a teacher's sheet and gives it back. No browser is needed.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import Papa from 'papaparse';
import {
  checked,
  checker,
  lines,
  played,
  sheetOf,
  textCell,
  workbook,
  wrapped,
} from '../../support/checker.js';

const { toCsv } = await import('../../../components/platform/csv.ts');
const { needsEncoding, openFiles, tablesOfFile } = checker;

const [A, B] = [5, 7].map((moves) => played(lines, { seed: 'week 3', moves }).record);
const link = (record) => `https://school.example/view.php?id=7#in=lines-board&replay=${record}`;
const studentsOf = (...input) =>
  sheetOf(...input).students.map(({ name, records }) => [name, ...records]);
const cellsOf = (csv, delimiter = ',') => Papa.parse(csv.trimEnd(), { delimiter }).data;
const refusal = (key) => ({ message: key });

describe('two students and their records are found', () => {
  const html = (record) =>
    `"<p dir=""ltr"">${record}</p><p><span style=""color: #333"">Thanks</span></p>"`;
  const anchor = (record) =>
    `"<a href=""${link(record).replace('&', '&amp;')}"">${link(record)}</a>"`;
  const FORMS = {
    'in typed lines': `Ann, ${A}\nБоря,${B}\n`,
    'after any punctuation': `Ann: ${A}\n\n  Боря - ${B}  `,
    'under a title, with semicolons and CRLF': `Week 3, 7A\r\n\r\nName;Record\r\n"Ann";"${A}"\r\nБоря;${B}\r\n;\r\n`,
    'before the names, with tabs': `${A}\tAnn\n${B}\tБоря`,
    'in a form’s columns': `"Timestamp","Email Address","Name","Your game"\n"9:14","a@s.example","Ann","${A}"\n"9:15","b@s.example","Боря","Here: ${B}\n\nThanks"`,
    'under a heading in another language': `Schüler;Klasse;Spiel\nAnn;7A;${A}\nБоря;7A;${B}`,
    'before more words': `Ann,${A} 20 points v.0123456\nБоря,${B}. (try #2)`,
    'with words stuck to them': `Ann,game${A}thanks\nБоря,${link(B)}&beat=5`,
    'in markup': `Name,Online text\nAnn,${html(`${A}&nbsp;`)}\nБоря,${html(wrapped(B, 60, '<br>'))}`,
    'in a link, with its text or without': `Name,Online text\nAnn,${anchor(A)}\nБоря,"<a href=""${link(B)}"">my game</a>"`,
    'below the names': `Ann,\n${A}\nБоря\n\n${link(B)}`,
    'wrapped and quoted by mail': `Ann, ${wrapped(A)}\nБоря, ${wrapped(B, 50, '\n> ')}`,
    'wrapped, before another column': `${wrapped(A)},Ann\n${wrapped(B)},Боря`,
    'wrapped, and saved by a spreadsheet': `Ann,${wrapped(A, 70, ',\n')},\nБоря,${B}`,
  };
  const EXPECTED = [
    ['Ann', A],
    ['Боря', B],
  ];
  for (const [form, text] of Object.entries(FORMS)) {
    it(form, () => assert.deepEqual(studentsOf(text), EXPECTED));
  }

  it('in links that are wrapped at any width', () => {
    for (let width = 1; width < 80; width++) {
      const text = `Ann, ${wrapped(link(A), width)}\nБоря, ${wrapped(link(B), width)}`;
      assert.deepEqual(studentsOf(text), EXPECTED, `width ${width}`);
    }
  });
});

describe('no student is lost', () => {
  it('above the first record, with a heading or without', () => {
    const rows = `Al,\nAnn,lost my record\nBob,${A}`;
    const expected = [['Al'], ['Ann'], ['Bob', A]];
    assert.deepEqual(studentsOf(rows), expected);
    assert.deepEqual(studentsOf(`Name,Record\n${rows}`), expected);
  });

  it('after a record that is cut off, be it wrapped', () => {
    const cut = A.slice(0, -3);
    assert.deepEqual(
      studentsOf(`Al,${cut}\nAnn,${A}\nBob,${wrapped(A.slice(0, 210))}\nCat\nDan,${B}`),
      [['Al', cut], ['Ann', A], ['Bob', A.slice(0, 210)], ['Cat'], ['Dan', B]],
    );
  });

  it('after a quotation mark that is not CSV', () => {
    for (const name of ['"Ace" Ann', '"Ann']) {
      const text = `Al, ${A}\n${name}, ${A}\nBob, ${B}`;
      assert.deepEqual(studentsOf(text), [
        ['Al', A],
        [name, A],
        ['Bob', B],
      ]);
      assert.equal(checker.tableOfText(text).strayQuoteRow, 2);
    }
  });

  it('nor a second record, in one cell or in two', () => {
    assert.deepEqual(
      studentsOf(`Ann,"first: ${A}, best: ${link(B)}"\nBob,${B}${A}\nCat,${A},${B}`),
      [
        ['Ann', A, B],
        ['Bob', B, A],
        ['Cat', A, B],
      ],
    );
  });

  it('to a heading, where the teacher says that there is none', () => {
    assert.deepEqual(studentsOf(`Al,7A,ill\nAnn,7A,${A}`, false), [['Al'], ['Ann', A]]);
    assert.deepEqual(studentsOf(`Wer,Spiel\nAnn,${A}`, true), [['Ann', A]]);
  });

  it('in a sheet of any text, which comes back cell for cell', () => {
    const words = fc.stringMatching(/^[a-zя][a-zя ,;"\n]{0,12}$/);
    const answer = fc.oneof(words, fc.constantFrom('', A, `see ${link(B)} ok`, A.slice(0, 99)));
    const sheets = fc.array(fc.tuple(words, answer, words), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(sheets, fc.constantFrom(',', ';'), (rows, delimiter) => {
        const sheet = [['Name', 'Record', 'Note'], ...rows];
        const { marks, csv } = checked(Papa.unparse(sheet, { delimiter, quotes: true }));
        const tidy = (table) => table.map((row) => row.slice(0, 3));
        assert.equal(marks.length, rows.length);
        assert.deepEqual(tidy(cellsOf(csv, delimiter)), sheet);
      }),
      { seed: 1 },
    );
  });
});

describe('a file', () => {
  const file = (name, ...parts) => ({
    name,
    bytes: new Uint8Array(Buffer.concat(parts.map((part) => Buffer.from(part)))),
  });

  it('needs an encoding unless it is UTF-8, where a replacement mark is only a character', async () => {
    assert.equal(needsEncoding(file('a.csv', `\ufeffJos\ufffd,${A}`)), false);
    for (const [encoding, bytes, name] of [
      ['Windows-1251', [0xc8, 0xe2, 0xe0, 0xed], 'Иван'],
      ['Windows-1252', [0x4a, 0x6f, 0x73, 0xe9], 'José'],
      ['GBK', [0xcd, 0xf5], '王'],
    ]) {
      const old = file('a.csv', bytes, `;${A}`);
      assert.equal(needsEncoding(old), true);
      assert.deepEqual(studentsOf(await tablesOfFile(old, encoding)), [[name, A]]);
    }
    const wide = file('a.txt', Buffer.from(`Ann\t${A}`, 'utf16le'));
    assert.equal(needsEncoding(wide), true);
    assert.deepEqual(studentsOf(await tablesOfFile(wide, 'UTF-16')), [['Ann', A]]);
    await assert.rejects(tablesOfFile(wide, 'GBK'), refusal('notSheet'));
  });

  it('may be a workbook, whose cells need not have addresses', async () => {
    const heading = `<row>${['Start time', 'Name', 'Points', 'Your game'].map((text) => textCell(text)).join('')}</row>`;
    const ann = `<row r="3"><c r="A3" s="1"><v>46083.375</v></c>${textCell('Ann')}<c><v>1.5</v></c>${textCell(A)}</row>`;
    const bob = `<row>${textCell('Bob', 'B4')}<c/>${textCell(B)}</row>`;
    const tables = await tablesOfFile(file('a.XLSX', workbook(heading + ann + bob, '')));
    assert.deepEqual(
      cellsOf(checked(tables).csv)
        .slice(1)
        .map((row) => row.slice(0, 4)),
      [
        ['', '', '', ''],
        ['2026-03-02 09:00:00', 'Ann', '1.5', A],
        ['', 'Bob', '', B],
      ],
    );
  });

  it('lends its name to a record that has none, among several', async () => {
    const files = [file('ann.txt', A), file('b.csv', `Name;Record\nBob;${B}`)];
    const tables = (await Promise.all(files.map((each) => tablesOfFile(each)))).flat();
    assert.deepEqual(studentsOf(tables), [
      ['ann.txt', A],
      ['Bob', B],
    ]);
  });

  it('is refused if it is no workbook, or too large, be it only once unpacked', async () => {
    await assert.rejects(tablesOfFile(file('a.xlsx', 'Ann')), refusal('notSheet'));
    await assert.rejects(openFiles([{ size: 20e6 + 1 }]), refusal('tooLarge'));
    const packed = file('a.xlsx', workbook(' '.repeat(20e6)));
    await assert.rejects(tablesOfFile(packed), refusal('tooLarge'));
    assert.throws(() => sheetOf(`${','.repeat(1000)}${'\nx'.repeat(1000)}`), refusal('tooLarge'));
  });
});

describe('the export', () => {
  it('has every row and column in place, under the same separator, with four more', () => {
    const { csv } = checked(`Week 3\n\nName;Record;Grade\nLee, Ann;${A};-\n;;\nBob`);
    const rows = cellsOf(csv, ';');
    assert.deepEqual(
      rows.map((row) => row.slice(0, 4)),
      [
        ['Week 3', '', '', ''],
        ['', '', '', ''],
        ['Name', 'Record', 'Grade', 'Outcome'],
        ['Lee, Ann', A, '-', 'Reached the limit'],
        ['', '', '', ''],
        ['Bob', '', '', 'No record'],
      ],
    );
    assert.deepEqual(new Set(rows.map(({ length }) => length)), new Set([7]));
  });

  it('holds no formula, whichever separator a spreadsheet splits it on', () => {
    const cells = ['=1+1', ' @A1', '-A1', 'a;=1+1;', 'a,+A1,', 'a\t=1\t', 'a\n=1+1\n', 'a;"=1"'];
    for (const written of [',', ';']) {
      const csv = toCsv(
        cells.map((cell) => ['a', cell, 'b']),
        written,
      );
      for (const read of [',', ';', '\t']) {
        // The harshest reading of the wrong separator takes no notice of quotes.
        const { data } = Papa.parse(csv, { delimiter: read, fastMode: read !== written });
        assert.deepEqual(
          data.flat().filter((cell) => /^[\s"]*[=+@-]/.test(cell)),
          [],
        );
      }
    }
  });

  it('leaves alone what is no formula', () => {
    assert.equal(
      toCsv([['a;=1+1;', '-', '-1.5', -2, undefined]]),
      '\ufeff"a;=1+1;","-","-1.5",-2,\r\n',
    );
  });
});
