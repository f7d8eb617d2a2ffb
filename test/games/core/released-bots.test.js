// A teacher's seed must keep its fleet, and Grade must go on verifying released records.
// Each hash is of whole games by revision 1 of a level. If one fails, raise that level's revision.
import { expect } from 'chai';
import { parseRecord } from '../../../games/core/record.ts';
import { digest } from '../../../games/core/text.ts';
import { lines, seaBattle } from '../../../games/index.ts';

const LINES_RULES = [
  { preset: 'standard' },
  { preset: 'classic' },
  { preset: 'classic', preview: 'colors' },
  { preset: 'classic', preview: 'off' },
  { columns: 5, rows: 5, line: 3 },
  { columns: 12, rows: 8, line: 6, spawn: 5 },
  { opening: 30, spawn: 0 },
].map((options) => ({ ...options, moves: 60 }));
const SEA_BATTLE_RULES = [
  { preset: 'russian' },
  { preset: 'classic' },
  { size: 7, fleet: [4, 2, 2, 1], shots: 'salvo' },
];

function movesOf(game, level, options) {
  return [1, 2, 3].map((seed) => {
    const match = game.start({ ...options, seed });
    const bot = game.bot(level, seed);
    while (!match.outcome) match.play(bot(match.view()));
    return parseRecord(match.record).runs;
  });
}

describe('a released bot', () => {
  for (const [name, game, ruleSets, hashes] of [
    ['Lines', lines, LINES_RULES, { easy: 'qo8pla', normal: '7i0ry9' }],
    ['Sea Battle', seaBattle, SEA_BATTLE_RULES, { easy: 'pv3wmf', normal: 'zuqw1f' }],
  ]) {
    for (const [level, hash] of Object.entries(hashes)) {
      it(`plays as it always has: ${name}, ${level}`, () => {
        expect(digest(ruleSets.map((options) => movesOf(game, level, options)))).to.equal(hash);
      });
    }
  }
});
