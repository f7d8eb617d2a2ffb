import { badOption } from '../../games/core/errors.js';
import { bots } from '../../games/sea-battle/bots/index.js';
import { rules } from '../../games/sea-battle/rules.js';
import { totalDecks } from '../../games/sea-battle/ships.js';
import type { SeaBattleTypes } from '../../games/sea-battle/types.js';
import type { Definition } from '../model/definition.js';
import { TURN_BASED } from '../model/pacing.js';
import type { ViewContext } from '../element/view.js';
import { diagrams } from './diagrams.js';
import { texts, type Key } from './texts.js';

export type Context = ViewContext<SeaBattleTypes, Key>;

export const definition: Definition<SeaBattleTypes> = {
  rules,
  bots,
  texts,
  pacing: TURN_BASED,
  modes: [
    { name: 'easy', level: 'easy', group: 'computer' },
    { name: 'normal', level: 'normal', group: 'computer', featured: true },
    { name: 'expert', level: 'expert', group: 'computer' },
    { name: 'daily', featured: true },
    { name: 'two-players', players: 2, featured: true },
  ],
  daily: {
    options: () => ({ solo: true }),
    parLevels: ['normal', 'expert'],
    progress: ({ battle }) => battle.history.filter(({ result }) => result !== 'miss').length,
  },
  diagrams,
  people: 2,
  secretViews: true,
  endShowsSecrets: true,
  lowerIsBetter: true,
  attributes: {
    heat: { type: 'switch', default: false },
    side: { type: 'choice', values: ['both', 'first', 'second'], default: 'both' },
  },
  forPeople(options, people): typeof options {
    if (people > 1 && options.solo) throw badOption('solo', 'on', 'off when players is 2');
    return options;
  },
  perfectScore: ({ fleet }) => totalDecks(fleet),
  offers: (name, { solo }) => name !== 'shots' || !solo,
};
