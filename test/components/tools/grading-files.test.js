// How Grade opens what is dropped, and tells whose each file is.
import { assert } from 'chai';
import fc from 'fast-check';
import { writeLabel } from '../../../components/features/assignment/hand-in.ts';
import * as ru from '../../../components/languages/ru.ts';
import * as zh from '../../../components/languages/zh.ts';
import { STARTERS } from '../../../components/tools/bot-lab/engine/index.ts';
import { catalog } from '../../../components/tools/bot-lab/texts.ts';
import { likenessOfCode } from '../../../components/tools/grading/bots/marks.ts';
import { entriesOf } from '../../../components/tools/grading/work/entries.ts';
import { lines } from '../../../games/index.ts';
import { filesOf, graded, pileOf, studentsIn, taskIn } from '../../support/grading.js';
import { played, zipOf } from '../../support/hand-ins.js';

const [A, B, C] = [1, 2, 3].map(
  (student) => played(lines, { seed: 1, moves: 9 }, { student }).record,
);
const [X, Y] = ['x', 'y'].map((name) => `function bot() { return ${name}; }`);
const label = (student, values = { embed: 'lines-board' }) =>
  writeLabel({ values }, { student, heading: 'Week 3' });
const inZip = (files) => studentsIn({ 'class.zip': zipOf(files) });
const remarksOn = async (...inputs) =>
  (await graded(undefined, ...inputs)).table.map(({ remarks }) => remarks);
const moodle = (name, number, file) => `${name}_${number}_assignsubmission_file/${file}`;

