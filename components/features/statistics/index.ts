/** Results: which is the best, a screen for each set of rules, and the file that keeps them safe. */
import type { GameTypes } from '../../../games/core/rules.js';
import { statisticsStyles } from '../../../styles/features/statistics.js';
import type { EndingCard, Feature, Hooks } from '../../element/feature.js';
import { ICONS } from '../../ui/buttons.js';
import { openStatistics } from './dialog.js';
import { Results } from './results.js';
import type { Summed } from './summary.js';
import { catalog, type Context } from './texts.js';

/** `summed` are the features whose modes keep a record of their own. */
export function statistics<G extends GameTypes>(summed: readonly Summed<G>[] = []): Feature<G> {
  return {
    name: 'statistics',
    catalog,
    styles: statisticsStyles,
    join(context: Context<G>): Hooks<G> {
      const { game, store, locale } = context;
      const { t } = locale;
      const results = new Results(store, game.definition);
      const run = (): void => openStatistics(context, results, summed);
      return {
        keeper: () => results,
        menu: () => [{ label: t('statistics'), icon: ICONS.results, under: 'help', run }],
        bestScore: () => results.best(game.session, game.localGame?.id),
        ending(card): EndingCard {
          // Where games are graded, the browser's results may be a whole class's.
          const isRepeat =
            game.localGame && game.grade === null && results.isRepeat(game.localGame);
          return isRepeat
            ? { ...card, remarks: [`(${t('result.repeat')})`, ...card.remarks] }
            : card;
        },
      };
    },
  };
}
