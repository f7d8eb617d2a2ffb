import { expect } from 'chai';
import { strToU8, zipSync } from 'fflate';
import * as ru from '../../../components/languages/ru.ts';
import * as zh from '../../../components/languages/zh.ts';
import { JAVASCRIPT_STARTERS } from '../../../components/tools/bot-lab/engine/javascript-starters.ts';
import { catalog } from '../../../components/tools/bot-lab/texts.ts';
import { PYTHON_STARTERS } from '../../../components/tools/bot-lab/engine/python-starters.ts';
import { copyRemarks } from '../../../components/tools/classroom/copies.ts';
import { readSubmissions, roster } from '../../../components/tools/classroom/submissions.ts';

function zipOf(files) {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries));
}

const read = (content, name = 'submissions.zip') => readSubmissions(new File([content], name));
const refusal = (...file) => read(...file).catch(({ message }) => message);
const summary = async (files) =>
  roster(await read(zipOf(files))).map(
    ({ name, source }) => `${name}: ${source.language ?? source}`,
  );

describe('a class’s files', () => {
  it('are named after their students in each layout of Moodle’s', async () => {
    expect(
      await summary({
        'Ada Byron_101_assignsubmission_file_/': '',
        'Ada Byron_101_assignsubmission_file_/bot.py': '',
        'Ada Byron_101_assignsubmission_file_/notes.pdf': '',
        'Week 3/Иван Петров_102_assignsubmission_file/src/bot (1).JS': '',
        'Jo_Ann Lee_103_assignsubmission_file_my_bot.mjs': '',
        'Max Roe_104_assignsubmission_file/bot.docx': '',
        'Max Roe_104_assignsubmission_onlinetext/onlinetext.html': '',
        'Ada Byron_105_assignsubmission_file/bot.zip': '',
      }),
    ).to.eql([
      'Ada Byron (1): python',
      'Ada Byron (2): notCode',
      'Jo_Ann Lee: javascript',
      'Max Roe: notCode',
      'Иван Петров: javascript',
    ]);
  });

  it('are named after their students in Canvas’s, late or sent again', async () => {
    expect(
      await summary({ 'byronada_4711_90210_bot.py': '', 'leejo_LATE_4712_90211_my_bot-1.js': '' }),
    ).to.eql(['byronada: python', 'leejo: javascript']);
  });

  it('are named by their paths in any other zip, less what a Mac adds', async () => {
    expect(
      await summary({
        'ada/bot.py': '',
        'lab_3_1_jo.js': '',
        'README.md': '',
        '__MACOSX/ada/._bot.py': '',
        'huge.js': new Uint8Array(500_001),
      }),
    ).to.eql(['ada/bot: python', 'huge: largeCode', 'lab_3_1_jo: javascript']);
  });

  it('lose a byte order mark, and count once if they are added twice', async () => {
    const files = await Promise.all(['\ufeffa', 'b', 'a'].map((code) => read(code, 'bot.py')));
    const named = (all) => roster(all).map(({ name, source }) => [name, source.code]);
    expect(named(files.flat())).to.eql([
      ['bot (1)', 'a'],
      ['bot (2)', 'b'],
    ]);
    expect(named(files.flat().slice(1))).to.eql(named(files.flat()));
  });

  it('are refused past a limit, or if they are no zip of bots', async () => {
    const many = (length) => Object.fromEntries(Array.from({ length }, (_, n) => [`${n}.js`, '']));
    expect(await read(zipOf(many(1000)))).to.have.length(1000);
    expect(await refusal(zipOf(many(1001)))).to.equal('manyFiles');

    // The unpacked size in the zip's list, which is all that may be looked at.
    const large = zipSync({ 'a.js': strToU8('x') }, { level: 0 });
    const fields = new DataView(large.buffer);
    fields.setUint32(fields.getUint32(large.length - 6, true) + 24, 50_000_001, true);
    expect(await refusal(large)).to.equal('largeZip');

    expect(await refusal(zipOf({ 'a.js': 'x' }).slice(0, 40))).to.equal('badFile');
    expect(await refusal(zipOf({ 'essay.pdf': '' }))).to.equal('noBots');
  });
});

describe('a remark on a class’s code', () => {
  /** Students are named by their place, from `S0`. */
  function remarksOn(codes, game = 'lines', language = 'javascript') {
    const all = codes.map((code, place) => ({ name: `S${place}`, source: { code, language } }));
    const remarks = copyRemarks(all, game);
    return all.map((one) => remarks.get(one));
  }

  it('names those whose code differs only in white space, unless it is empty', () => {
    expect(remarksOn(['() => 1', '() => 2', '()=>\r\n\t1\n', '', ' '])).to.eql([
      ['sameCode', { names: 'S2' }],
      undefined,
      ['sameCode', { names: 'S0' }],
      undefined,
      undefined,
    ]);
    expect(remarksOn(Array(6).fill('() => 1'))[1][1]).to.eql({ names: 'S0, S2, S3 +2' });
  });

  it('knows each starter in each language, and does not call it a copy', () => {
    const starters = { javascript: JAVASCRIPT_STARTERS, python: PYTHON_STARTERS };
    for (const [language, byGame] of Object.entries(starters)) {
      for (const [game, starter] of Object.entries(byGame)) {
        const codes = [catalog.en, ru.botLab, zh.botLab].flatMap((texts) =>
          [false, true].map((solo) => starter((key) => texts[key], solo)),
        );
        expect(remarksOn([...codes, `${codes[0]}x = 1`], game, language)).to.eql([
          ...codes.map(() => ['starterCode']),
          undefined,
        ]);
      }
    }
  });
});
