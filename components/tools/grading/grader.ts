/**
 * Makes the table from the task and the work as they are now. Any change starts it again, so no row
 * can be stale. Replays and measurements are kept by all that they depend on, and made only once.
 */
import type { GameError } from '../../../games/core/errors.js';
import { identityOf } from '../bot-lab/engine/index.js';
import { isOurFault, likenessOfCode, markBot, type Result } from './bots/marks.js';
import { measureAlone, StudentBot } from './bots/players.js';
import { findCopies, type Likeness, type Original } from './copies.js';
import type { Mark } from './mark.js';
import { check, type Game } from './records/check.js';
import { markGame } from './records/marks.js';
import { rowOf, type Row } from './rows.js';
import { inSlices } from './slices.js';
import type { Task } from './task/task.js';
import type { Wording } from './wording.js';
import type { Drop } from './work/entries.js';
import { rosterOf, type Corrections, type Student } from './work/roster.js';
import { isCode, isRecord, type CodeWork, type Work } from './work/work.js';

export interface Job {
  readonly drops: readonly Drop[];
  readonly corrections: Corrections;
  readonly task: Task | undefined;
  readonly seconds: number;
  readonly wording: Wording;
}

interface Host {
  /** Where the sandboxes' hidden frames go. */
  readonly renderRoot: ParentNode;
  requestUpdate(): void;
}

export class Grader {
  rows: readonly Row[] = [];
  /** From 0 to 1, while there is work to do. */
  progress: number | undefined;
  readonly #host: Host;
  readonly #games = new Map<string, Game | GameError>();
  readonly #results = new Map<string, Result>();
  #stopper = new AbortController();
  #job: Job | undefined;
  #isPaused = false;

  constructor(host: Host) {
    this.#host = host;
  }

  async grade(job = this.#job): Promise<void> {
    this.#stopper.abort();
    const { signal } = (this.#stopper = new AbortController());
    this.#show(0);
    try {
      if ((this.#job = job)) await this.#run(job, signal);
      if (!signal.aborted) this.#show(undefined);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** No bot runs until `resume`, and the table says which have not. */
  pause(): void {
    this.#isPaused = true;
    void this.grade();
  }

  /** Runs again whatever could not be run, and any `works`, which a busy computer may have slowed. */
  resume(works: readonly Work[] = []): void {
    for (const [key, result] of this.#results) if (isOurFault(result)) this.#results.delete(key);
    for (const work of works.filter(isCode)) this.#results.delete(keyOf(work, this.#job as Job));
    this.#isPaused = false;
    void this.grade();
  }

  async #run(job: Job, signal: AbortSignal): Promise<void> {
    const { task, seconds } = job;
    const students = await inSlices(rosterOf(job.drops, job.corrections), signal);
    const showRows = async (): Promise<void> => {
      this.rows = await inSlices(this.#rowsOf(students, job), signal);
      this.#host.requestUpdate();
    };
    const waiting = students
      .flatMap(({ works }) => works)
      .filter((work) => suits(work, task) && !this.#resultOf(work, job));
    await showRows();
    if (!task?.exercise) {
      await inSlices(this.#replay(waiting.filter(isRecord).map(({ record }) => record)), signal);
      return waiting.length > 0 ? showRows() : undefined;
    }
    for (const [done, work] of this.#isPaused ? [] : waiting.filter(isCode).entries()) {
      if (this.#resultOf(work, job)) continue;
      const context = { parent: this.#host.renderRoot, signal, seconds };
      const advance = (share: number): void =>
        void (signal.aborted || this.#show((done + share) / waiting.length));
      const result = await measureAlone(new StudentBot('', work), task.exercise, context, advance);
      signal.throwIfAborted();
      this.#results.set(keyOf(work, job), result);
      await showRows();
    }
  }

  *#replay(records: readonly string[]): Generator<void> {
    for (const [done, record] of records.entries()) {
      this.#show(done / records.length);
      if (!this.#games.has(record)) this.#games.set(record, yield* check(record));
      yield;
    }
  }

  *#rowsOf(students: readonly Student[], job: Job): Generator<void, Row[]> {
    const { task, wording } = job;
    const suiting = ({ works }: Student): Work[] => works.filter((work) => suits(work, task));
    const likenessOf = (work: Work): Likeness | undefined =>
      isCode(work)
        ? likenessOfCode(work)
        : (this.#games.get(work.record) as Partial<Game> | undefined)?.likeness;
    const handedIn = students.flatMap((student) =>
      suiting(student).map((work) => [student, likenessOf(work)] as const),
    );
    const originals = yield* findCopies(handedIn);
    const originalOf = (work: Work): Original | undefined =>
      originals.get(likenessOf(work)?.whole ?? '');
    const rows: Row[] = [];
    for (const student of students) {
      const marks = suiting(student).map((work) => this.#markOf(work, job));
      rows.push(rowOf(student, marks, originalOf, task, wording));
      yield;
    }
    return rows;
  }

  #markOf(work: Work, job: Job): Mark {
    const { task, wording } = job;
    const game = isRecord(work) && this.#games.get(work.record);
    if (game && !task?.exercise) return markGame(work, game, task, wording);
    const result = isCode(work) && this.#results.get(keyOf(work, job));
    if (result && task?.exercise) return markBot(work, result, task, wording);
    return { work, standing: 'waiting', outcome: 'outcome.waiting', remarks: [] };
  }

  #resultOf(work: Work, job: Job): unknown {
    return isRecord(work) ? this.#games.get(work.record) : this.#results.get(keyOf(work, job));
  }

  /** A render for each hundredth is enough. */
  #show(progress: number | undefined): void {
    const rounded = progress && Math.floor(progress * 100) / 100;
    if (rounded !== this.progress) this.#host.requestUpdate();
    this.progress = rounded;
  }
}

function suits(work: Work, task: Task | undefined): boolean {
  return !task || isCode(work) === !!task.exercise;
}

function keyOf({ language, code }: CodeWork, { task, seconds }: Job): string {
  return [task?.exercise && identityOf(task.exercise), seconds, language, code].join('\n');
}
