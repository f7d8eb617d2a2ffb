import {
  inspect,
  type Answer,
  type CodeLanguage,
  type PythonFiles,
  type Question,
  type Reply,
  type WorkerRequest,
} from '../protocol/index.js';
import { Failure, type Fault, type Place } from './failure.js';
import { createFrame, type FrameMessage } from './frame.js';

export const SECONDS_PER_MOVE = 3;
const CHECKS_PER_SECOND = 4;

/** How long each party may be silent when it owes an answer, and what its silence means. */
const TIMEOUTS = {
  frame: { seconds: SECONDS_PER_MOVE, fault: 'blocked' },
  worker: { seconds: 120, fault: 'no-start' },
  bot: { seconds: SECONDS_PER_MOVE, fault: 'too-slow' },
} as const;

export type AsyncBot = (view: unknown) => Promise<unknown>;
export type Printer = (text: string, place: Place | undefined) => void;

export interface WorkerScript {
  language: CodeLanguage;
  script: string;
  /** How many of the script's lines come before the student's first. */
  linesAbove: number;
  files?: PythonFiles;
}

/** One run of a student's code, until it fails or is ended. */
export interface Run {
  /**
   * The bot for one game, with variables of its own. Games played at once need different lanes.
   * Its promise is rejected with a `Failure` if the code fails.
   */
  bot(game: number, lane?: number): AsyncBot;
  end(): void;
}

interface Waiting {
  place: Place;
  resolve(move: unknown): void;
  reject(error: unknown): void;
}

/**
 * A worker in a sandboxed frame. JavaScript's holds its code, and closes with its one run.
 * Python's is slow to start, so it serves run after run for as long as it answers.
 */
export class Sandbox {
  /** Why it has closed, if it has. */
  closedBy: Error | undefined;
  readonly #frameChannel = new MessageChannel();
  readonly #workerChannel = new MessageChannel();
  readonly #script: WorkerScript;
  readonly #waiting: Waiting[] = [];
  readonly #unsent: Question[] = [];
  readonly #watchdog: ReturnType<typeof setInterval>;
  readonly #frame: HTMLIFrameElement;
  #run: { print: Printer; endedBy?: Error } | undefined;
  /** Nobody owes an answer while the browser loads the frame. */
  #awaited: keyof typeof TIMEOUTS | undefined;
  #silentChecks = 0;
  #loaded = 0;
  #watchers: { onProgress(share: number): void; resolve(): void }[] = [];

