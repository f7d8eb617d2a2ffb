import type { ReactiveControllerHost } from 'lit';
import { FIRST_DRAFT, type Draft } from './draft.js';

/** The draft, with undo and redo. */
export class Edits {
  readonly #host: ReactiveControllerHost;
  #drafts = [FIRST_DRAFT];
  #at = 0;
  #lastField: string | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get draft(): Draft {
    return this.#drafts[this.#at];
  }

  get canUndo(): boolean {
    return this.#at > 0;
  }

  get canRedo(): boolean {
    return this.#at < this.#drafts.length - 1;
  }

  /** Keystrokes in one `field` are undone together. */
  change(draft: Draft, field?: string): void {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    if (field === undefined || field !== this.#lastField) this.#at++;
    this.#drafts.splice(this.#at, Infinity, draft);
    this.#lastField = field;
    this.#host.requestUpdate();
  }

  /** Makes the present draft the first. */
  forgetPast(): void {
    this.#drafts = [this.draft];
    this.#at = 0;
  }

  undo(): void {
    if (this.canUndo) this.#step(-1);
  }

  redo(): void {
    if (this.canRedo) this.#step(1);
  }

  #step(by: number): void {
    this.#at += by;
    this.#lastField = undefined;
    this.#host.requestUpdate();
  }
}