describe('a student has one row', () => {
  it('in each layout of Moodle’s, and namesakes have two', async () => {
    assert.deepEqual(
      await inZip({
        'Ada Byron_101_assignsubmission_file_/': '',
        'Ada Byron_101_assignsubmission_file_/bot.py': X,
        'Ada Byron_101_assignsubmission_file_/notes.pdf': '%',
        'Ada Byron_105_assignsubmission_file/work.zip': zipOf({
          'src/bot.js': Y,
          'a.zip': zipOf({ 'r.txt': A }),
        }),
        'Jo_Ann Lee_103_assignsubmission_file_my_bot.mjs': X,
        'Max Roe_104_assignsubmission_file/bot.docx': 'PK',
        'Max Roe_104_assignsubmission_onlinetext/onlinetext.html': `<p>Here:</p><p>${B}</p>`,
        'Week 3/Иван Петров_102_assignsubmission_file/src/bot (1).JS': X,
      }),
      [
        ['Ada Byron (101)', X],
        ['Ada Byron (105)', A, Y],
        ['Jo_Ann Lee', X],
        ['Max Roe', B],
        ['Иван Петров', X],
      ],
    );
  });

  it('in Canvas’s, late, sent again, anonymous or with no file', async () => {
    assert.deepEqual(
      await inZip({
        'anon_7_901_bot.js': X,
        'anon_8_902_bot.js': X,
        'de_la_cruzeva_104_2005_bot.js': X,
        'foxcat_103_link.html': '<a href="https://code.example/bot">My bot</a>',
        'leeann_101_2001_bot.js': X,
        'leeann_LATE_101_2009_bot-1.js': Y,
        'raybob_LATE_102_text.html': '<p>I ran out of time.</p>',
      }),
      [
        ['anon 7', X],
        ['anon 8', X],
        ['de_la_cruzeva', X],
        ['foxcat'],
        ['leeann', X, Y],
        ['raybob'],
      ],
    );
  });

  const LAYOUTS = {
    'files of their own': {
      'ann.js': X,
      'ann.pdf': '%',
      'bob.py': Y,
      'cat.txt': 'I was ill.\nSorry.',
    },
    'a folder each': {
      'ann/hunter.js': X,
      'ann/notes.js': '',
      'bob/src/bot.py': Y,
      'cat/essay.pdf': '%',
    },
    'a zip each': {
      'ann.zip': zipOf({ 'ann/bot.js': X }),
      'bob.zip': zipOf({ 'bot.py': Y }),
      'cat.zip': 'PK',
    },
    'the folders of two classes': {
      '7A/ann.js': X,
      '7A/bob.js': Y,
      '7B/cat/bot.pdf': '%',
      '7B/cat/notes.pdf': '%',
      '7B/dan/.keep': '',
    },
  };
  for (const [layout, files] of Object.entries(LAYOUTS)) {
    it(`with ${layout}, loose, in a folder or zipped on a Mac`, async () => {
      const inFolder = Object.fromEntries(
        Object.entries(files).map(([path, file]) => [`Week 3/${path}`, file]),
      );
      for (const given of [
        files,
        inFolder,
        { 'a.zip': zipOf({ ...inFolder, '__MACOSX/._ann.js': '' }) },
      ]) {
        const students = (await studentsIn(given)).map(([name, work]) => [name, work]);
        assert.deepEqual(students, [
          ['ann', X],
          ['bob', Y],
          ['cat', undefined],
        ]);
      }
    });
  }

  it('in a zip alone, named by its file if that has a name, in UTF-8 that is not flagged so', async () => {
    assert.deepEqual(await studentsIn({ 'Ann Lee.zip': zipOf({ 'bot.js': X, 'notes.txt': '' }) }), [
      ['Ann Lee', X],
    ]);
    const zip = zipOf({ 'Zoë Müller.js': X });
    const fields = new DataView(zip.buffer);
    for (const flags of [6, fields.getUint32(zip.length - 6, true) + 8]) fields.setUint16(flags, 0);
    assert.deepEqual(await studentsIn({ 'work.zip': zip }), [['Zoë Müller', X]]);
  });

  it('under the LMS’s name, else the hand-in’s, else the file’s', async () => {
    const files = {
      [moodle('Bob Ray', 1, 'a.txt')]: `${label('Cat')} ${A}`,
      'x.txt': `${label('Ann Lee')} ${B}`,
      'dan.txt': C,
    };
    assert.deepEqual(await inZip(files), [
      ['Bob Ray', A],
      ['dan', C],
      ['Ann Lee', B],
    ]);
    assert.match((await remarksOn(files))[0], /Handed in as Cat/);
    assert.notMatch(
      (await remarksOn({ 'leeann_1_234_a.txt': `${label('Ann Lee')} ${A}` }))[0],
      /Handed/,
    );
  });

  it('whatever comes later, and is no copy of themselves', async () => {
    const inputs = [
      { 'a.csv': `Name,Record\nAnn Lee,${A}\nBob,` },
      { 'late.txt': `${label('ann  LEE')} ${A}`, 'bob.txt': B },
      `Ann Lee: ${C}`,
    ];
    assert.deepEqual(await studentsIn(...inputs), [
      ['Ann Lee', A, C],
      ['Bob', B],
    ]);
    assert.notMatch(`${await remarksOn(...inputs)}`, /copy/);
  });

  it('under a name whose words are turned round, or run together as by Canvas', async () => {
    const inputs = [
      { 'raybob_1_234_a.txt': A, 'Bob Ray - Week 3.txt': `${label('Bob Ray')} ${B}` },
      `"Ray, Bob",${C}`,
    ];
    assert.deepEqual(await studentsIn(...inputs), [['Ray, Bob', B, A, C]]);
  });

  it('with versions in a folder, in the order in which they were saved', async () => {
    const files = {
      'Ann/hunt.txt': A,
      'Ann/old/hunt.txt': B,
      'Bob/bot (1).js': Y,
      'Bob/bot.js': X,
    };
    assert.deepEqual(await inZip(files), [
      ['Ann', A, B],
      ['Bob', X, Y],
    ]);
  });

  it('when a zip comes again with a late file, also once the first is taken away', async () => {
    const twice = [
      { 'a.zip': zipOf({ 'ann.txt': A, 'bob.txt': B }) },
      { 'a.zip': zipOf({ 'ann.txt': A, 'bob.txt': B, 'cat.txt': C }) },
    ];
    const all = [
      ['ann', A],
      ['bob', B],
      ['cat', C],
    ];
    assert.deepEqual(await studentsIn(...twice), all);
    assert.deepEqual(await studentsIn(...twice, (pile) => pile.remove([pile.drops[0]])), all);
  });

  it('for code that was pasted into a text box, a form or the page', async () => {
    const python = `# ${label('Cat', { embed: 'bot-lab', 'code-language': 'python' })}\ndef bot(view):\n  return 1 < 2`;
    const typed = python
      .split('\n')
      .map((line) => `<p>${line.replace('<', '&lt;').replace('  ', '&nbsp; ')}</p>\n`);
    const code = python.replace(/.*\n/, '');
    assert.deepEqual(await studentsIn({ 'cat_1_text.html': ['<html><h1>Week 3</h1>', ...typed] }), [
      ['cat', code],
    ]);
    assert.deepEqual(await studentsIn({ 'a.csv': `Name,Answer\nAnn,"${X}"` }), [['Ann', X]]);
    const pasted = await studentsIn(`// ${label('Ann', { embed: 'bot-lab' })}\n${X}\n${python}`);
    assert.deepEqual(pasted, [
      ['Ann', `${X}\n`],
      ['Cat', code],
    ]);
  });
});

