/** Every game that has had a move: the list of them, their statistics, and the file that keeps them safe. */
import type { GameTypes } from '../../../games/core/rules.js';
import { historyStyles } from '../../../styles/features/history.js';
import type { Feature } from '../../element/feature.js';
import { History } from './history.js';
import type { HistoryLooks } from './screen.js';
import { catalog } from './texts.js';

export { skillChart } from './skill-chart.js';

export function history<G extends GameTypes>(looks: HistoryLooks<G> = {}): Feature<G> {
  return {
    name: 'history',
    catalog,
    styles: historyStyles,
    join: (context) => new History(context, looks),
  };
}
