/** The day's challenges of all the games, as their player stands in them. */
import { DailyLog, type DailyAttempt } from '../../element/index.js';
import { GIVEN_UP, resultLines, streakOf, type Medals } from '../../features/daily/index.js';
import { localDate } from '../../model/index.js';
import { isOnDisk, pageAddress } from '../../tools/site-page/index.js';
import { dateText } from '../../ui/index.js';
import { listings, type Listing } from './listing.js';

export interface Challenge extends Listing {
  readonly medals: Medals;
  readonly state: 'new' | 'begun' | 'done' | 'givenUp';
  readonly result: DailyAttempt['result'];
  readonly streak: number;
}

export function challenges(): Challenge[] {
  return listings().flatMap(({ medals, ...game }) => {
    if (!medals) return [];
    const log = new DailyLog(game.store);
    const attempt = log.on(localDate());
    const streak = streakOf(log.all).current;
    return { ...game, medals, state: stateOf(attempt), result: attempt?.result, streak };
  });
}

export function isToPlay({ state }: Challenge): boolean {
  return state === 'new' || state === 'begun';
}

/** One text for all that are done. */
export function textToShare(all: readonly Challenge[], language: string): string {
  const heading = [
    document.title,
    all[0].t('mode.daily'),
    dateText(localDate(), language, 'medium'),
  ];
  const games = all.flatMap(({ title, result, medals, t }) =>
    result ? `${title} · ${resultLines(result, medals, t).join('\n')}`.trim() : [],
  );
  const address = isOnDisk() ? [] : [pageAddress()];
  return [heading.join(' · '), ...games, ...address].join('\n');
}

function stateOf(attempt: DailyAttempt | undefined): Challenge['state'] {
  if (!attempt) return 'new';
  if (attempt.result) return 'done';
  return attempt.id === GIVEN_UP ? 'givenUp' : 'begun';
}
