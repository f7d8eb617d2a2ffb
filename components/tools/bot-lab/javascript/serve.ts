import type { Answer, Question } from '../protocol/index.js';
import type { NodeNames } from './node.js';
import type { Parts } from './parts.js';
import type { Tracer } from './tracer.js';

/** What compiled code knows as `$lab`. */
interface Hooks extends Tracer, Pick<NodeNames, 'module' | 'require'> {
  import(name: string): Promise<object>;
  meta: { url: string };
  /** Set by the code, to find its `bot`. */
  declared?(): unknown;
}

interface Lane {
  bot?: unknown;
  randomState: number;
  /** The variables that its code has made by assigning to them, while another lane plays. */
  globals: Record<string, unknown>;
}

/**
 * Answers the page's questions. `program` runs the student's code from the top.
 * Its text is sent to the worker, so it may use nothing outside itself.
 */
export function serve(
  { createConsole, createNode, createTracer, inspect, openLink }: Parts,
  { linesAbove, assigned }: { linesAbove: number; assigned: string[] },
  program: (hooks: Hooks, names: NodeNames) => Promise<void>,
): void {
  const lanes: Lane[] = [];
  let lane: Lane = { randomState: 0, globals: {} };

  // Seeded by the game's number, so that a measurement can be repeated and any game of it watched.
  Math.random = (): number => {
    let bits = (lane.randomState = (lane.randomState + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };

  // A variable that was never declared is a global one, which games must not share.
  const globals = self as unknown as Lane['globals'];
  const ownNames = assigned.filter((name) => !(name in globals));
  const enter = (next: Lane): void => {
    if (next === lane) return;
    for (const name of ownNames) {
      if (name in globals) lane.globals[name] = globals[name];
      if (name in next.globals) globals[name] = next.globals[name];
      else Reflect.deleteProperty(globals, name);
    }
    lane = next;
  };

  self.onmessage = ({ ports: [port] }): void => {
    const link = openLink(port, async (request) => {
      for (const question of JSON.parse(request as string)) {
        await ask(question).then(link.answer).catch(report);
      }
    });
    const tracer = createTracer(link, linesAbove);
    const newConsole = (): object => createConsole(link.write, inspect);
    const node = createNode(link.write, newConsole);
    Object.assign(console, newConsole());

    const report = (error: unknown): void => {
      const lack = node.lackIn(error);
      link.answer({ type: 'threw', text: inspect(error), line: tracer.lineOf(error), lack });
    };
    const findBot = async (): Promise<unknown> => {
      const names = node.names();
      const { module, require } = names;
      const hooks: Hooks = {
        ...{ ...tracer, module, require, meta: { url: `file://${names.__filename}` } },
        import: async (name) => require(name),
      };
      await program(hooks, names);
      const { exports } = module;
      const offered = [exports?.bot, exports?.default?.bot, exports?.default, exports];
      return hooks.declared?.() || offered.find((value) => typeof value === 'function');
    };
    const ask = async ({ lane: index, game, move, view }: Question): Promise<Answer> => {
      if (move === 1) lanes[index] = { randomState: Math.imul(game, 0x632be5ab), globals: {} };
      enter(lanes[index]);
      if (move === 1) lane.bot = await findBot();
      const { bot } = lane;
      if (typeof bot !== 'function') return { type: 'no-bot' };
      const value = await bot(view);
      const text = typeof value === 'string' ? `'${value}'` : inspect(value);
      return { type: 'move', move: value, text, line: tracer.lastReturn() };
    };

    self.addEventListener('error', (event) => {
      event.preventDefault();
      report(event.error ?? event.message);
    });
    self.addEventListener('unhandledrejection', (event) => {
      event.preventDefault();
      report(event.reason);
    });
    link.send({ type: 'ready' });
  };
}
