/** The skill of a day's attempt, which is judged in the background and shared with its result. */
import type { ReactiveControllerHost } from 'lit';
import type { Job } from '../../../games/core/job.js';
import { openRecord } from '../../../games/core/open-record.js';
import type { Judge } from '../../../games/core/review.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { DailyLog } from '../../element/progress/daily-log.js';
import type { LocalGame } from '../../model/local-game.js';
import { dateOf } from '../../model/setup.js';
import { BackgroundJob } from '../../platform/background-job.js';

export interface SkillNote<G extends GameTypes> {
  start(game: LocalGame<G>): void;
  /** Does at once whatever is left. */
  finish(): void;
}

export type DailySkill<G extends GameTypes> = (
  host: ReactiveControllerHost,
  log: DailyLog,
) => SkillNote<G>;

export function dailySkill<G extends GameTypes>(judge: Judge<G>): DailySkill<G> {
  return (host, log) => {
    const job = new BackgroundJob<void>(host);
    return {
      start: (game) => job.start(noting(game, judge, log)),
      finish: () => job.work(Infinity),
    };
  };
}

function* noting<G extends GameTypes>(
  { id, session }: LocalGame<G>,
  judge: Judge<G>,
  log: DailyLog,
): Job<void> {
  const { skill } = yield* judge(openRecord([session.timeline.rules], session.record));
  const attempt = log.on(dateOf(session.seed));
  // The next pupil may have sat down meanwhile.
  if (attempt?.result && attempt.id === id)
    log.save({ ...attempt, result: { ...attempt.result, skill } });
}
