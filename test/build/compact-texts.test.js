// Translations and weights that the build respells are, at load, what their source says.
import { runInNewContext } from 'node:vm';
import { expect } from 'chai';
import { rollup } from 'rollup';
import { toAscii } from '../../.config/plugins/ascii-only.mjs';
import { compactTranslations } from '../../.config/plugins/compact-translations.mjs';
import { compactWeights } from '../../.config/plugins/compact-weights.mjs';

/** Builds `/index.ts` of some sources, and gives the script and what it passes to `report`. */
async function built(sources) {
  const files = { name: 'files', resolveId: (id) => id, load: (id) => sources[id] };
  const bundle = await rollup({ input: '/index.ts', plugins: [files, compactWeights()] });
  const { output } = await bundle.generate({ format: 'iife', plugins: [compactTranslations()] });
  const code = toAscii(output[0].code);
  let value;
  runInNewContext(code, { report: (reported) => (value = JSON.parse(JSON.stringify(reported))) });
  return { code, value };
}

describe('compact translations', () => {
  const EN = { hello: 'Hello', 2: 'Two', moves: { one: 'A move', other: '{count} moves' } };
  const RU = {
    unlisted: 'Этого нет в каталоге',
    moves: { one: '{count} ход', few: '{count} хода', other: '{count} ходов' },
    2: 'Два: "\\" $& (a|b)\n\u2028\u00a0🎲 两个，',
    hello: '',
  };
  const IMPORTS = {
    catalog: `import { catalog } from '/texts.ts'; report(catalog);`,
    section: `import { shared } from '/components/languages/ru.ts';`,
  };
  const script = (order, en = JSON.stringify(EN), ru = JSON.stringify(RU)) =>
    built({
      '/texts.ts': `export const catalog = { name: 'shared', en: ${en} };`,
      '/components/languages/ru.ts': `export const shared = ${ru};`,
      '/index.ts': `${order.map((name) => IMPORTS[name]).join('')} report(shared);`,
    });

  it('borrow the keys of a catalog, and keep the keys that it lacks', async () => {
    const { code, value } = await script(['catalog', 'section']);
    expect(value).to.deep.equal(RU);
    expect(code.match(/hello/g)).to.have.length(1);
  });

  it('keep every letter of a large alphabet', async () => {
    for (const length of [500, 1500]) {
      const hello = String.fromCharCode(...Array.from({ length }, (_, at) => 0x4e00 + 7 * at));
      const section = { ...RU, hello, unlisted: '","' };
      const { value } = await script(['catalog', 'section'], undefined, JSON.stringify(section));
      expect(value).to.deep.equal(section);
    }
  });

  for (const [name, ...parts] of [
    ['no catalog', ['section']],
    ['a catalog that loads later', ['section', 'catalog']],
    [
      'a catalog that is translated in part',
      ['catalog', 'section'],
      `{ more: 'More', hello: 'Hi' }`,
    ],
    ['a catalog with a spread', ['catalog', 'section'], `{ ...${JSON.stringify(EN)} }`],
    ['a section with a spread', ['catalog', 'section'], undefined, `{ ...${JSON.stringify(RU)} }`],
  ]) {
    it(`are whole with ${name}`, async () => {
      expect((await script(...parts)).value).to.deep.equal(RU);
    });
  }
});

describe('compact weights', () => {
  it('keep every character', async () => {
    const printable = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
    const weights = `${printable}OOOOPPN\\"`.repeat(20);
    const { code, value } = await built({
      '/some-weights.ts': `export const WEIGHTS = ${JSON.stringify(weights)};`,
      '/index.ts': `import { WEIGHTS } from '/some-weights.ts'; report(WEIGHTS);`,
    });
    expect(value).to.equal(weights);
    expect(code).not.to.include('OOOOPPN');
  });
});
