/** What one piece of work comes to, be it a game or a bot, and which of several counts. */
import { compareMerits, type Count } from '../../features/assignment/index.js';
import type { Key } from './texts.js';
import type { Work } from './work/work.js';

/** Each student has exactly one. */
export const STANDINGS = ['graded', 'checked', 'waiting', 'differ', 'failed', 'missing'] as const;
type Standing = (typeof STANDINGS)[number];

export interface Replay {
  readonly title: string;
  readonly result: string;
  readonly problem?: string;
  /** Absent if the game never began. */
  readonly record?: string | undefined;
  /** In a match, who sat in each seat. */
  readonly names?: string[];
}

export interface Mark {
  readonly standing: Standing;
  readonly outcome: Key;
  readonly work?: Work;
  /** Of its game. */
  readonly tag?: string;
  readonly score?: number | undefined;
  /** More is better. Only a score that can stand beside the others' has one. */
  readonly merit?: number | undefined;
  /** From 0 to 1. */
  readonly grade?: number | undefined;
  /** Its place among the student's attempts, where its seed or its label says. */
  readonly attempt?: number | undefined;
  readonly isUnfinished?: boolean;
  readonly remarks: readonly string[];
  /** For the teacher alone: they name other students, or may be unjust. */
  readonly suspicions?: readonly string[];
  readonly replays?: readonly Replay[];
  /** Where a bot's code failed. */
  readonly line?: number | undefined;
}

/** Negative if the first is better. No score of another game beats one of the task's. */
export function compareMarks(one: Mark, other: Mark): number {
  return compareMerits(meritsOf(one), meritsOf(other));
}

/** Attempts that do not say which they were are taken in the order in which they stand. */
export function markThatCounts(marks: readonly Mark[], count: Count): Mark {
  // One attempt may be handed in twice: on its way, and again at its end.
  const isOutdone = (mark: Mark): boolean =>
    !!mark.attempt &&
    !!mark.isUnfinished &&
    marks.some((other) => other.attempt === mark.attempt && compareMarks(other, mark) < 0);
  const inOrder = marks
    .filter((mark) => mark.grade !== undefined && !isOutdone(mark))
    .sort((a, b) => (a.attempt ?? 1) - (b.attempt ?? 1));
  return (
    (count !== 'best' && inOrder.at(count === 'first' ? 0 : -1)) || marks.toSorted(compareMarks)[0]
  );
}

function meritsOf({ standing, grade = -1, merit, score }: Mark): number[] {
  const has = (figure: unknown): number => Number(figure !== undefined);
  return [grade, has(merit), merit ?? 0, Number(standing !== 'differ' && has(score)), has(score)];
}
