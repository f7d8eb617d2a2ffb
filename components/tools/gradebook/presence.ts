/** Longer than a pause in a lesson, and shorter than going to another device for an attempt. */
const LONGEST_ABSENCE_MS = 15 * 60_000;
const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'wheel'];

/** Where the time lies, so that it lasts as long as what the host has told the page. */
interface Diary {
  lastSeen: number | undefined;
}

/**
 * For a host that says what it holds only at the launch. That stays true for as long as the student
 * stays at this page: after an absence they may have worked elsewhere.
 */
export class Presence {
  readonly #diary: Diary;

  constructor(diary: Diary) {
    this.#diary = diary;
    diary.lastSeen ??= Date.now();
    for (const type of SIGNS_OF_LIFE)
      addEventListener(type, () => this.note(), { capture: true, passive: true });
  }

  /** By the date, since timers and `performance.now` stand still while a computer sleeps. */
  get wasAway(): boolean {
    return Date.now() - (this.#diary.lastSeen ?? Infinity) > LONGEST_ABSENCE_MS;
  }

  /** The student is here. That does not undo an absence. */
  note(): void {
    if (!this.wasAway) this.renew();
  }

  /** The host is known to hold nothing that this page lacks. */
  renew(): void {
    this.#diary.lastSeen = Date.now();
  }
}
