/** The tanks' review: each loss, pickup and new stage, from a little before it. */
import type { Job } from '../../games/core/job.js';
import type { TanksEvent, TanksState, TanksTypes } from '../../games/tanks/types.js';
import { SECOND } from '../../games/tanks/units.js';
import type { Lesson, Moment, Teacher } from '../features/review/index.js';
import { clockText } from '../ui/figures.js';
import { stageWord } from './status.js';
import type { Context } from './texts.js';

/** In ticks: enough to see a loss coming, and to read its words. */
const BEFORE = 2 * SECOND;
const AFTER = 2 * SECOND;

export const teacher: Teacher<TanksTypes> = {
  *teach(timeline): Job<Lesson<TanksTypes>> {
    const { length, stride } = timeline;
    const moments: Moment<TanksTypes>[] = [];
    let [lost, taken] = [0, 0];
    while (timeline.position < length) {
      for (const event of timeline.forward()) {
        const wordsIn = wordsFor(event, timeline.state);
        if (!wordsIn) continue;
        const peak = Math.ceil(timeline.position / stride);
        lost += Number(event.type === 'player-lost');
        taken += Number(event.type === 'pickup-taken');
        moments.push({
          at: Math.max(0, peak - BEFORE),
          // At the very end the summary shows.
          span: { peak, end: Math.min(peak + AFTER, length / stride - 1) },
          isGood: !event.type.endsWith('lost'),
          show: ({ locale }) => ({ title: clockText(peak / SECOND), text: wordsIn(locale.t) }),
        });
      }
      yield timeline.position / length;
    }
    return { moments, remark: (t: Context['t']) => t('review.tally', { lost, taken }) };
  },
};

function wordsFor(event: TanksEvent, state: TanksState): ((t: Context['t']) => string) | undefined {
  if (event.type === 'stage-started') return (t) => `${t(stageWord(state))} ${event.stage}`;
  if (event.type === 'base-lost') return (t) => t('end.base-lost');
  if (event.type !== 'player-lost' && event.type !== 'pickup-taken') return undefined;
  return (t) => {
    const what = t(event.type === 'pickup-taken' ? `pickup.${event.kind}` : 'review.lost');
    return state.seats.length > 1 ? `${t('player', { n: event.player + 1 })}: ${what}` : what;
  };
}
