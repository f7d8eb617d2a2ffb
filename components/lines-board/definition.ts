import { bots } from '../../games/lines/bots/index.js';
import { rules } from '../../games/lines/rules.js';
import type { LinesTypes } from '../../games/lines/types.js';
import type { Definition } from '../shared/definition.js';
import { messages } from './messages.js';

export const definition: Definition<LinesTypes> = {
  rules,
  bots,
  messages,
  people: 1,
  // A starting board sets these itself.
  offers: (name, { board }) => !board || !['columns', 'rows', 'opening'].includes(name),
};
