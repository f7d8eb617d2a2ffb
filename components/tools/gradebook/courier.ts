import {
  addsTo,
  countSetting,
  percentOf,
  type Homework,
  type Task,
} from '../../features/assignment/index.js';
import type { Host, Opening, Receipt } from './host.js';
import { stateOf, workIn, type State } from './state.js';

/** Work is sent once it has been left alone for a moment, or else when it has waited this long. */
const QUIET_MS = 1000;
const LONGEST_WAIT_MS = 30_000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 120_000;

/** Brings one task's work from a host that has answered, and takes each change back until it arrives. */
export class Courier {
  /** What the host is known to hold. */
  held: State;
  /** Of the last sending. */
  receipt: Receipt | undefined;
  /** When a grade last arrived. */
  gradedAt: Date | undefined;
  readonly #host: Host;
  readonly #isWritable: boolean;
  readonly #changed: () => void;
  /** The mark that this student's state has, or will have, where the host names nobody. */
  readonly #author: string | undefined;
  #homework: Homework | undefined;
  #task: Task | undefined;
  #taken: string | undefined;
  #workedAt = 0;
  #isInDoubt: boolean;
  #isGradeInDoubt: boolean;
  /** The attempt that was last sent after. */
  #told = attemptOf(undefined);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #dueBy = Infinity;
  #retryMs = FIRST_RETRY_MS;
  #isSending = false;
  /** Whether another student has signed in since the page was opened. */
  #isAnothers = false;

  constructor(host: Host, opening: Opening, visit: string | undefined, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    this.held = opening.state;
    this.#isInDoubt = this.#isGradeInDoubt = !!opening.isInDoubt;
    this.#author = opening.student ? undefined : (this.held.saved?.work.author ?? visit);
    this.#isWritable = !opening.mode;
  }

  /** As the host should have it. */
  get state(): State {
    const [homework, task] = [this.#homework, this.#task];
    if (!homework || !task || !this.#isWritable) return this.held;
    return stateOf(this.held, task, { ...homework.work, author: this.#author });
  }

  get hasGradeArrived(): boolean {
    const [held, wanted] = [this.held, this.state].map(({ grade }) => grade && percentOf(grade));
    return !this.#isGradeInDoubt && held === wanted;
  }

  /** Whether sending could replace what was done elsewhere. A new pass cannot lower a grade. */
  get isHeldBack(): boolean {
    if (!this.#host.presence?.wasAway || !this.#hasNews) return false;
    return this.state.grade !== 1 || this.hasGradeArrived || countSetting() === 'first';
  }

  /** The student says that they have worked nowhere else. */
  release(): void {
    this.#host.presence?.renew();
    void this.send();
  }

  /** Called on every change of the work. */
  follow(homework: Homework, task: Task): void {
    [this.#homework, this.#task] = [homework, task];
    const taken = `${homework.key} ${homework.owner}`;
    if (taken !== this.#taken) homework.add(workIn(this.held, task));
    this.#taken = taken;
    // A gamepad sends no events.
    if (homework.work.time !== this.#workedAt) this.#host.presence?.note();
    this.#workedAt = homework.work.time;
    if (!this.#hasNews || this.#isSending || this.isHeldBack) return;
    const isGraded =
      attemptOf(homework) !== this.#told || (!this.hasGradeArrived && !this.#isInDoubt);
    // After a failure the retry is set already, and only a new attempt brings it forward.
    if (isGraded) this.#sendIn(0);
    else if (!this.receipt || !this.#isInDoubt) this.#sendSoon();
  }

  async send(): Promise<void> {
    const [homework, task] = [this.#homework, this.#task];
    if (!homework || !task || !this.#hasNews || this.#isSending) return;
    if (this.isHeldBack) return this.#changed();
    this.#isSending = true;
    this.#dueBy = Infinity;
    clearTimeout(this.#timer);
    if (this.#host.read) this.#take(await this.#host.read(), homework, task);
    const { state } = this;
    const isGraded = attemptOf(homework) !== this.#told || !this.hasGradeArrived;
    this.#told = attemptOf(homework);
    this.#isGradeInDoubt = !this.hasGradeArrived;
    this.#isInDoubt = true;
    this.receipt = this.#isAnothers ? { delivery: 'refused' } : await this.#host.send(state);
    this.#isSending = false;
    if (this.receipt.delivery === 'sent') this.#arrived(homework, state, isGraded);
    else {
      this.#sendIn(this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    }
    this.#changed();
  }

  /** The page is closing, and may not get another turn. */
  sendLast(): void {
    this.#homework?.workplace.flush?.();
    this.#homework?.catchUp();
    if (this.#hasNews && !this.#isAnothers && !this.isHeldBack)
      void this.#host.send(this.state, true);
  }

  get #hasNews(): boolean {
    const [homework, task] = [this.#homework, this.#task];
    if (!homework || !task || !this.#isWritable) return false;
    return (
      this.#isInDoubt || !this.hasGradeArrived || addsTo(workIn(this.held, task), homework.work)
    );
  }

  #take(now: State | undefined, homework: Homework, task: Task): void {
    if (!now) return;
    const author = now.saved?.work.author;
    this.#isAnothers = author !== this.#author && !!(author ?? this.held.saved?.work.author);
    if (this.#isAnothers) return;
    this.held = now;
    homework.add(workIn(now, task));
  }

  #arrived(homework: Homework, state: State, isGraded: boolean): void {
    this.held = state;
    this.#host.presence?.renew();
    this.#isInDoubt = this.#isGradeInDoubt = false;
    this.#retryMs = FIRST_RETRY_MS;
    if (isGraded) this.gradedAt = new Date();
    if (homework.work.author !== this.#author) homework.add({ author: this.#author });
  }

  #sendSoon(): void {
    this.#dueBy = Math.min(this.#dueBy, performance.now() + LONGEST_WAIT_MS);
    const left = this.#dueBy - performance.now();
    const mustWait = this.#host.stallsPage && this.#homework?.workplace.isBusy?.();
    this.#sendIn(mustWait ? left : Math.min(QUIET_MS, left));
  }

  #sendIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), ms);
  }
}

/** The latest. Playing on after a pass makes no other. */
function attemptOf(homework: Homework | undefined): string {
  return `${homework?.latest?.id} ${homework?.latest?.grade}`;
}
