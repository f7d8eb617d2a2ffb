import type { DailyAttempt } from '../../element/progress/daily-log.js';
import { DAY_MS, localDate, utcDate } from '../../model/setup.js';

type Day = Pick<DailyAttempt, 'date' | 'isLocal'>;

/**
 * Days in a row with a finished attempt: up to today, which may be yet to play, and the most ever.
 * `attempts` come oldest first. One that a wrong clock has put in the future waits for its day.
 */
export function streakOf(attempts: readonly DailyAttempt[]): { current: number; longest: number } {
  const today: Day = { date: localDate(), isLocal: true };
  const inUtc = utcDate();
  const days = attempts.filter(
    ({ date, result, isLocal }) => result && (date <= today.date || (!isLocal && date <= inUtc)),
  );
  let [run, longest] = [0, 0];
  days.forEach((day, index) => {
    run = index > 0 && follows(day, days[index - 1]) ? run + 1 : 1;
    longest = Math.max(longest, run);
  });
  return { current: days.length > 0 && follows(today, days[days.length - 1]) ? run : 0, longest };
}

/** East of Greenwich, a date in UTC may have been played on the morning after. */
function follows(day: Day, earlier: Day): boolean {
  const gap = (Date.parse(day.date) - Date.parse(earlier.date)) / DAY_MS;
  if (gap !== 2) return gap < 2;
  return !!day.isLocal && !earlier.isLocal && new Date(day.date).getTimezoneOffset() < 0;
}
