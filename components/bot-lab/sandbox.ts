import { Failure } from './failure.js';
import type { Fault, Place } from './failure.js';
import { createFrame } from './frame.js';
import type { FrameNews } from './frame.js';
import { workerScript } from './worker.js';
import type { Question, Reply } from './worker.js';

export const SECONDS_PER_MOVE = 3;
const CHECKS_PER_SECOND = 4;

export type AsyncBot = (view: unknown) => Promise<unknown>;
export type Printer = (text: string, place: Place | undefined) => void;

interface Waiting {
  place: Place;
  resolve(move: unknown): void;
  reject(error: unknown): void;
}

/** One run of a student's code, in a worker in a sandboxed frame, until it fails or is closed. */
export class Sandbox {
  readonly #frameChannel = new MessageChannel();
  readonly #workerChannel = new MessageChannel();
  readonly #print: Printer;
  readonly #waiting: Waiting[] = [];
  readonly #unsent: Question[] = [];
  readonly #linesAbove: number;
  readonly #watchdog: ReturnType<typeof setInterval>;
  readonly #frame: HTMLIFrameElement;
  /** Who owes an answer. Nobody does while the browser loads the frame or the worker. */
  #awaited: 'frame' | 'bot' | undefined;
  #silentChecks = 0;
  #ended: Error | undefined;

  /** Throws a `Failure` if the code cannot even start. */
  constructor(parent: ParentNode, code: string, print: Printer) {
    const { script, linesAbove } = workerScript(code);
    this.#frame = createFrame();
    this.#linesAbove = linesAbove;
    this.#print = print;
    this.#frameChannel.port1.onmessage = ({ data }) => this.#hearFrame(data);
    this.#workerChannel.port1.onmessage = ({ data }) => this.#hearWorker(data);
    this.#watchdog = setInterval(() => this.#check(), 1000 / CHECKS_PER_SECOND);
    this.#frame.onload = (): void => {
      this.#awaited = 'frame';
      const ports = [this.#frameChannel.port2, this.#workerChannel.port2];
      this.#frame.contentWindow?.postMessage(script, '*', ports);
    };
    parent.append(this.#frame);
  }

  /**
   * The bot for one game, with variables of its own. Games played at once need different lanes.
   * Its promise is rejected with a `Failure` if the code fails.
   */
  bot(game: number, lane = 0): AsyncBot {
    let move = 0;
    return (view) =>
      new Promise((resolve, reject) => {
        if (this.#ended) return reject(this.#ended);
        const place = { game, move: ++move };
        this.#waiting.push({ place, resolve, reject });
        this.#unsent.push({ ...place, lane, view });
        this.#send();
      });
  }

  close(): void {
    this.#end(new Error('The sandbox is closed.'));
  }

  /** A message costs more than a simple bot's move, so questions gather while the worker is busy. */
  #send(): void {
    if (this.#unsent.length === 0 || this.#waiting.length !== this.#unsent.length) return;
    this.#workerChannel.port1.postMessage(JSON.stringify(this.#unsent.splice(0)));
  }

  #hearFrame(news: FrameNews): void {
    if (news.type === 'threw') this.#threw(news.text.replace(/^Uncaught /, ''), [news.line]);
    else if (news.type === 'blocked') this.#fail({ type: 'blocked' });
    else if (this.#awaited === 'frame') this.#awaited = undefined;
  }

  #hearWorker(reply: Reply): void {
    if (reply.type === 'log') return this.#print(`${reply.text}`, this.#waiting[0]?.place);
    this.#silentChecks = 0;
    this.#awaited = 'bot';
    if (reply.type === 'move') this.#waiting.shift()?.resolve(reply.move);
    if (reply.type === 'threw') this.#threw(`${reply.text}`, reply.lines);
    if (reply.type === 'no-bot') this.#end(new Failure({ type: 'no-bot' }));
    this.#send();
  }

  /** Counts checks and not time, so that a page that was itself held up blames nobody. */
  #check(): void {
    if (!this.#awaited || this.#waiting.length === 0) return;
    if (++this.#silentChecks <= SECONDS_PER_MOVE * CHECKS_PER_SECOND) return;
    this.#fail({ type: this.#awaited === 'bot' ? 'too-slow' : 'blocked' });
  }

  #threw(text: string, scriptLines: number[]): void {
    const above = this.#linesAbove;
    const line = scriptLines.find((candidate) => candidate > above);
    this.#fail({ type: 'threw', text, line: line && line - above });
  }

  #fail(fault: Fault): void {
    this.#end(new Failure(fault, this.#awaited === 'bot' ? this.#waiting[0]?.place : undefined));
  }

  /** Removing the frame stops its worker, whatever that is doing. */
  #end(cause: Error): void {
    this.#ended ??= cause;
    clearInterval(this.#watchdog);
    this.#frame.remove();
    for (const { port1 } of [this.#frameChannel, this.#workerChannel]) {
      port1.onmessage = null;
      port1.close();
    }
    for (const { reject } of this.#waiting.splice(0)) reject(cause);
  }
}
