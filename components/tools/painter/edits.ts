import type { ReactiveControllerHost } from 'lit';

/** A draft, with undo and redo. */
export class Edits<Draft> {
  readonly #host: ReactiveControllerHost;
  readonly #drafts: Draft[];
  #at: number;
  #lastField: string | undefined;

  /** It stands at the last of `drafts`. */
  constructor(host: ReactiveControllerHost, ...drafts: Draft[]) {
    this.#host = host;
    this.#drafts = drafts;
    this.#at = drafts.length - 1;
  }

  get draft(): Draft {
    return this.#drafts[this.#at];
  }

  /** The draft, after those that undo leads back to. */
  get trail(): Draft[] {
    return this.#drafts.slice(0, this.#at + 1);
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
