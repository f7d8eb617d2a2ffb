import type { Embed, Values } from '../site-page/index.js';
import type { Draft } from './draft.js';
import type { Translate } from './texts.js';

/** Something that the author must put right. `field` is where, if that is known. */
export interface Fault {
  readonly field: string | undefined;
  readonly message: string;
}

/** What it takes to name a field. */
export interface Labels {
  readonly t: Translate;
  /** One of the chosen game's own texts. */
  gameText(key: string): string;
  readonly draft: Draft;
  readonly embed: Embed;
}

/** What the parts of the builder's screen are given to draw, and to change the draft with. */
export interface Context extends Labels {
  /** The embed's own, or else the builder's. */
  readonly language: string;
  /** Where the preview of a replay stands. */
  readonly step: number | undefined;
  /** What the fields hold. */
  readonly shown: Values;
  readonly faults: readonly Fault[];
  /** One step for undo. With `typedIn`, it goes on the step of that field's last keystroke. */
  set(values: Record<string, string | undefined>, typedIn?: string): void;
}
