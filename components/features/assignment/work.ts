/**
 * One student's work on one task. Copies of it lie in tabs, on devices and with a gradebook, and any
 * of them may be behind. So work changes only by `merge`, which loses nothing, in any order.
 */
import { countSetting } from './task.js';

/** A game that has passed, ended or been given up, or a measurement of a bot. */
export interface Attempt {
  readonly id: string;
  /** A game's place among the attempts, from 1. */
  readonly number?: number;
  readonly began: number;
  readonly grade: number;
  /** Of two with one grade, the better has more. */
  readonly merit?: number;
  /** The game's, or a line for each game of a measurement. Empty where there was no room for it. */
  readonly record: string;
  /** What was measured. */
  readonly code?: string;
}

/** A game in progress, or one sitting's code. */
export interface Draft {
  readonly id: string;
  readonly time: number;
  /** Of two copies of a game, the one that has gone further stays. */
  readonly moves?: number;
  /** The game's record, or the code. Code that is still the starter is `null`. */
  readonly text: string | null;
}

export interface Work {
  readonly counted?: Attempt | undefined;
  /** The latest first. */
  readonly drafts: readonly Draft[];
  /** For each draft that is done with, up to what time: code that was edited on, a game that is over. */
  readonly closed: Readonly<Record<string, number>>;
  readonly name?: string | undefined;
  /** A mark by which a gradebook that names no student has given this work back. */
  readonly author?: string | undefined;
  /** Of the last change. It only rises, whatever the clocks of two devices say. */
  readonly time: number;
}

export const NO_WORK: Work = { drafts: [], closed: {}, time: 0 };
/** In `closed`, for a game: no later move of it can count. */
export const FOR_GOOD = 9e15;
/** The id of the one attempt that release 1.1 kept, in a browser or with a gradebook. */
export const EARLIER = 'earlier';

export function merge(one: Work, more: Partial<Work>): Work {
  const other = { ...NO_WORK, ...more };
  const [older, newer] = other.time < one.time ? [other, one] : [one, other];
  const closed = Object.fromEntries(
    Object.keys({ ...one.closed, ...other.closed })
      .sort()
      .map((id) => [id, Math.max(one.closed[id] ?? 0, other.closed[id] ?? 0)]),
  );
  const copies = [...newer.drafts, ...older.drafts].sort(
    (a, b) => (b.moves ?? 0) - (a.moves ?? 0) || b.time - a.time,
  );
  const drafts = copies
    .filter((draft, index) => index === copies.findIndex(({ id }) => id === draft.id))
    .filter(({ id, time }) => time > (closed[id] ?? 0))
    .sort((a, b) => b.time - a.time);
  return {
    counted: attemptThatCounts([one.counted, other.counted]),
    drafts,
    closed,
    name: newer.name ?? older.name,
    author: other.author ?? one.author,
    time: newer.time,
  };
}

/** Whether merging `other` in would change what the student has done. */
export function addsTo(work: Work, other: Work): boolean {
  const done = (more: Work): string => JSON.stringify({ ...merge(work, more), author: '' });
  return done(other) !== done(NO_WORK);
}

export function attemptThatCounts(attempts: readonly (Attempt | undefined)[]): Attempt | undefined {
  const order = { first: -1, best: 0, last: 1 }[countSetting()];
  // The last three settle ties, also between two copies of one attempt.
  const merits = ({ began, grade, merit, record, code = '' }: Attempt): number[] => [
    order * began,
    grade,
    merit ?? -Infinity,
    began,
    code.length,
    record.length,
  ];
  return attempts
    .filter((attempt) => !!attempt)
    .sort((a, b) => compareMerits(merits(a), merits(b)))[0];
}

/** Negative if the first is better. The earliest merit in which they differ decides. */
export function compareMerits(one: readonly number[], other: readonly number[]): number {
  return other.map((merit, index) => merit - one[index]).find(Boolean) ?? 0;
}

/** Checks what comes from storage or a gradebook. Throws if it is not work. */
export function readWork(data: unknown): Work {
  const { counted, drafts, time } = data as Work;
  const isSound =
    (!counted ||
      (counted.grade >= 0 && counted.grade <= 1 && typeof counted.record === 'string')) &&
    drafts.every(({ text }) => text === null || typeof text === 'string');
  if (isSound && Number.isFinite(time)) return merge(NO_WORK, data as Work);
  throw new TypeError('Not work');
}

/** The number of the attempt that is on, or is next. */
export function nextAttempt({ closed }: Work): number {
  return Object.keys(closed).length + 1;
}
