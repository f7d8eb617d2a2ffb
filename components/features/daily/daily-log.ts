import type { Score } from '../../model/score.js';
import { DAY_MS, utcDate } from '../../model/setup.js';
import type { Slot, Store } from '../../platform/storage/store.js';

export interface DailyResult extends Score {
  won: boolean;
  /** How it went, in coloured squares that give nothing away. */
  squares: string;
}

/** The first attempt at one day's challenge. It has no result while it lasts, or if it was given up. */
export interface DailyAttempt {
  date: string;
  id: string;
  result?: DailyResult;
}

/** The daily challenges that have been played, one attempt for each date. */
export class DailyLog {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Oldest first. */
  get all(): DailyAttempt[] {
    return this.#store.list('daily', readAttempt).sort((a, b) => a.date.localeCompare(b.date));
  }

  /** Days in a row with a finished attempt: up to today, which may be yet to play, and the most ever. */
  get streak(): { current: number; longest: number } {
    const dates = this.all.filter(({ result }) => result).map(({ date }) => date);
    let run = 0;
    let longest = 0;
    dates.forEach((date, index) => {
      run = dates[index - 1] === utcDate(Date.parse(date) - DAY_MS) ? run + 1 : 1;
      longest = Math.max(longest, run);
    });
    return { current: (dates.at(-1) ?? '') >= utcDate(Date.now() - DAY_MS) ? run : 0, longest };
  }

  on(date: string): DailyAttempt | undefined {
    return this.#slot(date).value;
  }

  save(attempt: DailyAttempt): void {
    this.#slot(attempt.date).save(attempt);
  }

  #slot(date: string): Slot<DailyAttempt> {
    return this.#store.open(`daily:${date}`, readAttempt);
  }
}

function readAttempt(data: unknown): DailyAttempt {
  const attempt = data as DailyAttempt;
  const { date, result } = attempt;
  if (!Date.parse(date) || (result && !Number.isFinite(result.score)))
    throw new TypeError('Not an attempt');
  return attempt;
}
