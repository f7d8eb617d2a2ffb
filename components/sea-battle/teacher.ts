/** Sea Battle's review: skill and luck, and the costliest shots, each with its reason. */
import { cellName } from '../../games/core/cell-names.js';
import type { Job } from '../../games/core/job.js';
import { explainShots, type ExplainedShot } from '../../games/sea-battle/review.js';
import type { SeaBattleTypes } from '../../games/sea-battle/types.js';
import {
  assessment,
  costliest,
  rate,
  type Lesson,
  type Moment,
  type Teacher,
} from '../features/review/index.js';
import { renderMarks } from '../ui/marks/mark-art.js';
import { markOf } from '../ui/marks/marks.js';
import type { Translate } from './texts.js';

export const teacher: Teacher<SeaBattleTypes> = {
  assessment,
  *teach(timeline, player): Job<Lesson<SeaBattleTypes>> {
    const { skill, luck, moves } = yield* explainShots(timeline, player);
    const { options, notes } = timeline;
    // The `normal` bot has a skill of about 60.
    const ratings = [rate('skill', skill, 50, 85), rate('luck', luck, 35, 66)];
    return {
      ratings: moves.length > 0 ? ratings : ratings.slice(0, 1),
      moments: costliest(moves, ({ reason }) => reason).map((shot) =>
        momentOf(shot, moves.indexOf(shot) + 1, options.size),
      ),
      hasRival: !options.solo && notes.opponents.length === 0,
    };
  },
};

function momentOf(
  { at, played, best, reason, chance, bestChance }: ExplainedShot,
  number: number,
  size: number,
): Moment<SeaBattleTypes> {
  return {
    at,
    show({ locale }) {
      const t: Translate = locale.t;
      const letters = t('columns');
      const rings = [markOf({ to: played }, 'red'), markOf({ to: best }, 'green')];
      return {
        title: t('review.shot', { number }),
        text: t(`review.${reason}`, {
          played: cellName(played, letters),
          best: cellName(best, letters),
          own: Math.round(100 * chance),
          other: Math.round(100 * bestChance),
        }),
        overBoard: renderMarks(rings, { columns: size, rows: size }),
      };
    },
  };
}
