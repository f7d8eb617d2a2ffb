// Each exercise's goal needs its idea, on seeds that a teacher might choose.
// `EXERCISE_SEEDS=30` tries more of them, and prints the means.
import { expect } from 'chai';
import { readLabOptions } from '../../components/tools/bot-lab/engine/exercise.ts';
import { JAVASCRIPT_STARTERS } from '../../components/tools/bot-lab/engine/javascript-starters.ts';
import { measure } from '../../components/tools/bot-lab/engine/measure.ts';
import { Random } from '../../games/core/random.ts';
import { EXERCISES } from '../support/manual.js';

const SEEDS = Array.from({ length: process.env.EXERCISE_SEEDS ?? 1 }, (_, n) => `secret ${n}`);
const LAST_RETURN = /return (cells\[Math|moves\[Math|{ drive: me).*/;

/** What each returns in place of the starter's last `return`. */
const WITHOUT_THE_IDEA = {
  hunt: {
    'the first cell': 'cells[0]',
    'the last cell': 'cells.at(-1)',
    'the middle cell': 'cells[cells.length >> 1]',
    'a checkerboard': 'cells.find(({ x, y }) => (x + y) % 2) ?? cells[0]',
    diagonals: 'cells.find(({ x, y }) => (x + y) % 3 === 0) ?? cells[0]',
  },
  greedy: {
    'the first move': 'moves[0]',
    'the last move': 'moves.at(-1)',
    'a column for each colour':
      'moves.find(({ from, to }) => to.x == board[from.y][from.x] && from.x !== to.x) ?? moves[0]',
  },
  dodge: {
    'standing still': '{ drive: null, fire: true }',
    'driving left': '{ drive: "left", fire: true }',
    spinning: '{ drive: ["up", "right", "down", "left"][view.tick % 4], fire: true }',
    chasing: '{ drive: aim, fire: true }',
    'aiming at the nearest': `(() => {
      const [[dx, dy]] = view.tanks.filter((t) => t !== me).map((t) => [t.x - me.x, t.y - me.y])
        .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
      aim = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up';
      return { drive: me.facing === aim ? null : aim, fire: true };
    })()`,
  },
};

async function meansOf(name, code, attributes) {
  const create = new Function('Math', `${code}; return bot`);
  const bot = (game) => {
    const chance = Random.from('bot', game);
    return create(Object.create(Math, { random: { value: () => chance.fraction() } }));
  };
  const means = [];
  for (const seed of SEEDS) {
    const { exercise } = readLabOptions(new Map(Object.entries({ ...attributes, seed })));
    means.push((await measure(exercise, { lanes: 1, bot }, () => {})).mean);
  }
  const mean = means.reduce((sum, one) => sum + one) / means.length;
  if (means.length > 1) console.log(name, mean, Math.min(...means), Math.max(...means));
  return means;
}

for (const { id, game, attributes, goal, javascript, isBetter } of EXERCISES) {
  describe(`the goal of the exercise "${id}"`, () => {
    const starter = JAVASCRIPT_STARTERS[game](() => '', false);
    /** Whether a mean is better than another by a tenth. */
    const isClear = (one, other) => isBetter(one, other * 0.9) && isBetter(one, other * 1.1);

    it('is clearly met by its solution', async () => {
      const code = starter + javascript;
      for (const mean of await meansOf('the solution', code, attributes)) {
        expect(isClear(mean, goal), `${mean}`).to.equal(true);
      }
    });

    for (const [name, move] of Object.entries({ 'the starter': '', ...WITHOUT_THE_IDEA[id] })) {
      it(`is clearly missed by ${name}`, async () => {
        expect(starter).to.match(LAST_RETURN);
        const code = move ? starter.replace(LAST_RETURN, `return ${move};`) : starter;
        for (const mean of await meansOf(name, code, attributes)) {
          expect(isClear(goal, mean), `${mean}`).to.equal(true);
        }
      });
    }
  });
}
