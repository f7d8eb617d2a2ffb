// A tiny game for testing the shared code apart from any real one: two players take turns to add
// 1 to 3 to a total, and whoever reaches the goal wins.
import { html } from 'lit';
import { CellGrid } from '../../components/shared/cell-grid.ts';
import { GameElement, register } from '../../components/shared/game-element.ts';
import { seatMessages, sharedMessages } from '../../components/shared/messages.ts';
import { badOption } from '../../games/core/errors.ts';
import { Random } from '../../games/core/random.ts';
import { refuse } from '../../games/core/rules.ts';

export const rules = {
  id: 'race-game',
  edition: 1,
  options: {
    preset: { type: 'choice', values: ['short', 'long'], default: 'short' },
    goal: { type: 'whole', min: 1, max: 5_000_000, default: 10 },
    headStart: { type: 'whole', min: 0, max: 100, default: 0 },
    steps: { type: 'list', min: 1, max: 9, most: 4, default: [1, 2, 3] },
    exact: { type: 'switch', default: false },
    track: { type: 'grid', min: 2, max: 4, cells: '.#B', default: null },
  },
  presets: { short: {}, long: { goal: 30 } },
  settle(options) {
    if (options.headStart < options.goal) return options;
    throw badOption('headStart', options.headStart, 'less than the goal');
  },
  players: () => 2,
  setup: (options) => ({ options, total: options.headStart, moves: 0 }),
  copy: (state) => state,
  turn: ({ moves }) => moves % 2,
  outcome: ({ options, total, moves }) =>
    total < options.goal ? null : { winners: [(moves - 1) % 2], score: moves, reason: 'goal' },
  view: ({ options, total }, player) => ({ player, rules: { ...options }, total }),
  asMove: (value) => (Number.isInteger(value?.add) ? { add: value.add } : undefined),
  play: (state, { add }) =>
    state.options.steps.includes(add)
      ? {
          ok: true,
          state: { ...state, total: state.total + add, moves: state.moves + 1 },
          events: [{ type: 'added' }],
        }
      : refuse('no-such-step'),
  write: ({ add }) => `${add}`,
  read: (token) => ({ add: Number(token) }),
};

export const bots = {
  revision: 1,
  create: (level, seed) => (view) => ({
    add: Random.from(seed, level, view.total).pick(view.rules.steps),
  }),
};

const messages = {
  ...sharedMessages,
  ...seatMessages,
  title: ['Race', 'Гонка', '竞赛'],
  goal: ['Goal', 'Цель', '目标'],
  points: [
    { one: '{count} point', other: '{count} points' },
    { one: '{count} очко', few: '{count} очка', many: '{count} очков', other: '{count} очка' },
    '{count} 分',
  ],
};

function present(table) {
  const grid = new CellGrid(table.host, {
    activate: ({ x }) => table.session.submit({ add: x + 1 }),
  });
  const points = () => table.locale.t('points', { count: table.session.view(0).total });
  return {
    viewer: 0,
    changed: ({ type }) => type === 'move' && table.announcer.say(points()),
    pace: () => 5,
    help: () => html`<p>Reach the goal.</p>`,
    ending: ({ winners }) => ({ title: `Player ${winners[0] + 1} wins` }),
    render: () => html`
      <div part="board" style="position: relative; height: 360px">
        ${grid.render({ columns: 3, rows: 3, label: 'Steps', cell: ({ x }) => ({ label: `Add ${x + 1}` }) })}
      </div>
      <p part="score">${points()}</p>
    `,
  };
}

export class RaceGame extends GameElement {
  static {
    this.describe({ rules, bots, messages, people: 2, lowerIsBetter: true });
  }

  constructor() {
    super(present);
  }
}

register(rules.id, RaceGame);
