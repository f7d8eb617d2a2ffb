import { badOption } from '../../games/core/errors.js';
import { LEVELS } from '../../games/core/rules.js';
import { bots } from '../../games/sea-battle/bots/index.js';
import { reviewing } from '../../games/sea-battle/review.js';
import { rules } from '../../games/sea-battle/rules.js';
import { totalDecks } from '../../games/sea-battle/ships.js';
import type { SeaBattleTypes } from '../../games/sea-battle/types.js';
import { coverStyles } from '../../styles/element/cover.js';
import { seaBattleArt } from '../../styles/sea-battle/art.js';
import { seaBattleStyles } from '../../styles/sea-battle/fields.js';
import { defineElement } from '../element/define-element.js';
import { assignments } from '../features/assignment/index.js';
import { dailyChallenge, dailySkill } from '../features/daily/index.js';
import { diagrams } from '../features/diagrams/index.js';
import { history, skillChart } from '../features/history/index.js';
import { modes } from '../features/modes/index.js';
import { online } from '../features/online/index.js';
import { markedBoard, replays } from '../features/replay/index.js';
import { reviews } from '../features/review/index.js';
import { settings } from '../features/settings/index.js';
import { sharing } from '../features/sharing/index.js';
import { TURN_BASED } from '../model/pacing.js';
import { thumbnail } from './diagram-art.js';
import { letters, positions } from './diagrams.js';
import { medals } from './medals.js';
import { teacher } from './teacher.js';
import { catalog } from './texts.js';
import { BattleView } from './view.js';

const daily = dailyChallenge<SeaBattleTypes>({
  options: () => ({ solo: true }),
  medals,
  skill: dailySkill(reviewing),
  progress: ({ battle }) => battle.history.filter(({ result }) => result !== 'miss').length,
});

export const definition = defineElement<SeaBattleTypes, BattleView>({
  rules,
  bots,
  catalog,
  pacing: TURN_BASED,
  people: 2,
  secretViews: true,
  lowerIsBetter: true,
  forPeople(options, people): typeof options {
    if (people > 1 && options.solo) throw badOption('solo', 'on', 'off when players is 2');
    return options;
  },
  attributes: {
    heat: { type: 'switch', default: false },
    side: { type: 'choice', values: ['both', 'first', 'second'], default: 'both' },
  },
  styles: [coverStyles, seaBattleStyles, seaBattleArt],
  createView: (context) => new BattleView(context),
  features: [
    diagrams(positions),
    modes([
      { name: 'easy', level: 'easy', group: 'computer' },
      { name: 'normal', level: 'normal', group: 'computer', isMain: true },
      { name: 'expert', level: 'expert', group: 'computer' },
      ...LEVELS.map((level) => ({
        name: `classic-${level}`,
        options: { preset: 'classic' as const },
        level,
        group: 'classic',
      })),
      daily.mode,
      { name: 'two-players', players: 2 },
    ]),
    reviews(teacher),
    replays({
      board: markedBoard(({ size }, t) => ({ columns: size, rows: size, letters: letters(t) })),
    }),
    assignments({ endShowsSecrets: true, perfectScore: ({ fleet }) => totalDecks(fleet) }),
    daily,
    settings({ offers: (name, { solo }) => name !== 'shots' || !solo }),
    history({ summed: [daily], picture: thumbnail, skills: skillChart(reviewing) }),
    sharing(),
    online({ isSolo: ({ solo }) => solo }),
  ],
});
