/** What a host keeps for a student: the grade, its record in plain, and the rest of the work packed. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import {
  attemptThatCounts,
  countSetting,
  EARLIER,
  FOR_GOOD,
  merge,
  NO_WORK,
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
  readonly work: Work;
}

/** What can be left out where there is no room. `measured` is the code that got the grade. */
export type Part = 'record' | 'draft' | 'measured' | 'earlier';

const VERSION = 1;
/** Of an attempt, and of a game in progress. */
const RECORD_KEYS = ['record', 'text'];

/** What a host's state adds to the work on this task. */
export function workIn(state: State, task: Task): Work {
  const { saved } = state;
  if (saved?.task === task.id) return saved.work;
  // The teacher has changed the task. The code, or the game, may still suit it.
  if (saved) return saved.kind === task.kind ? { ...saved.work, counted: undefined } : NO_WORK;
  const counted = standingIn(state, task);
  return counted ? merge(NO_WORK, { counted, closed: { [EARLIER]: FOR_GOOD } }) : NO_WORK;
}

/** The state to give a host that holds `held`. */
export function stateOf(held: State, task: Task, work: Work): State {
  const counted = attemptThatCounts([standingIn(held, task), work.counted]);
  const saved = { task: task.id, kind: task.kind, work };
  return { grade: counted?.grade ?? null, record: counted?.record ?? '', saved };
}

/** A grade that the host has, and that its work does not account for, is an attempt too. */
function standingIn({ grade, record, saved }: State, task: Task): Attempt | undefined {
  const own = saved?.task === task.id ? saved.work.counted : undefined;
  // SCORM keeps whole percents.
  if (grade === null || (own && Math.abs(own.grade - grade) < 0.011)) return undefined;
  // The host knows which was the first or the last. What a browser kept of 1.1 is only the best.
  return { id: EARLIER, began: countSetting() === 'first' ? -1 : 1, grade, record };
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
    const { version, task, kind, work } = JSON.parse(json, (key, value) =>
      RECORD_KEYS.includes(key) && value === 0 ? record : value,
    );
    if (version === VERSION) return { grade, record, saved: { task, kind, work: readWork(work) } };
  } catch {
    // As for a later release.
  }
  return { grade, record };
}
