/** The script of the worker in which a student's JavaScript runs. */
import type { Fault } from './engine/failure.js';
import type { WorkerScript } from './engine/sandbox.js';
import { inspect, MOST_LINES_PER_MOVE, type Question, type Reply } from './protocol/index.js';
import { compile } from './syntax.js';

/** Runs the student's code from the top, having first handed out a way to find its `bot`. */
type Program = (expose: (find: () => unknown) => void) => void;

/** Its text is sent to the worker, so it may use nothing outside itself. */
function serve(program: Program, show: typeof inspect, mostLinesPerMove: number): void {
  const lanes: { bot?: unknown; randomState: number }[] = [];
  let lane = { randomState: 0 } as (typeof lanes)[number];
  let printed = 0;
  let reply: (message: Reply) => void;

  // Seeded by the game's number, so that a measurement can be repeated and any game of it watched.
  Math.random = (): number => {
    let bits = (lane.randomState = (lane.randomState + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  for (const method of ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table'] as const) {
    console[method] = (...values: unknown[]): void => {
      if (printed++ > mostLinesPerMove) return;
      reply({ type: 'log', text: printed > mostLinesPerMove ? '…' : show(...values) });
    };
  }
  // Called in a loop, this would flood the frame, which may share a thread with the page.
  self.postMessage = (): void => {};

  const report = (error: unknown): void => {
    const places = `${Object(error).stack}`.matchAll(/:(\d+):\d+\)?$/gm);
    reply({ type: 'threw', text: show(error), lines: [...places].map(([, line]) => +line) });
  };
  const answer = async (question: Question): Promise<void> => {
    printed = 0;
    lane = lanes[question.lane];
    if (question.move === 1) {
      lane = lanes[question.lane] = { randomState: Math.imul(question.game, 0x632be5ab) };
      let find!: () => unknown;
      program((finder) => (find = finder));
      lane.bot = find();
    }
    const { bot } = lane;
    if (typeof bot === 'function') reply({ type: 'move', move: await bot(question.view) });
    else reply({ type: 'no-bot' });
  };

  self.onunhandledrejection = (event): void => {
    event.preventDefault();
    report(event.reason);
  };
  self.onmessage = ({ ports: [port] }): void => {
    reply = port.postMessage.bind(port);
    port.onmessage = async ({ data }): Promise<void> => {
      for (const question of JSON.parse(data)) await answer(question).catch(report);
    };
    reply({ type: 'ready' });
  };
}

/** Gives a `Fault` if the code has a syntax error. */
export function workerScript(code: string): WorkerScript | Fault {
  const compiled = compile(code);
  if (typeof compiled !== 'string') return compiled;
  const head =
    `'use strict';(${serve})(__program, ${inspect}, ${MOST_LINES_PER_MOVE});` +
    `function __program() { arguments[0](() => typeof bot === 'function' && bot);\n`;
  const script = `${head}${compiled}\n}`;
  return { language: 'javascript', script, linesAbove: head.split('\n').length - 1 };
}
