// How Grade reads a teacher's sheet and gives it back.
import { assert } from 'chai';
import fc from 'fast-check';
import Papa from 'papaparse';
import { localSeparator, toCsv } from '../../../components/platform/csv.ts';
import { missingFrom } from '../../../components/tools/grading/table/filled-worksheet.ts';
import { lines } from '../../../games/index.ts';
import { answering, cellsOf, graded, pileOf, studentsIn, taskIn } from '../../support/grading.js';
import { played, textCell, workbook, worksheetOf, wrapped } from '../../support/hand-ins.js';

const [A, B] = [5, 7].map((moves) => played(lines, { seed: 'week 3', moves }).record);
const link = (record) => `https://school.example/view.php?id=7#in=lines-board&replay=${record}`;
const refusalOf = async (files) => (await pileOf(files)).drops[0][0].refusal;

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
    'above the names': `${A}\nAnn\n${B}\nБоря`,
    'after a class and a time, with no heading': `7A,9:14,Ann,${A}\n7A,9:15,Боря,${B}`,
    'wrapped and quoted by mail': `Ann, ${wrapped(A)}\nБоря, ${wrapped(B, 50, '\n> ')}`,
    'wrapped, before another column': `${wrapped(A)},Ann\n${wrapped(B)},Боря`,
    'wrapped, and saved by a spreadsheet': `Ann,${wrapped(A, 70, ',\n')},\nБоря,${B}`,
  };
  const EXPECTED = [
    ['Ann', A],
    ['Боря', B],
  ];
  for (const [form, text] of Object.entries(FORMS)) {
    it(form, async () => assert.deepEqual(await studentsIn(text), EXPECTED));
  }

  it('in links that are wrapped at any width', async () => {
    for (let width = 1; width < 80; width++) {
      const text = `Ann, ${wrapped(link(A), width)}\nБоря, ${wrapped(link(B), width)}`;
      assert.deepEqual(await studentsIn(text), EXPECTED, `width ${width}`);
    }
  });
});

