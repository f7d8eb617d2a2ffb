import { expect } from 'chai';
import { GameError, lines, seaBattle, tanks } from '../../../games/index.ts';

const rulesOf = (game, options) => game.start(options).view().rules;
const BOARD = ['1....', '.2...', '.....', '...3.', '.....'];

function errorOf(run) {
  try {
    run();
  } catch (error) {
    expect(error).to.be.instanceOf(GameError);
    return error;
  }
  return expect.fail('nothing was thrown');
}

describe('options as people type them', () => {
  for (const preset of [
    'Classic',
    ' CLASSIC ',
    '“classic”',
    '\u00a0classic\u200b',
    'ｃｌａｓｓｉｃ',
    '«classic»',
  ]) {
    it(`reads the preset ${JSON.stringify(preset)}`, () => {
      expect(rulesOf(lines, { preset })).to.eql(rulesOf(lines, { preset: 'classic' }));
    });
  }

  for (const fleet of [
    '4,3,3',
    '4 3 3',
    '4; 3; 3',
    '[4, 3, 3]',
    '4，3，3',
    '“4, 3, 3,”',
    ['4', 3, 3],
  ]) {
    it(`reads the fleet ${JSON.stringify(fleet)}`, () => {
      expect(rulesOf(seaBattle, { fleet }).fleet).to.eql([4, 3, 3]);
    });
  }

  it('reads numbers with spaces and quotes, and refuses the ambiguous', () => {
    expect(rulesOf(tanks, { enemies: ' “10\u00a0000” ' }).enemies).to.equal(10_000);
    for (const enemies of ['1.000', '1,000', '1 0', 1.5, '1e3', -1, NaN]) {
      expect(errorOf(() => tanks.start({ enemies })).option).to.equal('enemies');
    }
  });

  it('reads a switch', () => {
    const read = (touching) => rulesOf(seaBattle, { touching }).touching;
    expect(['', 'ON', 'true', true].map(read)).to.eql([true, true, true, true]);
    expect(['Off', 'false', false].map(read)).to.eql([false, false, false]);
  });

  const grids = {
    slashes: BOARD.join('/'),
    'indentation, CRLF and blank lines': `\r\n\r\n${BOARD.map((row) => `\t  ${row}\r\n`).join('')}  \r\n`,
    'no-break spaces between cells': BOARD.map((row) => [...row].join('\u00a0')).join('\n'),
    'merged dots': BOARD.join('\n').replaceAll('...', '…'),
  };
  for (const [form, board] of Object.entries(grids)) {
    it(`reads a grid with ${form}`, () =>
      expect(lines.start({ board }).view().board).to.eql(BOARD));
  }

  it('takes a number, its text and its quoted text as one seed', () => {
    for (const seed of ['42', ' “42” '])
      expect(lines.start({ seed }).record).to.equal(lines.start({ seed: 42 }).record);
    expect(lines.start().record).to.equal(lines.start({ seed: 0 }).record);
  });
});

describe('a bad option', () => {
  it('is named with its value and what is allowed', () => {
    expect(errorOf(() => lines.start({ colors: 12 }))).to.include({
      code: 'bad-option',
      message: 'colors cannot be "12": it must be a whole number from 2 to 9.',
    });
    expect(errorOf(() => lines.start({ preset: 'hard' })).message).to.contain(
      'standard, classic, easy',
    );
  });

  it('is refused if unknown, with the known ones listed', () => {
    for (const name of ['colours', 'constructor']) {
      const { code, message } = errorOf(() => lines.start({ [name]: 5 }));
      expect(code).to.equal('unknown-option');
      expect(message).to.contain(name).and.contain('colors');
    }
  });

  it('is placed by row and column in a grid', () => {
    expect(errorOf(() => lines.start({ board: BOARD.with(1, '.2.x.') })).message).to.contain(
      'row 2, column 4',
    );
    expect(errorOf(() => lines.start({ board: BOARD.with(2, '....') })).message).to.contain(
      'row 3, column 5',
    );
  });

  it('makes a short message however long it is', () => {
    expect(errorOf(() => lines.start({ board: '.'.repeat(1e6) })).message).to.have.length.below(
      200,
    );
    expect(errorOf(() => lines.start({ seed: 'x'.repeat(201) })).option).to.equal('seed');
  });

  it('may be a seed, a level or a player', () => {
    expect(errorOf(() => lines.start({ seed: {} })).option).to.equal('seed');
    expect(errorOf(() => lines.bot('grandmaster')).option).to.equal('level');
    expect(errorOf(() => seaBattle.start().view(2)).code).to.equal('bad-player');
  });
});
