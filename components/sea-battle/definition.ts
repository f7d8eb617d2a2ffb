import { bots } from '../../games/sea-battle/bots/index.js';
import { rules } from '../../games/sea-battle/rules.js';
import type { SeaBattleTypes } from '../../games/sea-battle/types.js';
import type { Definition } from '../shared/definition.js';
import { messages } from './messages.js';

export const definition: Definition<SeaBattleTypes> = {
  rules,
  bots,
  messages,
  people: 2,
  attributes: { heat: { type: 'switch', default: false } },
  ranks: ({ winners }, { people }) => people.includes(winners[0]),
  lowerIsBetter: true,
};
