/** What is set for a student. The game, the lab, the gradebook and the grading page all read this. */
import { digest, tidy } from '../../../games/core/text.js';
import { kebabCase } from '../../platform/attributes.js';

const COUNTS = ['best', 'first', 'last'] as const;
export type Count = (typeof COUNTS)[number];
/** As a field of a form. */
export const COUNT = { type: 'choice', values: COUNTS, default: 'best' } as const;

export interface GradebookSettings {
  /** The attempt that counts. The default is `best`. */
  count?: Count;
}

declare global {
  var recessGradebook: GradebookSettings | undefined;
}

export interface Task {
  /** Made of all that decides a grade, and so not of its title or its address. */
  readonly id: string;
  /** The same for tasks that can take each other's drafts, as before and after a new goal. */
  readonly kind: string;
  /** Its tag, under `embed`, and its attributes: the parameters of a link that opens it. */
  readonly values: Readonly<Record<string, string>>;
  /** A lab keeps and hands in code even where nothing is graded. */
  readonly isGraded: boolean;
}

/** `kind` and `terms` are whatever tells one task from another. Stored work is found by them. */
export function defineTask(
  values: Record<string, unknown>,
  kind: unknown,
  terms: unknown,
  isGraded = true,
): Task {
  const texts = Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [kebabCase(name), asAttribute(value)]);
  return {
    id: digest([kind, terms]),
    kind: digest(kind),
    values: Object.fromEntries(texts),
    isGraded,
  };
}

/** As people type it. `undefined` if it is none of the three. */
export function readCount(value: unknown = 'best'): Count | undefined {
  return COUNTS.find((count) => count === tidy(`${value}`).toLowerCase());
}

/** Read when it is needed, so that a page may set it after the scripts have loaded. */
export function countSetting(): Count {
  return readCount(globalThis.recessGradebook?.count) ?? 'best';
}

/** Another seed, the same for every student, for a game that must not be the first attempt's. */
export function laterSeed(seed: string, attempt: number | 'practice'): string {
  const ending = `#${attempt}`;
  // A seed has at most 200 characters.
  return attempt === 1 ? seed : seed.slice(0, 200 - ending.length) + ending;
}

/** A list holds numbers, and a grid its rows. */
function asAttribute(value: unknown): string {
  return Array.isArray(value) ? value.join(typeof value[0] === 'string' ? '/' : ' ') : `${value}`;
}
