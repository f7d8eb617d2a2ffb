/**
 * A hand-in is a record or code with a label before it, which says whose it is and for what task:
 * `[Ann Lee - Week 3 ?embed=<tag>/seed=week+3/goal=60/count=best/student=Ann+Lee/attempt=2]`.
 * The label is one line, with nothing in it that a sheet, markup or a comment in code would act on.
 */
import { countSetting, type Task } from './task.js';

const LONGEST_WORDS = 60;
/** It has no flags, so that each user can give its own. A query has no `?`, which keeps it linear. */
export const LABEL = /\[[^[\]\0]*\?(embed=[^[\]\0?]*)\]/;

export interface Label {
  readonly student: string;
  /** The task's title. */
  readonly heading: string;
  readonly attempt?: number | undefined;
}

/** Of a file, without its ending. */
export function nameOfHandIn({ student, heading }: Label): string {
  const wordsOf = (text: string): string =>
    [...text.replace(/[^\p{L}\p{M}\p{N}'-]+/gu, ' ').trim()].slice(0, LONGEST_WORDS).join('');
  return `${wordsOf(student)} - ${wordsOf(heading)}`;
}

export function writeLabel({ values }: Task, label: Label): string {
  const { student, heading, attempt } = label;
  const parameters = new URLSearchParams({ ...values, count: countSetting(), heading, student });
  if (attempt) parameters.set('attempt', `${attempt}`);
  return `[${nameOfHandIn(label)} ?${`${parameters}`.replaceAll('&', '/')}]`;
}

/** The first in a text, also after mail has wrapped it. */
export function readLabel(text: string): (Label & { values: Task['values'] }) | undefined {
  const query = LABEL.exec(text)?.[1].replaceAll('/', '&').replace(/[\s>]/g, '');
  if (!query) return undefined;
  const { student = '', attempt, ...values } = Object.fromEntries(new URLSearchParams(query));
  return { student, heading: values.heading ?? '', attempt: Number(attempt) || undefined, values };
}
