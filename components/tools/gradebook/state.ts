/** What a host keeps for a student: the grade, its record in plain, and the rest of the work packed. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { digest } from '../../../games/core/text.js';
import {
  countSetting,
  EARLIER,
  FOR_GOOD,
  gradeOfScore,
  merge,
  NO_WORK,
  percentOf,
  readWork,
  type Attempt,
  type Task,
  type Work,
} from '../../features/assignment/index.js';

export interface State {
  /** `null` until an attempt has been graded. */
  readonly grade: number | null;
  readonly record: string;
  /** Release 1.1 left none. */
  readonly saved?: Saved | undefined;
}

interface Saved {
  readonly task: string;
  readonly kind: string;
  /** The same for tasks that differ in nothing but their goal. */
  readonly trial?: string | undefined;
  readonly work: Work;
}

/** What can be left out where there is no room. `measured` is the code that got the grade. */
export type Part = 'record' | 'draft' | 'measured' | 'earlier';

const VERSION = 1;
/** Of an attempt, and of a game in progress. */
const RECORD_KEYS = ['record', 'text'];

/** What a host's state adds to the work on this task. */
export function workIn({ grade, record, saved }: State, task: Task): Work {
  if (saved?.task === task.id) return saved.work;
  // The teacher has changed the task. The code, or the game, may still suit it.
  if (saved)
    return saved.kind === task.kind ? { ...saved.work, counted: regraded(saved, task) } : NO_WORK;
  if (grade === null) return NO_WORK;
  // The host knows which was the first or the last. What a browser kept of 1.1 is only the best.
  const counted = { id: EARLIER, began: countSetting() === 'first' ? -1 : 1, grade, record };
  return merge(NO_WORK, { counted, closed: { [EARLIER]: FOR_GOOD } });
}

/** The state to give a host that holds `held`. */
export function stateOf(held: State, task: Task, work: Work): State {
  const { grade = null, record = '' } = work.counted ?? {};
  const saved = { task: task.id, kind: task.kind, trial: trialOf(task), work };
  const stands = isOfAnotherTask(held, task) && (held.grade ?? 0) > (grade ?? -1);
  return stands ? { ...held, saved } : { grade, record, saved };
}

/**
 * Whether the host has a grade that no attempt at this task accounts for. It was earned, so it
 * stands until it is beaten, whichever attempt counts.
 */
function isOfAnotherTask({ grade, saved }: State, task: Task): boolean {
  if (grade === null || !saved) return false;
  const own = saved.task === task.id && saved.work.counted;
  // SCORM keeps whole percents.
  return !own || percentOf(grade) > percentOf(own.grade);
}

/** The attempt that counted, under today's goal, if only the goal has changed. */
function regraded({ trial, work: { counted } }: Saved, task: Task): Attempt | undefined {
  const goal = Number(task.values.goal);
  if (counted?.merit === undefined || !goal || trial !== trialOf(task)) return undefined;
  // Its merit is its score, negated where fewer is better. Help or a loss gives 0 under any goal.
  const { grade, merit } = counted;
  const lowerIsBetter = merit < 0;
  return { ...counted, grade: grade && gradeOfScore({ lowerIsBetter }, Math.abs(merit), goal) };
}

function trialOf({ values }: Task): string {
  return digest(Object.entries({ ...values, goal: '' }).sort());
}

/** Whether the work is a game, and not a lab's code. */
export function holdsGame({ saved }: State): boolean {
  const { counted, drafts = [] } = saved?.work ?? {};
  return counted?.code === undefined && drafts.every(({ moves }) => moves !== undefined);
}

/** The most valuable first. Code cannot be had again, and a measurement's records can. */
export function partsOf(state: State): Part[] {
  return holdsGame(state)
    ? ['record', 'draft', 'earlier']
    : ['draft', 'measured', 'record', 'earlier'];
}

export function without(state: State, omitted: readonly Part[]): State {
  if (!state.saved) return state;
  const { counted, drafts, closed } = state.saved.work;
  const has = (part: Part): boolean => !omitted.includes(part);
  const work = {
    ...state.saved.work,
    counted: counted && {
      ...counted,
      record: has('record') ? counted.record : '',
      code: has('measured') ? counted.code : undefined,
    },
    drafts: drafts.filter((_, index) => has(index === 0 ? 'draft' : 'earlier')),
    // Without the draft that was made from them, older ones on another device must stay.
    closed: has('draft') || holdsGame(state) ? closed : {},
  };
  return { ...state, record: has('record') ? state.record : '', saved: { ...state.saved, work } };
}

/** In base 64. A record that stands beside it in plain is packed as 0. */
export function pack({ record, saved }: State): string {
  if (!saved) return '';
  const json = JSON.stringify({ version: VERSION, ...saved }, (key, value) =>
    RECORD_KEYS.includes(key) && value === record ? 0 : value,
  );
  return btoa(strFromU8(deflateSync(strToU8(json)), true));
}

/** Work that is damaged, cut off or of a later release is passed over, and the grade stays. */
export function unpack(grade: number | null, record: string, packed: string): State {
  try {
    const json = strFromU8(inflateSync(strToU8(atob(packed), true)));
    const { version, task, kind, trial, work } = JSON.parse(json, (key, value) =>
      RECORD_KEYS.includes(key) && value === 0 ? record : value,
    );
    if (version === VERSION)
      return { grade, record, saved: { task, kind, trial, work: readWork(work) } };
  } catch {
    // As for a later release.
  }
  return { grade, record };
}
