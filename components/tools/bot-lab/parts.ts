import type { Locale } from '../../platform/texts/locale.js';
import type { Desk } from '../../features/assignment/hand-in-dialog.js';
import type { Draft } from './editor/draft.js';
import type { Key } from './texts.js';
import type { Runner } from './runner.js';

/** What the lab's buttons, reports and dialogs work with. */
export interface LabParts extends Desk {
  readonly draft: Draft;
  readonly runner: Runner;
  readonly locale: Locale<Key>;
  /** Measures the code in the editor. */
  measure(): void;
}
