import type { ReactiveController, ReactiveElement } from 'lit';
import { digest } from '../../../games/core/text.js';
import { dispatch } from '../../platform/events.js';
import { pageIdentity, placeOf } from '../../platform/links.js';
import { listen } from '../../platform/listener.js';
import { DurableStore } from '../../platform/storage/durable-store.js';
import type { Slot } from '../../platform/storage/store.js';
import { launch, namedStudent, setLaunch, STUDENT } from '../../platform/storage/student.js';
import type { Task } from './task.js';
import { addsTo, merge, NO_WORK, readWork, type Attempt, type Work } from './work.js';

/** The event by which the gradebook's script hears of a `Homework`, and of each change to it. */
export const HOMEWORK = 'recess-games:homework';

/** An owner is a named student, one visit by a student with no name, or else a pupil. */
export const NAMED = '@';
export const VISIT = '?';

/** One owner's work on one task, as this browser keeps it. */
export interface Kept {
  readonly owner: string;
  readonly key: string;
  readonly kind: string;
  readonly work: Work;
}

/** The game or the editor, in which the work is done. */
export interface Workplace {
  /** The work has changed from outside, or with `isAnothers` has become someone else's. */
  changed(isAnothers: boolean): void;
  /** Writes whatever has not been written yet. */
  flush?(): void;
  /** Whether a stall of the page would spoil a game. */
  isBusy?(): boolean;
}

/** Keeps the work on an element's task for whoever is at it, in step with the other tabs. */
export class Homework implements ReactiveController {
  readonly element: ReactiveElement;
  readonly workplace: Workplace;
  readonly store = new DurableStore('work');
  task: Task | undefined;
  /** Names the task in this browser. */
  key = '';
  owner = '';
  work = NO_WORK;
  /** All owners' work on all tasks, as last read. Reading it at every render would be slow. */
  kept: readonly Kept[] = [];
  /** The last attempt since the page was opened, whether it counts or not. */
  latest: Attempt | undefined;
  /** Set by a gradebook that takes its grade from another task on the page. */
  isPassedOver?: boolean;
  #slot: Slot<Kept> | undefined;
  #hasWritten = false;

