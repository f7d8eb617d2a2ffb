/** A replay with more on it: how well the game was played, and the moments that are worth a look. */
import type { GameTypes } from '../../../games/core/rules.js';
import { reviewStyles } from '../../../styles/features/review/review.js';
import type { Feature } from '../../element/feature.js';
import type { Teacher } from './lesson.js';
import { Reviewer } from './reviewer.js';
import { catalog } from './texts.js';

export { assessment } from './assessment.js';
export { costliest, rate, type Lesson, type Moment, type Shown, type Teacher } from './lesson.js';
export { playingOn, practice } from './practice.js';
export { REVIEWED } from './reviewer.js';

/** It comes before the replay, whose Watch it replaces. */
export function reviews<G extends GameTypes>(teacher: Teacher<G>): Feature<G> {
  return {
    name: 'review',
    catalog,
    styles: [teacher.assessment?.styles ?? [], reviewStyles],
    join: (context) => new Reviewer(context, teacher),
  };
}
