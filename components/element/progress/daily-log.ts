import type { Score } from '../../model/score.js';
import { DAY_MS, localDate, utcDate } from '../../model/setup.js';
import type { Slot, Store } from '../../platform/storage/store.js';

/** An older day is packed into its year. An attempt that is unfinished by then no longer counts. */
const UNPACKED_DAYS = 31;

export interface DailyResult extends Score {
  won: boolean;
  /** How it went, in coloured squares that give nothing away. */
  squares?: string;
  /** It is added a moment after the rest. */
  skill?: number | null;
}

/** The first attempt at one day's challenge. It has no result while it lasts, or if it was given up. */
export interface DailyAttempt {
  date: string;
  /** Of its game. */
  id?: string;
  /** Whether the date was the player's own. Release 1.1 went by UTC. */
  isLocal?: boolean;
  result?: DailyResult;
}

/**
 * The daily challenges that have been played, one attempt for each date. A year of older ones is
 * one text, with a place for each day: its score, `w` for a win and `u` for a date in UTC.
 */
export class DailyLog {
  /** At a task, pupils who share a browser have a log each. */
  pupil: string | undefined;
  readonly #store: Store;

  constructor(store: Store, pupil?: string) {
    this.#store = store;
    this.pupil = pupil;
  }

  /** Oldest first. */
  get all(): DailyAttempt[] {
    const packed = this.#store.list(`${this.#prefix}days`, readYear).flatMap(unpack);
    const attempts = [...this.#store.list(`${this.#prefix}daily`, readAttempt), ...packed];
    const byDate = new Map(attempts.map((attempt) => [attempt.date, attempt]));
    return [...byDate.values()].sort((a, b) => (a.date < b.date ? -1 : 1));
  }

  on(date: string): DailyAttempt | undefined {
    if (isRecent(date)) return this.#slot(date).value;
    return this.all.find((attempt) => attempt.date === date);
  }

  save(attempt: DailyAttempt): void {
    this.#slot(attempt.date).save(attempt);
  }

  /** Takes the attempts for days that have no result here. */
  add(attempts: readonly DailyAttempt[]): void {
    const here = new Map(this.all.map((attempt) => [attempt.date, attempt]));
    const news = attempts.filter(({ date, result }) =>
      result ? !here.get(date)?.result : !here.has(date),
    );
    for (const attempt of news) if (isRecent(attempt.date)) this.save(attempt);
    this.#pack(news.filter(({ date }) => !isRecent(date)));
  }

  /** Packs the older days. An attempt that a wrong clock has left unfinished gives its day back. */
  tidy(): void {
    const today = localDate();
    const slots = this.#store.slots(`${this.#prefix}daily`, readAttempt);
    const older = slots.filter(({ value }) => !isRecent(value.date));
    if (this.#pack(older.map(({ value }) => value))) for (const slot of older) slot.remove();
    for (const slot of slots) {
      const { date, result, isLocal } = slot.value;
      if (!result && date > (isLocal ? today : utcDate())) slot.remove();
    }
  }

  /** Says whether all of it has reached the browser's storage. */
  #pack(attempts: readonly DailyAttempt[]): boolean {
    const years = new Set(attempts.map(({ date }) => date.slice(0, 4)));
    const saved = [...years].map((year) => {
      const slot = this.#store.open(`${this.#prefix}days:${year}`, readYear);
      const days = slot.value?.days.split(',') ?? [];
      for (const { date, result, isLocal } of attempts) {
        if (!result || !date.startsWith(year)) continue;
        const day = (Date.parse(date) - Date.parse(year)) / DAY_MS;
        days[day] ||= `${result.score}${result.won ? 'w' : ''}${isLocal ? '' : 'u'}`;
      }
      return slot.save({ year, days: days.join() });
    });
    return saved.every(Boolean);
  }

  /** A pupil's days lie among the games' slots, and so stay out of a classmate's file of progress. */
  get #prefix(): string {
    return this.pupil ? `game:${this.pupil}:` : '';
  }

  #slot(date: string): Slot<DailyAttempt> {
    return this.#store.open(`${this.#prefix}daily:${date}`, readAttempt);
  }
}

interface Year {
  year: string;
  days: string;
}

export function isRecent(date: string): boolean {
  return date >= localDate(Date.now() - UNPACKED_DAYS * DAY_MS);
}

function unpack({ year, days }: Year): DailyAttempt[] {
  const start = Date.parse(year);
  return days.split(',').flatMap((text, day) => {
    if (!text) return [];
    const result = { score: parseInt(text), won: text.includes('w') };
    return { date: utcDate(start + day * DAY_MS), isLocal: !text.includes('u'), result };
  });
}

function readYear(data: unknown): Year {
  const { year, days } = data as Year;
  if (/^\d{4}$/.test(year) && /^[\dwu,]*$/.test(days)) return { year, days };
  throw new TypeError('Not a year');
}

function readAttempt(data: unknown): DailyAttempt {
  const attempt = data as DailyAttempt;
  const { date, result } = attempt;
  if (Number.isNaN(Date.parse(date)) || (result && !Number.isFinite(result.score)))
    throw new TypeError('Not an attempt');
  return attempt;
}