  /** Throws a `Failure` if the page allows no frame. */
  constructor(parent: ParentNode, script: WorkerScript) {
    this.#frame = createFrame(script.language);
    this.#script = script;
    this.#frameChannel.port1.onmessage = ({ data }) => this.#onFrameMessage(data);
    this.#workerChannel.port1.onmessage = ({ data }) => this.#onWorkerReply(data);
    this.#watchdog = setInterval(() => this.#checkSilence(), 1000 / CHECKS_PER_SECOND);
    this.#frame.onload = (): void => {
      this.#awaited = 'frame';
      const ports = [this.#frameChannel.port2, this.#workerChannel.port2];
      this.#frame.contentWindow?.postMessage(script.script, '*', ports);
    };
    if (script.files) this.#post({ files: script.files });
    parent.append(this.#frame);
  }

  /** Waits until the worker has loaded and owes no answer, or has closed. */
  whenFree(onProgress: (share: number) => void): Promise<void> {
    return new Promise((resolve) => {
      this.#watchers.push({ onProgress, resolve });
      this.#tellWatchers();
    });
  }

  begin(code: string, print: Printer): Run {
    const run = (this.#run = { print, endedBy: this.closedBy });
    if (this.#script.language === 'python') this.#post({ code });
    const bot = (game: number, lane = 0): AsyncBot => {
      let move = 0;
      return (view) =>
        new Promise((resolve, reject) => {
          if (run.endedBy) return reject(run.endedBy);
          const place = { game, move: ++move };
          this.#waiting.push({ place, resolve, reject });
          this.#unsent.push({ ...place, lane, view });
          this.#sendQuestions();
        });
    };
    return { bot, end: () => void (run.endedBy ?? this.#endRun(new Error('The run has ended.'))) };
  }

  /** Removing the frame stops its worker, whatever that is doing. */
  close(cause = new Error('The sandbox is closed.')): void {
    this.closedBy ??= cause;
    clearInterval(this.#watchdog);
    this.#frame.remove();
    for (const { port1 } of [this.#frameChannel, this.#workerChannel]) {
      port1.onmessage = null;
      port1.close();
    }
    this.#abandonRun(cause);
    this.#tellWatchers();
  }

  #endRun(cause: Error): void {
    if (this.#script.language === 'python') this.#abandonRun(cause);
    else this.close(cause);
  }

  /** Questions that were sent stay in `#waiting`, so that the watchdog still stops a loop. */
  #abandonRun(cause: Error): void {
    if (this.#run) this.#run.endedBy ??= cause;
    this.#run = undefined;
    for (const { reject } of this.#waiting) reject(cause);
    this.#waiting.length -= this.#unsent.splice(0).length;
  }

  #post(request: WorkerRequest): void {
    this.#workerChannel.port1.postMessage(request);
  }

  /** A message costs more than a simple bot's move, so questions gather while the worker is busy. */
  #sendQuestions(): void {
    if (this.#unsent.length === 0 || this.#waiting.length !== this.#unsent.length) return;
    this.#post(JSON.stringify(this.#unsent.splice(0)));
  }

  #onFrameMessage(message: FrameMessage): void {
    if (message.type === 'threw') {
      // In Python's worker such a line is Pyodide's, not the student's.
      const lines = this.#script.language === 'python' ? [] : [message.line];
      this.close(this.#failure(this.#thrown(message.text.replace(/^Uncaught /, ''), lines)));
    } else if (message.type === 'blocked') this.close(this.#failure({ type: 'blocked' }));
    else if (this.#awaited === 'frame') this.#awaited = 'worker';
  }

  #onWorkerReply(reply: Reply): void {
    if (reply.type === 'log') return this.#run?.print(`${reply.text}`, this.#waiting[0]?.place);
    if (reply.type === 'blocked') return this.close(this.#failure(reply));
    if (reply.type === 'crashed') return this.close(this.#failure(this.#thrown(reply.text, [])));
    this.#silentChecks = 0;
    this.#awaited = reply.type === 'loading' ? 'worker' : 'bot';
    if (reply.type === 'loading') this.#loaded = reply.share;
    else if (reply.type !== 'ready') this.#onAnswer(reply);
    this.#sendQuestions();
    this.#tellWatchers();
  }

  #onAnswer(answer: Answer): void {
    if (answer.type === 'threw') {
      this.#endRun(this.#failure(this.#thrown(answer.text, answer.lines)));
    }
    if (answer.type === 'no-bot') this.#endRun(new Failure({ type: 'no-bot' }));
    this.#waiting.shift()?.resolve(answer.type === 'move' && answer.move);
  }

  #tellWatchers(): void {
    const isFree = this.closedBy || (this.#awaited === 'bot' && this.#waiting.length === 0);
    if (isFree) for (const { resolve } of this.#watchers.splice(0)) resolve();
    else this.#watchers.at(-1)?.onProgress(this.#loaded);
  }

  /** Counts checks and not time, so that a page that was itself held up blames nobody. */
  #checkSilence(): void {
    if (!this.#awaited || (this.#awaited === 'bot' && this.#waiting.length === 0)) return;
    const { seconds, fault } = TIMEOUTS[this.#awaited];
    if (++this.#silentChecks > seconds * CHECKS_PER_SECOND) {
      this.close(this.#failure({ type: fault }));
    }
  }

  #thrown(text: string, scriptLines: number[]): Fault {
    const { linesAbove } = this.#script;
    const line = scriptLines.find((candidate) => candidate > linesAbove);
    return { type: 'threw', text: inspect(text), line: line && line - linesAbove };
  }

  #failure(fault: Fault): Failure {
    return new Failure(fault, this.#awaited === 'bot' ? this.#waiting[0]?.place : undefined);
  }
}
