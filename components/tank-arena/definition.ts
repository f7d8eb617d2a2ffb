import { bots } from '../../games/tanks/bots/index.js';
import { MAP_GRID } from '../../games/tanks/maps.js';
import { hasStages, isOpen } from '../../games/tanks/plan.js';
import { rules } from '../../games/tanks/rules.js';
import type { TanksOptions, TanksTypes } from '../../games/tanks/types.js';
import { SECOND } from '../../games/tanks/units.js';
import { tankArenaStyles } from '../../styles/tank-arena/arena.js';
import { tankScreenStyles } from '../../styles/tank-arena/screens.js';
import { tankTouchStyles } from '../../styles/tank-arena/touch.js';
import { defineElement } from '../element/define-element.js';
import { assignments } from '../features/assignment/index.js';
import { dailyChallenge } from '../features/daily/index.js';
import { diagrams } from '../features/diagrams/index.js';
import { history } from '../features/history/index.js';
import { modes } from '../features/modes/index.js';
import { online } from '../features/online/index.js';
import { replays } from '../features/replay/index.js';
import { reviews } from '../features/review/index.js';
import { settings } from '../features/settings/index.js';
import { sharing } from '../features/sharing/index.js';
import { REAL_TIME } from '../model/pacing.js';
import { campaign, campaignMode } from './campaign/index.js';
import { diagramArt } from './diagram-art.js';
import { medals } from './medals.js';
import { thumbnail } from './picture/stage-picture.js';
import { versus } from './status.js';
import { teacher } from './teacher.js';
import { catalog } from './texts.js';
import { ArenaView } from './view.js';

const daily = dailyChallenge<TanksTypes>({
  // The fourth stage is the first with every kind of enemy.
  options: () => ({ preset: 'run', map: 'random', stage: 4, ticks: 5 * 60 * SECOND }),
  medals,
  // Most of the score comes at the end.
  progress: ({ enemiesLeft }) => -enemiesLeft,
});

/** Shorter stages with fewer, duller enemies. */
const EASY: Partial<TanksOptions> = {
  preset: 'run',
  wits: 'easy',
  lives: 7,
  enemies: 12,
  atOnce: 3,
  spawnTicks: 120,
};

export const definition = defineElement<TanksTypes, ArenaView>({
  rules,
  bots,
  catalog,
  pacing: REAL_TIME,
  people: 2,
  forPeople: (options, people) => ({ seats: options.preset === 'duel' ? 2 : people, ...options }),
  secondsOf: ({ tick }) => tick / SECOND,
  isCooperative: ({ preset }) => preset !== 'duel',
  isScored: ({ preset }) => preset !== 'duel',
  styles: [tankArenaStyles, tankScreenStyles, tankTouchStyles],
  createView: (context) => new ArenaView(context),
  features: [
    diagrams({ cells: MAP_GRID.cells, longestSide: MAP_GRID.max, art: diagramArt }),
    modes([
      campaignMode,
      { name: 'easy', options: EASY, players: 'chosen' },
      { name: 'arena', options: { preset: 'waves' }, formerly: [{ lives: 3 }], players: 'chosen' },
      { name: 'one-life', options: { lives: 1 }, players: 'chosen' },
      {
        name: 'duel',
        options: { preset: 'duel' },
        players: 'chosen',
        standing: ({ locale }, people) => versus(people < 2 ? 'normal' : undefined, locale.t),
      },
      daily.mode,
    ]),
    reviews(teacher),
    replays({ stepsPerSecond: SECOND }),
    assignments({ isToWin: ({ preset }) => preset === 'duel' }),
    daily,
    campaign,
    settings({
      offers(name, options) {
        if (name.startsWith('field')) return isOpen(options);
        if (name.startsWith('stage')) return hasStages(options);
        return (
          options.preset !== 'duel' || ['preset', 'lives', 'strayShells', 'ticks'].includes(name)
        );
      },
      endlessBy: ({ preset, enemies, ticks }) =>
        preset === 'duel' || enemies || ticks ? undefined : 'enemies',
      preferences: (view) => view.preferences(),
    }),
    history({ summed: [daily, campaign], picture: thumbnail }),
    sharing(),
    online({ controls: (view) => view.controls() }),
  ],
});
