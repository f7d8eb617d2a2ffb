/** Lines' review: skill, the free cells, the costliest moves, and a lost game's last chance. */
import type { Job } from '../../../games/core/job.js';
import type { ReviewedMove } from '../../../games/core/review.js';
import type { Timeline } from '../../../games/core/timeline.js';
import { FREE } from '../../../games/lines/board.js';
import { reviewing } from '../../../games/lines/review/index.js';
import type { LinesMove, LinesTypes } from '../../../games/lines/types.js';
import {
  assessment,
  costliest,
  playingOn,
  rate,
  type Lesson,
  type Moment,
  type Teacher,
} from '../../features/review/index.js';
import type { Translate } from '../texts.js';
import { Quiz } from './quiz.js';

export const teacher: Teacher<LinesTypes> = {
  assessment,
  *teach(timeline): Job<Lesson<LinesTypes>> {
    const { skill, moves, savableAt } = yield* reviewing(timeline);
    const graph = yield* freeCells(timeline);
    // The last chance has a moment of its own, and the moves after it no longer mattered.
    const mistakes = costliest(moves.slice(0, savableAt ?? undefined));
    const quizzes = mistakes.map((move) => quizOn(timeline, move));
    // The `normal` bot has a skill of 80 to 90.
    const lesson = { ratings: [rate('skill', skill, 70, 93)], graph, moments: quizzes };
    if (savableAt === null) return lesson;
    return {
      ...lesson,
      moments: [...quizzes, lastChance(savableAt)],
      remark: (t: Translate) => t('review.savable', { number: savableAt + 1 }),
    };
  },
};

function quizOn(timeline: Timeline<LinesTypes>, move: ReviewedMove<LinesMove>): Moment<LinesTypes> {
  timeline.seek(move.at);
  return new Quiz(timeline.state, move);
}

function lastChance(at: number): Moment<LinesTypes> {
  return {
    at,
    isGood: true,
    show(context) {
      const t: Translate = context.locale.t;
      const run = playingOn(context);
      return {
        title: t('review.move', { number: at + 1 }),
        text: t('review.lastChance'),
        action: run && { label: t('review.playOn'), run },
      };
    },
  };
}

function* freeCells(timeline: Timeline<LinesTypes>): Job<number[]> {
  const counts: number[] = [];
  for (let step = 0; step <= timeline.length; step++) {
    timeline.seek(step);
    counts.push(timeline.state.board.cells.filter((color) => color === FREE).length);
    yield;
  }
  return counts;
}