describe('two students stay two', () => {
  it('with identical files, which earn a remark', async () => {
    const remarks = await remarksOn({
      'ann.js': X,
      'bob.js': X.replaceAll(' ', '\t'),
      'cat.js': '',
      'dan.js': '',
    });
    assert.deepEqual(remarks, [
      'Possible copy: the same code as bob.',
      'Possible copy: the same code as ann.',
      undefined,
      undefined,
    ]);
  });

  it('with one game in two hand-ins that are pasted together', async () => {
    assert.deepEqual(await studentsIn(`${label('Ann')} ${A}\n${label('Bob')} ${A}`), [
      ['Ann', A],
      ['Bob', A],
    ]);
  });

  it('when one has handed in the other’s file, name and all', async () => {
    const handIn = `${label('Ann Lee')} ${A}`;
    const [own, again] = ['Ann Lee - Week 3.txt', 'Ann Lee - Week 3 (1).txt'];
    assert.deepEqual(await inZip({ [own]: handIn, [again]: handIn }), [['Ann Lee', A]]);
    assert.deepEqual(await inZip({ [`ann/${own}`]: handIn, [`bob/${own}`]: handIn }), [
      ['Ann Lee (ann)', A],
      ['Ann Lee (bob) ?', A],
    ]);
  });

  it('who typed one name, in their own folders or in those of two classes', async () => {
    const [a, b] = [A, B].map((record) => `${label('Sam')} ${record}`);
    assert.deepEqual(await inZip({ 'Sam Fox/h.txt': a, 'Sam Ray/h.txt': b }), [
      ['Sam (Sam Fox) ?', A],
      ['Sam (Sam Ray) ?', B],
    ]);
    const classes = { '7A/Sam - Week 3.txt': a, '7A/cat.txt': C, '7B/Sam - Week 3.txt': b };
    assert.deepEqual((await studentsIn(classes)).slice(1), [
      ['Sam (7A) ?', A],
      ['Sam (7B) ?', B],
    ]);
  });

  it('in folders whose names have a dot', async () => {
    assert.deepEqual(await inZip({ 'ann.fox/bot.js': X, 'ann.lee/bot.js': Y }), [
      ['ann.fox', X],
      ['ann.lee', Y],
    ]);
  });

  it('with files of one name, in the order of their coming, and the teacher is asked', async () => {
    assert.deepEqual(await studentsIn({ 'bot.js': Y }, { 'bot.js': X }, { 'bot.js': Y }), [
      ['bot (1) ?', Y],
      ['bot (2) ?', X],
      ['bot (3) ?', Y],
    ]);
    assert.deepEqual(await studentsIn({ 'ann.js': X }, { 'ann.js': Y }), [
      ['ann (1) ?', X],
      ['ann (2) ?', Y],
    ]);
  });

  it('unless the very same file is dropped again, which is said', async () => {
    const files = filesOf({ 'bot.js': X });
    const add = (pile) => pile.add(files);
    const { drops, repeated } = await pileOf(add, add);
    assert.deepEqual([drops.length, repeated], [1, ['bot.js']]);
  });

  it('and a late file that could be either’s goes where the teacher says', async () => {
    const inputs = [
      { [moodle('Ann', 1, 'a.txt')]: A, [moodle('Ann', 2, 'a.txt')]: B },
      { 'ann.txt': C },
    ];
    assert.deepEqual(await studentsIn(...inputs), [
      ['Ann (1)', A],
      ['Ann (2)', B],
      ['ann ?', C],
    ]);
    const moving = (from, to) => (pile) => {
      const steps = entriesOf(pile.drops);
      let entries;
      while (!(entries = steps.next().value));
      pile.move(entries[from], entries[to]);
    };
    assert.deepEqual(await studentsIn(...inputs, moving(2, 1)), [
      ['Ann (1)', A],
      ['Ann (2)', B, C],
    ]);
    assert.deepEqual((await studentsIn(...inputs, moving(2, 1), moving(2, 2)))[2], ['ann', C]);
  });

  it('in any tree of folders, where each file is in exactly one row', async () => {
    const path = fc.tuple(
      fc.array(fc.constantFrom('ann', 'bob', 'src', '7A'), { maxLength: 3 }),
      fc.constantFrom('bot.js', 'ann.js', 'cat.txt', 'a.pdf'),
    );
    const trees = fc.uniqueArray(
      path.map(([folders, name]) => [...folders, name].join('/')),
      { minLength: 1 },
    );
    await fc.assert(
      fc.asyncProperty(trees, async (paths) => {
        const { rows } = await graded(
          undefined,
          Object.fromEntries(paths.map((each) => [each, `${X} // ${each}`])),
        );
        assert.sameMembers(
          rows.flatMap(({ student }) => student.entries.map((entry) => entry.path)),
          paths,
        );
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('whoever handed in nothing usable has the reason', () => {
  /** Lists its one file as this large. Unpacked, it would be found to be damaged. */
  function listedAs(name, size) {
    const zip = zipOf({ [name]: 'x' });
    const fields = new DataView(zip.buffer);
    fields.setUint32(fields.getUint32(zip.length - 6, true) + 24, size, true);
    return zip;
  }
  const many = (length) =>
    zipOf(Object.fromEntries(Array.from({ length }, (_, n) => [`${n}.pdf`, '%'])));
  const nested = (depth) => zipOf(depth ? { 'a.zip': nested(depth - 1) } : { 'a.txt': A });

  for (const [name, content, reason] of [
    ['a.docx', 'PK', /a\.docx: files of this kind are not read/],
    ['a.js', X, /no game’s record in a\.js/],
    ['a.zip', zipOf({ 'a.txt': A }).slice(0, 40), /damaged/],
    ['a.zip', zipOf({}), /nothing in it/],
    ['a.zip', many(1001), /more than 1000 files/],
    ['a.zip', listedAs('a.txt', 50_000_001), /more than 50 MB/],
    ['a.zip', listedAs('a.js', 500_001), /over 500 kB/],
    ['a.zip', listedAs('video.mp4', 4e9), /video\.mp4: files of this kind/],
    ['a.zip', nested(4), /nested too deeply/],
  ]) {
    it(`${reason.source}, and the next student is graded`, async () => {
      const zip = zipOf({
        [moodle('Ann', 1, name)]: content,
        [moodle('Bob', 2, 'b.zip')]: nested(1),
      });
      const [ann, bob] = (await graded(taskIn(A, { goal: '1' }), { 'class.zip': zip })).table;
      assert.match(ann.remarks, reason);
      assert.deepEqual(
        [ann.grade, ann.outcome, bob.outcome],
        [undefined, 'No record', 'Played to the end'],
      );
    });
  }
});

it('no starter is called a copy, in any language', () => {
  for (const [language, byGame] of Object.entries(STARTERS)) {
    for (const starter of Object.values(byGame)) {
      for (const texts of [catalog.en, ru.botLab, zh.botLab]) {
        for (const code of [false, true].map((solo) => starter((key) => texts[key], solo))) {
          assert.isUndefined(likenessOfCode({ code, language }));
          assert.isDefined(likenessOfCode({ code: `${code}x = 1`, language }));
        }
      }
    }
  }
});
