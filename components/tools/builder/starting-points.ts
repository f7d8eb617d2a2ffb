/** What each form opens on, by the game's tag: something that works, so that the preview shows it. */
import type { Values } from '../site-page/index.js';

export const PAINTINGS: Record<string, Values> = {
  'lines-board': { board: '.11.1./2....3/2....3/....../2.3..3/..1.2.', line: '4', spawn: '0' },
  'tank-arena': {
    map: 'E...E...E/.#.....#./.#.%%%.#./...~.~.../@#.....#@/........./.#.###.#./..1#B#2..',
    preset: 'campaign',
  },
};

export const DIAGRAMS: Record<string, Values> = {
  'sea-battle': { diagram: '....o./....../.ox.../....../...o../......', fleet: '3 2 2' },
  'lines-board': { diagram: '111../...2./...2./...21/2....', line: '4' },
  'tank-arena': { diagram: PAINTINGS['tank-arena'].map },
};

/** `limit` names the options without which a game could go on for ever. */
export const ASSIGNMENTS: Record<string, { limit?: string[]; defaults: Values }> = {
  'sea-battle': { defaults: { solo: 'on' } },
  'lines-board': { limit: ['moves'], defaults: { preset: 'classic', moves: '50' } },
  'tank-arena': { limit: ['ticks'], defaults: { preset: 'campaign', stages: '1', ticks: '18000' } },
};