describe('no student is lost', () => {
  it('above the first record, with a heading or without', async () => {
    const rows = `Al,\nAnn,lost my record\nBob,${A}`;
    const expected = [['Al'], ['Ann'], ['Bob', A]];
    assert.deepEqual(await studentsIn(rows), expected);
    assert.deepEqual(await studentsIn(`Name,Record\n${rows}`), expected);
  });

  it('after a record that is cut off, be it wrapped', async () => {
    const cut = A.slice(0, -3);
    assert.deepEqual(
      await studentsIn(`Al,${cut}\nAnn,${A}\nBob,${wrapped(A.slice(0, 210))}\nCat\nDan,${B}`),
      [['Al', cut], ['Ann', A], ['Bob', A.slice(0, 210)], ['Cat'], ['Dan', B]],
    );
  });

  it('after a quotation mark that is not CSV', async () => {
    for (const name of ['"Ace" Ann', '"Ann']) {
      const text = `Al, ${A}\n${name}, ${A}\nBob, ${B}`;
      assert.deepEqual(await studentsIn(text), [
        ['Al', A],
        [name, A],
        ['Bob', B],
      ]);
      assert.equal((await pileOf(text)).sheets[0].strayQuoteRow, 2);
    }
  });

  it('nor a second record, in one cell or in two', async () => {
    assert.deepEqual(
      await studentsIn(`Ann,"first: ${A}, best: ${link(B)}"\nBob,${B}${A}\nCat,${A},${B}`),
      [
        ['Ann', A, B],
        ['Bob', B, A],
        ['Cat', A, B],
      ],
    );
  });

  it('to a heading, unless the teacher says that it is one', async () => {
    const text = `Abe,7B,absent\nAnn,7B,${A}`;
    assert.deepEqual(await studentsIn(text), [['Abe'], ['Ann', A]]);
    assert.deepEqual(await studentsIn(text, answering({ hasHeading: true })), [['Ann', A]]);
    assert.deepEqual(await studentsIn(`Student,\nAnn,${A}`, answering({ hasHeading: false })), [
      ['Student'],
      ['Ann', A],
    ]);
  });

  it('to a namesake, while one student’s rows are one', async () => {
    const twoRows = (heading, first, second) =>
      studentsIn(`${heading},Record\n${first},${A}\n${second},${B}`);
    const one = [['Ann', A, B]];
    const two = (first, second) => [
      [first, A],
      [second, B],
    ];
    assert.deepEqual(await twoRows('Timestamp,Name', '9:14,Ann', '9:20,ann '), one);
    assert.deepEqual(await twoRows('Name,ID,Try', 'Ann,101,1', 'Ann,101,2'), one);
    assert.deepEqual(await twoRows('Name,Email,Note', 'Ann,a@s.x,x', 'Ann,A@s.x,y'), one);
    assert.deepEqual(
      await studentsIn({ 'a.csv': `Ann,${A}` }, { 'b.csv': `Ann,${A}\nAnn,${B}` }),
      one,
    );
    assert.deepEqual(
      await twoRows('Name,Email', 'Ann,a@s.x', 'Ann,b@s.x'),
      two('Ann (a@s.x)', 'Ann (b@s.x)'),
    );
    assert.deepEqual(
      await twoRows('Name,Email', 'Ann,a@s.x', 'Annie,a@s.x'),
      two('Ann ?', 'Annie ?'),
    );
    assert.deepEqual(
      await twoRows('Name,Class', 'Ann,7A', 'Ann,7B'),
      two('Ann (7A) ?', 'Ann (7B) ?'),
    );
    assert.deepEqual(
      await studentsIn({ '7A.csv': `Ann,${A}`, '7B.csv': `Ann,${B}` }),
      two('Ann (7A.csv) ?', 'Ann (7B.csv) ?'),
    );
  });

  it('in a sheet of any text, which comes back cell for cell', async () => {
    const words = fc.stringMatching(/^[a-zя][a-zя ,;"\n]{0,12}$/);
    const answer = fc.oneof(words, fc.constantFrom('', A, `see ${link(B)} ok`, A.slice(0, 99)));
    const sheets = fc.array(fc.tuple(words, answer, words), { minLength: 1, maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(sheets, fc.constantFrom(',', ';'), async (rows, delimiter) => {
        const sheet = [['Name', 'Record', 'Note'], ...rows];
        const { exported } = await graded(
          undefined,
          Papa.unparse(sheet, { delimiter, quotes: true }),
        );
        const back = cellsOf(exported(), delimiter);
        assert.deepEqual(
          back.map((row) => row.slice(0, 3)),
          sheet,
        );
        assert.isTrue(back.every((row) => row[3]));
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

describe('where the lines do not show whose a record is, the teacher is asked', () => {
  it('whether the names stand above or below', async () => {
    const text = `Ann\n${A}\nBob\n${B}\nCat`;
    assert.isTrue((await pileOf(text)).hasQuestion);
    assert.deepEqual(
      (await studentsIn(text)).filter(([, record]) => record),
      [
        ['? (1) ?', A],
        ['? (2) ?', B],
      ],
    );
    assert.deepEqual(await studentsIn(text, answering({ namesStand: 'above' })), [
      ['Ann', A],
      ['Bob', B],
      ['Cat'],
    ]);
    assert.deepEqual(await studentsIn(text, answering({ namesStand: 'below' })), [
      ['Ann'],
      ['Bob', A],
      ['Cat', B],
    ]);
  });

  it('unless empty lines say so', async () => {
    assert.deepEqual(await studentsIn(`Abe\n\n${A}\nAnn\n\n${B}\nBob`), [
      ['Abe'],
      ['Ann', A],
      ['Bob', B],
    ]);
  });
});

describe('a file', () => {
  const wide = (text) => new Uint16Array([...text].map((letter) => letter.charCodeAt(0)));

  it('needs no encoding with a byte order mark, nor in UTF-8 that has a replacement mark', async () => {
    assert.deepEqual(await studentsIn({ 'a.txt': wide(`\ufeffИван\t${A}`) }), [['Иван', A]]);
    assert.deepEqual(await studentsIn({ 'a.csv': `\ufeffJos\ufffd,${A}` }), [['Jos\ufffd', A]]);
  });

  it('in any other has no rows until the teacher has chosen', async () => {
    for (const [encoding, content, name] of [
      ['Windows-1251', [new Uint8Array([0xc8, 0xe2, 0xe0, 0xed]), `;${A}`], 'Иван'],
      ['Windows-1252', [new Uint8Array([0x4a, 0x6f, 0x73, 0xe9]), `;${A}`], 'José'],
      ['Windows-1252', [new Uint8Array([0xef, 0xbb, 0x73, 0xe9]), `;${A}`], 'ï»sé'],
      ['GBK', [new Uint8Array([0xcd, 0xf5]), `;${A}`], '王'],
      ['UTF-16', wide(`Ann\t${A}`), 'Ann'],
    ]) {
      const { rows, pile } = await graded(undefined, { 'a.txt': content });
      assert.deepEqual([rows, pile.hasQuestion], [[], true]);
      assert.deepEqual(await studentsIn({ 'a.txt': content }, answering({ encoding })), [
        [name, A],
      ]);
    }
  });

  it('may be a workbook, with long IDs, cells with no address, and formats to its end', async () => {
    const heading = `<row>${['Start time', 'Name', 'ID', 'Your game'].map((text) => textCell(text)).join('')}</row>`;
    const ann = `<row r="3"><c r="A3" s="1"><v>46083.375</v></c>${textCell('Ann')}<c><v>202612345678901234567</v></c>${textCell(A)}</row>`;
    const bob = `<row>${textCell('Bob', 'B4')}<c/>${textCell(B)}</row>`;
    const cat = `<row><c><v>0.10000000000000001</v></c>${textCell('Cat')}<c><v>1.2345678901234501E+22</v></c></row>`;
    const end = '<row r="1048576"><c r="XFD1048576" s="1"/></row>';
    const { exported } = await graded(undefined, {
      'a.XLSX': workbook(heading + ann + bob + cat + end, ''),
    });
    assert.deepEqual(
      cellsOf(exported())
        .slice(1)
        .map((row) => row.slice(0, 4)),
      [
        ['', '', '', ''],
        ['2026-03-02 09:00:00', 'Ann', '202612345678901234567', A],
        ['', 'Bob', '', B],
        ['0.1', 'Cat', '12345678901234500000000', ''],
      ],
    );
  });

  it('is refused if it is no workbook, or too large, before it is expanded', async () => {
    const stray = `<row r="1048576">${textCell('x', 'XFD1048576')}</row>`;
    assert.include(await refusalOf({ 'a.xlsx': workbook(stray) }), {
      message: 'farCell',
      detail: 'XFD1048576',
    });
    assert.equal((await refusalOf({ 'a.xlsx': 'Ann' })).message, 'damagedFile');
    for (const files of [
      { 'a.csv': new Uint8Array(20e6 + 1) },
      { 'a.xlsx': workbook(' '.repeat(20e6)) },
      { 'a.csv': `${','.repeat(1000)}${'\nx'.repeat(1000)}` },
    ])
      assert.equal((await refusalOf(files)).message, 'largeSheet');
  });
});

describe('Moodle’s worksheet', () => {
  const match = played(lines, { preset: 'classic', seed: 1, moves: 20 }, { level: 'normal' });
  const [score, task] = [match.score(0), taskIn(match.record, { goal: `${match.score(0) * 3}` })];
  const feedback = (points) => `[Recess Games: ${points}. Score: ${score}.]`;
  const from = (name, number, text) => ({
    [`${name}_${number}_assignsubmission_file/a.txt`]: text,
  });

  it('gets grades in its own points, by number and not by name, and changes in no other cell', async () => {
    const text = worksheetOf(
      [
        [11, 'Ann Lee'],
        [12, 'Ann Lee'],
        [13, 'Dan', '3.00'],
      ],
      '7,50',
    );
    const { worksheet, table } = await graded(task, from('7A-Ann Lee', 12, match.record), {
      'w.csv': text,
    });
    const expected = cellsOf(text);
    Object.assign(expected[2], { 4: '2.47', 9: feedback('2.47/7.5') });
    assert.deepEqual(worksheet(), expected);
    assert.deepEqual(
      table.map(({ outcome }) => outcome),
      ['Played to the end', 'Nothing handed in', 'Nothing handed in'],
    );
  });

  it('is known with its columns moved, a row added and a maximum lost', async () => {
    const text =
      'Grade,Full name,Maximum Grade,Identifier\n,Ann,,Participant 1\n,Bob,20,Participant 2\n,Total,20,';
    const { worksheet } = await graded(task, { 'w.csv': text }, from('Ann', 1, match.record));
    assert.deepEqual(
      worksheet().map(([grade]) => grade),
      ['Grade', '6.6', '', ''],
    );
  });

  it('is known in another language, and with blind marking', async () => {
    const text =
      'Идентификатор,Статус,Оценка,"Максимальная оценка","Оценка может быть изменена","Последнее изменение (оценка)","Отзыв"\n"Участник 12",Ответы,,"100,00",Да,-,';
    const { worksheet, table } = await graded(
      task,
      { 'w.csv': text },
      from('Участник', 12, match.record),
    );
    assert.deepEqual(
      [table[0].name, worksheet()[1].slice(2)],
      ['Участник 12', ['33', '100,00', 'Да', '-', feedback('33/100')]],
    );
  });

  it('keeps the teacher’s feedback, replaces ours, as text, and accuses nobody', async () => {
    const forged = played(lines, { preset: 'classic', seed: '<b>', moves: 20 }).record;
    const work = {
      ...from('Ann', 1, match.record),
      ...from('Bob', 2, match.record),
      ...from('Cat', 3, forged),
    };
    const first = await graded(task, work, {
      'w.csv': worksheetOf([
        [1, 'Ann', '', '- good<br>[Recess Games: Score: 1.]'],
        [2, 'Bob'],
        [3, 'Cat'],
      ]),
    });
    const [ann, bob, cat] = first
      .worksheet()
      .slice(1)
      .map((row) => row[9]);
    assert.match(first.table[1].remarks, /copy/);
    assert.deepEqual([ann, bob], [`&#45; good<br>${feedback('3.3/10')}`, feedback('3.3/10')]);
    assert.include(cat, 'Another seed: “&#60;b&#62;”.');
    const again = await graded(task, work, { 'w.csv': Papa.unparse(first.worksheet()) });
    assert.deepEqual(again.worksheet(), first.worksheet());
  });

  it('replaces a Grade that it gave, and one that the teacher gave only if told to', async () => {
    const students = [
      [1, 'Ann', '8.00', 'Oral test'],
      [2, 'Bob', '0.00'],
      [3, 'Cat', '9,00', feedback('1.5/10')],
      [4, 'Dan', '1,50', feedback('1.5/10')],
      [5, 'Eve', '3.30'],
    ].map(([number, name, grade, text]) => [number, name, `"${grade}"`, text]);
    const work = students.map(([number, name]) => from(name, number, match.record));
    const text = worksheetOf(students);
    const { worksheet } = await graded(task, { 'w.csv': text }, ...work);
    const graderOf = (row) =>
      row[4] === '3.3' && row[9].endsWith(feedback('3.3/10')) ? 'us' : row;
    assert.deepEqual(worksheet().map(graderOf), [...cellsOf(text).slice(0, 4), 'us', 'us']);
    assert.deepEqual(worksheet(true).slice(1).map(graderOf), Array(5).fill('us'));
  });

  it('puts no apostrophe before the feedback of a row that it keeps', async () => {
    const text = worksheetOf([[1, 'Ann', '8.00', '- good']]);
    const { worksheet } = await graded(task, { 'w.csv': text }, from('Ann', 1, match.record));
    assert.deepEqual(worksheet()[1], cellsOf(text)[1].with(9, '&#45; good'));
  });

  it('takes a late file by its name, and tells of one that it cannot take', async () => {
    const { worksheet, pile, rows } = await graded(
      task,
      { 'w.csv': worksheetOf([[1, 'Ann Lee']]) },
      { 'ann lee.txt': match.record, 'zed.txt': A },
    );
    assert.deepEqual(
      worksheet().map((row) => row[4]),
      ['Grade', '3.3'],
    );
    assert.deepEqual(
      missingFrom(pile.sheets, rows).map(({ student }) => student.name),
      ['zed'],
    );
  });
});

describe('the export', () => {
  it('has every row and column in place, and then those who came late', async () => {
    const sheet = `Week 3\n\nClass;Name;Record\n7A;Lee, Ann;${A}\n;;\n7A;Bob`;
    const rows = cellsOf(
      (await graded(undefined, { 'a.csv': sheet }, { 'cat.txt': B })).exported(),
      ';',
    );
    assert.deepEqual(
      rows.map((row) => [...row.slice(0, 4), row[7]]),
      [
        ['Week 3', '', '', '', ''],
        ['', '', '', '', ''],
        ['Class', 'Name', 'Record', 'Outcome', 'File'],
        ['7A', 'Lee, Ann', A, 'Played to the end', 'a.csv'],
        ['', '', '', '', ''],
        ['7A', 'Bob', '', 'No record', 'a.csv'],
        ['', 'cat', '', 'Played to the end', 'cat.txt'],
      ],
    );
  });

  it('has headings where the work had none', async () => {
    const headings = async (input) =>
      cellsOf((await graded(undefined, input)).exported(';'), ';')[0];
    const added = ['Outcome', 'Score', 'Grade %', 'Remarks', 'File'];
    assert.deepEqual(await headings({ 'ann.txt': A }), ['Name', ...added]);
    assert.deepEqual(await headings(`Ann,${A}`), ['Name', '', ...added]);
  });

  it('has the separator and the decimal mark of the teacher’s language', () => {
    const separators = {
      'en en-US': ',',
      'ru en-US': ';',
      'en it-IT': ';',
      'es es-MX': ',',
      'es es-ES': ';',
      'zh de': ',',
    };
    for (const [languages, separator] of Object.entries(separators))
      assert.equal(localSeparator(...languages.split(' ')), separator, languages);
    assert.equal(toCsv([[57.5, 3, '1.5']], ';'), '\ufeff"57,5";3;"1.5"\r\n');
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
      toCsv([['a;=1+1;', '-', '-1.5', -2, undefined]], ','),
      '\ufeff"a;=1+1;","-","-1.5",-2,\r\n',
    );
  });
});
