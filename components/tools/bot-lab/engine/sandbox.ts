import {
  inspect,
  LACKS,
  type Answer,
  type CodeLanguage,
  type Lack,
  type Question,
  type Reply,
  type WorkerRequest,
} from '../protocol/index.js';
import { Failure, type Fault, type Place, type Returned } from './failure.js';
import { createFrame, type FrameMessage } from './frame.js';
import { Watchdog } from './watchdog.js';

export const SECONDS_PER_MOVE = 3;

/** How long each party has for what it owes, and what it means if that does not come. */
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
  /** How many of the script's lines come before the student's first, if it holds the code. */
  linesAbove?: number;
  firstRequest?: WorkerRequest;
}

/** One run of a student's code, until it fails or is ended. */
export interface Run {
  /**
   * The bot for one game, with variables of its own. Games played at once need different lanes.
   * Its promise is rejected with a `Failure` if the code fails.
   */
  bot(game: number, lane?: number): AsyncBot;
  /** The latest move of a game. */
  returned(game: number): Returned | undefined;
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
  readonly #watchdog = new Watchdog();
  readonly #frame: HTMLIFrameElement;
  #run: { print: Printer; returned: Returned[]; endedBy?: Error } | undefined;
  /** No student's code runs before this. */
  #isReady = false;
  /** Of the move under way. */
  #unfinishedPrint = '';
  #busyLine: number | undefined;
  #loaded = 0;
  #watchers: { onProgress(share: number): void; resolve(): void }[] = [];

  /** Throws a `Failure` if the page allows no frame. */
  constructor(parent: ParentNode, script: WorkerScript) {
    this.#frame = createFrame(script.language);
    this.#script = script;
    this.#frameChannel.port1.onmessage = ({ data }) => this.#onFrameMessage(data);
    this.#workerChannel.port1.onmessage = ({ data }) => this.#onWorkerReply(JSON.parse(data));
    this.#frame.onload = (): void => {
      this.#await('frame');
      const ports = [this.#frameChannel.port2, this.#workerChannel.port2];
      this.#frame.contentWindow?.postMessage(script.script, '*', ports);
    };
    if (script.firstRequest) this.#post(script.firstRequest);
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
    const returned: Returned[] = [];
    const run = (this.#run = { print, returned, endedBy: this.closedBy });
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
    return {
      bot,
      returned: (game) => returned[game],
      end: () => void (run.endedBy ?? this.#endRun(new Error('The run has ended.'))),
    };
  }

  /** Removing the frame stops its worker, whatever that is doing. */
  close(cause = new Error('The sandbox is closed.')): void {
    this.closedBy ??= cause;
    this.#watchdog.stop();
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
    if (this.#unfinishedPrint) this.#print(this.#unfinishedPrint);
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
    if (this.#isReady) this.#await('bot');
  }

  #await(party: keyof typeof TIMEOUTS): void {
    const { seconds, fault } = TIMEOUTS[party];
    this.#watchdog.start(seconds, () => this.#fail({ type: fault, line: this.#busyLine }));
  }

  #onFrameMessage(message: FrameMessage): void {
    if (message.type === 'threw') {
      const line = message.line - (this.#script.linesAbove ?? Infinity);
      this.#fail(thrown({ text: message.text.replace(/^Uncaught /, ''), line }));
    } else if (message.type === 'blocked') this.#fail({ type: 'blocked' });
    else if (!this.#isReady) this.#await('worker');
  }

  /** Once the student's code runs, only an answer gives the worker more time. */
  #onWorkerReply(reply: Reply): void {
    switch (reply.type) {
      case 'log':
        return this.#print(`${reply.text}`);
      case 'busy':
        this.#unfinishedPrint = `${reply.text}`;
        this.#busyLine = lineOf(reply);
        return;
      case 'blocked':
        return this.#fail({ type: 'blocked' });
      case 'crashed':
        return this.#fail(thrown(reply));
      case 'loading':
        this.#loaded = reply.share;
        return this.#tellWatchers();
      case 'ready':
        if (this.#isReady) return;
        this.#isReady = true;
        break;
      default:
        this.#onAnswer(reply);
    }
    if (this.#waiting.length > 0 && !this.closedBy) this.#await('bot');
    else this.#watchdog.pause();
    this.#sendQuestions();
    this.#tellWatchers();
  }

  #onAnswer(answer: Answer): void {
    this.#busyLine = undefined;
    if (answer.type === 'threw') this.#endRun(this.#failure(thrown(answer)));
    if (answer.type === 'no-bot') this.#endRun(new Failure({ type: 'no-bot' }));
    const asked = this.#waiting.shift();
    if (answer.type !== 'move' || !asked || !this.#run) return;
    this.#run.returned[asked.place.game] = { text: inspect(answer.text), line: lineOf(answer) };
    asked.resolve(answer.move);
  }

  #print(text: string): void {
    this.#unfinishedPrint = '';
    this.#run?.print(text, this.#waiting[0]?.place);
  }

  #tellWatchers(): void {
    const isFree = this.closedBy || (this.#isReady && this.#waiting.length === 0);
    if (isFree) for (const { resolve } of this.#watchers.splice(0)) resolve();
    else this.#watchers.at(-1)?.onProgress(this.#loaded);
  }

  #fail(fault: Fault): void {
    this.close(this.#failure(fault));
  }

  #failure(fault: Fault): Failure {
    return new Failure(fault, this.#isReady ? this.#waiting[0]?.place : undefined);
  }
}

// A student's code may have had a hand in what these two read.

function thrown(error: { text: string; line?: number; lack?: Lack }): Fault {
  const lack = error.lack && LACKS.includes(error.lack.kind) ? error.lack : undefined;
  return { type: 'threw', text: inspect(error.text), line: lineOf(error), lack };
}

function lineOf({ line = 0 }: { line?: number }): number | undefined {
  return Number.isInteger(line) && line > 0 ? line : undefined;
}
