import type { Desk, TaskKey } from '../../features/assignment/index.js';
import type { Locale } from '../../platform/index.js';
import type { Draft } from './editor/draft.js';
import type { Runner } from './runner.js';
import type { Key } from './texts.js';

/** What the lab's buttons, reports and dialogs work with. */
export interface Workbench extends Desk {
  readonly draft: Draft;
  readonly runner: Runner;
  readonly locale: Locale<Key | TaskKey>;
  /** Measures the code in the editor. */
  measure(): void;
}