  constructor(element: ReactiveElement, workplace: Workplace) {
    this.element = element;
    this.workplace = workplace;
    element.addController(this);
    listen(element, globalThis, STUDENT, () => {
      this.#reopen();
      this.#restore();
    });
    // A page that comes back from the browser's history has missed its `storage` events.
    for (const type of ['storage', 'pageshow'])
      listen(element, globalThis, type, () => this.catchUp() && this.#tell(false));
  }

  /** The same from one visit to the next, wherever that can be known. */
  get person(): string {
    return personOf(this);
  }

  /** From the gradebook, or as they gave it for this task or another. */
  get name(): string | undefined {
    const named = this.kept.find(({ owner, work }) => owner === this.owner && work.name);
    return launch().name ?? this.work.name ?? named?.work.name;
  }

  /** The owner of what was stored before work had owners. */
  get heir(): string {
    const student = namedStudent();
    return student ? NAMED + student : '';
  }

  /** Later than all the work, even if that comes from a device whose clock is ahead. */
  get now(): number {
    return Math.max(Date.now(), this.work.time + 1);
  }

  hostConnected(): void {
    this.#announce();
  }

  open(task: Task | undefined, isStored: boolean): void {
    // With no seed of its own, a task is told from its like on other pages by where it stands.
    const place = (): unknown =>
      task?.isGraded && task.values.seed
        ? this.element.id
        : [pageIdentity(), placeOf(this.element)];
    this.task = task;
    this.store.enabled = isStored && !!task;
    this.#turnTo(task ? digest([task.id, place()]) : '', this.#owner);
    this.#restore();
    this.#announce();
  }

  /** A change made here, and now. */
  write(change: (time: number) => Partial<Work>): void {
    this.catchUp();
    const time = this.now;
    this.#hasWritten = true;
    this.#keep({ ...change(time), time });
  }

  /** Keeps an attempt, with whatever else it changes. */
  note(attempt: Attempt, more?: Partial<Work>): void {
    this.latest = attempt;
    this.write(() => ({ ...more, counted: launch().mode ? undefined : attempt }));
  }

  /** Work from elsewhere, such as another device. */
  add(work: Partial<Work>): void {
    this.workplace.flush?.();
    this.catchUp();
    this.#keep(work);
    this.#tell(false);
  }

  /** Gives the heir what an earlier release stored. Says whether that is now safe to remove. */
  inherit(work: Partial<Work>): boolean {
    const slot = this.#slotOf(this.heir);
    const isLasting = this.#save(slot, this.heir, merge(slot.value?.work ?? NO_WORK, work));
    this.#turnTo(this.key, this.owner);
    return isLasting;
  }

  /** Takes up what another tab has written. `false` if none has. */
  catchUp(): boolean {
    if (!this.#slot?.changed) return false;
    this.#slot = this.#slotOf(this.owner);
    this.work = merge(this.work, this.#slot.value?.work ?? {});
    return true;
  }

  /** For work that has been taken over whole. */
  discard(owner: string): void {
    this.#slotOf(owner).remove();
    this.#turnTo(this.key, this.owner);
  }

  /** Where no gradebook says who is working, the student does. It holds for the whole site. */
  choosePupil(pupil: string): void {
    const { visit } = launch();
    if (!visit) this.store.open('pupil', String).save(pupil);
    setLaunch({ visit: visit && pupil });
  }

  get #owner(): string {
    const { visit } = launch();
    if (this.heir || !this.task) return this.heir;
    if (visit && this.task.isGraded) return VISIT + visit;
    return this.store.open('pupil', String).value ?? '';
  }

  /** Not a whole class's work, which would fill the page's storage. */
  #restore(): void {
    const isWanted = (key: string): boolean =>
      !key.includes(NAMED) || key.includes(`${this.owner}:`);
    if (this.task) void this.store.restore(isWanted).then(() => this.#reopen());
  }

  #reopen(): void {
    if (!this.task) return;
    const owner = this.#owner;
    const isAnothers = owner !== this.owner;
    if (isAnothers) this.workplace.flush?.();
    this.#turnTo(this.key, owner);
    this.#tell(isAnothers);
  }

  #turnTo(key: string, owner: string): void {
    if (key !== this.key || owner !== this.owner)
      [this.work, this.latest, this.#hasWritten] = [NO_WORK, undefined, false];
    [this.key, this.owner, this.#slot] = [key, owner, undefined];
    if (!this.task) return;
    const stored = (this.#slot = this.#slotOf(owner)).value?.work ?? NO_WORK;
    this.work = merge(this.work, stored);
    if (addsTo(stored, this.work)) this.#saveOwn();
    this.kept = this.store.list('of', readKept).sort((a, b) => b.work.time - a.work.time);
  }

  #keep(more: Partial<Work>): void {
    this.work = merge(this.work, more);
    this.#saveOwn();
    this.#announce();
  }

  /** A visit that only looks at what a gradebook holds leaves none of it in the browser. */
  #saveOwn(): void {
    const isWorth = this.#hasWritten || (this.owner[0] !== VISIT && addsTo(NO_WORK, this.work));
    if (this.#slot && isWorth) this.#save(this.#slot, this.owner, this.work);
  }

  #save(slot: Slot<Kept>, owner: string, work: Work): boolean {
    // A measurement has many records, which a class would fill the storage with. Its code makes them again.
    const counted = work.counted?.code ? { ...work.counted, record: '' } : work.counted;
    return slot.save({ owner, key: this.key, kind: this.task?.kind, work: { ...work, counted } });
  }

  #slotOf(owner: string): Slot<Kept> {
    return this.store.open(`of:${owner}:${this.key}`, readKept);
  }

  #tell(isAnothers: boolean): void {
    this.workplace.changed(isAnothers);
    this.#announce();
  }

  #announce(): void {
    if (!this.task) return;
    this.element.requestUpdate();
    dispatch(this.element, HOMEWORK, this);
  }
}

export function personOf({ owner, work }: Pick<Kept, 'owner' | 'work'>): string {
  return work.author ?? owner.replace(VISIT, '');
}

function readKept(data: unknown): Kept {
  const { owner, key, kind, work } = data as Kept;
  return { owner: `${owner}`, key, kind, work: readWork(work) };
}
