import { bots } from '../../games/tanks/bots/index.js';
import { rules } from '../../games/tanks/rules.js';
import type { TanksTypes } from '../../games/tanks/types.js';
import type { Definition } from '../shared/definition.js';
import type { Table } from '../shared/table.js';
import { messages } from './messages.js';

export type TankTable = Table<TanksTypes, keyof typeof messages>;

export const definition: Definition<TanksTypes> = {
  rules,
  bots,
  messages,
  people: 2,
  seat: (options, people) => ({ seats: options.preset === 'duel' ? 2 : people, ...options }),
  offers(name, { preset, map }) {
    if (name.startsWith('field')) return preset === 'arena' && !map;
    if (name === 'stage') return preset === 'campaign' && !map;
    return preset !== 'duel' || ['preset', 'lives', 'strayShells', 'ticks'].includes(name);
  },
  // A duel has a winner, but no score.
  ranks: (_, { options }) => options.preset !== 'duel',
};
