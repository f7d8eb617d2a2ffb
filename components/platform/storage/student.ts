/** Students share computers, so each has storage of their own once a gradebook has named them. */
import { digest } from '../../../games/core/text.js';
import { publish, published } from '../between-scripts.js';

/** Also the event that tells elements which are already on the page to open their storage again. */
export const STUDENT = 'recess-games:student';
const LAUNCH = 'recess-games:launch';

/** What storage keys begin with where no student is named, and in a file of progress. */
export const SHARED_ROOT = 'recess-games:';

/** What the gradebook's script knows of how the page was opened. */
export interface Launch {
  /** Set while nobody is named. Work on a task then belongs to this one visit. */
  readonly visit?: string | undefined;
  /** Whether a gradebook has answered. If none has, students say themselves who is working. */
  readonly isHosted?: boolean;
  readonly name?: string | undefined;
  /** In either, nothing counts. A preview may come before the first attempt. */
  readonly mode?: 'review' | 'preview' | undefined;
}

export function setStudent(id: string): void {
  publish(STUDENT, digest(id));
}

export function namedStudent(): string | undefined {
  return published(STUDENT);
}

export function setLaunch(change: Launch): void {
  publish(LAUNCH, { ...launch(), ...change });
  publish(STUDENT, namedStudent());
}

export function launch(): Launch {
  return published(LAUNCH) ?? {};
}

/** What every storage key begins with. */
export function storageRoot(): string {
  const student = namedStudent();
  return student === undefined ? SHARED_ROOT : `recess-games@${student}:`;
}
