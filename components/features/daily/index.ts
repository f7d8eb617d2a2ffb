/** One challenge a day, the same for everyone, of which the first attempt counts. */
import type { GameTypes } from '../../../games/core/rules.js';
import { dailyStyles } from '../../../styles/features/daily.js';
import type { Feature } from '../../element/feature.js';
import { DailyLog } from '../../element/progress/daily-log.js';
import type { Mode } from '../../model/definition.js';
import { compareScores } from '../../model/score.js';
import { localDate } from '../../model/setup.js';
import type { Figure, Summary } from '../../ui/figures.js';
import { CHALLENGE, type Challenge } from './challenge.js';
import { resultText } from './medals.js';
import { streakOf } from './streak.js';
import { catalog, type Context } from './texts.js';
import { Today } from './today.js';

export { CHALLENGE, GIVEN_UP } from './challenge.js';
export { drawMedal, medalFor, type Medals } from './medals.js';
export { msToMidnight, resultLines } from './share.js';
export { dailySkill } from './skill.js';
export { streakOf } from './streak.js';
export { catalog as dailyCatalog } from './texts.js';

export interface DailyFeature<G extends GameTypes> extends Feature<G> {
  /** For the game's list of modes. */
  readonly mode: Mode<G> & {
    inMarkup: true;
    standing(context: Context<G>): string | undefined;
  };
  /** For the statistics. */
  summary(context: Context<G>): Summary | undefined;
}

export function dailyChallenge<G extends GameTypes>(challenge: Challenge<G>): DailyFeature<G> {
  return {
    name: 'daily',
    given: challenge,
    catalog,
    styles: dailyStyles,
    mode: {
      name: CHALLENGE,
      inMarkup: true,
      // Not the date alone, or `seed="daily"` would show the challenge's game, with hints.
      on: (date) => ({ options: challenge.options(date), seed: `daily challenge ${date}` }),
      standing({ store, locale }): string | undefined {
        const today = new DailyLog(store).on(localDate())?.result;
        return today && resultText(challenge.medals, today, locale.t);
      },
    },
    summary({ game, store, locale: { t } }): Summary | undefined {
      const log = new DailyLog(store, game.pupil);
      const results = log.all.flatMap(({ result }) => result ?? []);
      if (results.length === 0) return undefined;
      const { current, longest } = streakOf(log.all);
      const [best] = results.toSorted((a, b) => compareScores(game.definition, a, b));
      const wins = results.filter(({ won }) => won).length;
      const figures: (Figure | false)[] = [
        [t('games'), results.length],
        wins > 0 && [t('winCount'), wins],
        [t('bestScore'), best.score],
        [t('streak'), current],
        [t('longestStreak'), longest],
      ];
      return { figures: figures.filter((figure) => !!figure), scores: results };
    },
    join: (context) => new Today(context, challenge),
  };
}
