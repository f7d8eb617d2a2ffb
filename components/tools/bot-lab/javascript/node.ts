import type { Lack } from '../protocol/index.js';

/** The names that a file has in Node, and the worker's own that would mislead it. */
export const NODE_NAMES = [
  ...(['require', 'module', 'exports', '__filename', '__dirname', 'process', 'global'] as const),
  ...(['console', 'setImmediate', 'fetch', 'XMLHttpRequest', 'WebSocket', 'location'] as const),
];

type Exports = { bot?: unknown; default?: Exports } | undefined;

export interface NodeNames extends Record<(typeof NODE_NAMES)[number], unknown> {
  module: { exports: Exports; parent: object };
  require(name: string): object;
}

interface Node {
  /** For one game, in which the file is as if another had required it. */
  names(): NodeNames;
  /** What the lab lacks, if that is the cause of an error. */
  lackIn(error: unknown): Lack | undefined;
}

/**
 * As much of Node as a bot has a use for. The rest throws an error that names it.
 * Its text is sent to the worker, so it may use nothing outside itself.
 */
export function createNode(write: (text: string) => void, newConsole: () => object): Node {
  const causes: [Lack['kind'], RegExp][] = [
    ['network', /^(fetch|XMLHttpRequest|WebSocket|https?|net|dns|axios|node-fetch)\b/],
    ['input', /^(prompt-sync|readline|process\.stdin)\b/],
    ['files', /^fs\b/],
    ['threads', /^(child_process|worker_threads|cluster)\b/],
    ['exit', /^process\.exit$/],
  ];
  const missingGlobals: Record<string, Lack['kind']> = {
    ...{ prompt: 'input', confirm: 'input', alert: 'window', document: 'window', window: 'window' },
    ...{ localStorage: 'feature', Buffer: 'feature' },
  };
  const builtIn =
    /^(assert|child_process|cluster|crypto|dns|events|fs|https?|net|os|path|readline|stream|timers|util|worker_threads)(\/|$)/;
  const lacks = new WeakMap<object, Lack>();
  const refuse = (message: string, name: string, otherwise: Lack['kind']): never => {
    const error = new Error(message);
    const kind = causes.find(([, pattern]) => pattern.test(name))?.[0] ?? otherwise;
    lacks.set(error, { kind, name });
    throw error;
  };

  /** Throws only when it or a member is called: many a file requires what its bot never uses. */
  const absent = (name: string): object => {
    const use = (): never => refuse(`${name} is not available`, name, 'feature');
    return new Proxy(function () {}, {
      get: (_, key) => {
        const isProbe = typeof key === 'symbol' || key === 'then';
        return isProbe ? undefined : absent(`${name}.${key}`);
      },
      apply: use,
      construct: use,
    });
  };

  const stream = {
    write(text: unknown): boolean {
      write(`${text}`);
      return true;
    },
  };
  const nanoseconds = (): number => Math.round(performance.now() * 1e6);
  const hrtime = ([seconds, rest] = [0, 0]): number[] => {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  const process = {
    ...{ argv: ['node', '/lab.js'], env: {}, stdout: stream, stderr: stream },
    ...{ stdin: absent('process.stdin'), memoryUsage: absent('process.memoryUsage') },
    exit: (code = '') => refuse(`process.exit(${code})`, 'process.exit', 'exit'),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    nextTick: (run: () => void) => queueMicrotask(run),
    cwd: () => '/',
    on: () => process,
  };
  const modules: Record<string, object> = {
    process,
    perf_hooks: { performance },
    url: {
      URL,
      fileURLToPath: (url: string) => new URL(url).pathname,
      pathToFileURL: (path: string) => new URL(path, 'file:///'),
    },
  };
  const require = (specifier: string): object => {
    const name = specifier.replace(/^node:/, '');
    if (Object.hasOwn(modules, name)) return modules[name];
    if (name !== specifier || builtIn.test(name)) return absent(name);
    return refuse(`Cannot find module '${name}'`, name, 'module');
  };

  return {
    names() {
      const exports = {};
      return {
        ...{ require, module: { exports, parent: {} }, exports, process, global: self },
        ...{ __filename: '/bot.js', __dirname: '/', location: undefined },
        console: { ...console, ...newConsole() },
        setImmediate: (run: () => void) => setTimeout(run),
        fetch: async () => refuse('fetch is not available', 'fetch', 'network'),
        XMLHttpRequest: absent('XMLHttpRequest'),
        WebSocket: absent('WebSocket'),
      };
    },
    lackIn(error) {
      if (error instanceof EvalError) return { kind: 'feature', name: 'eval' };
      if (!(error instanceof ReferenceError)) return lacks.get(error as object);
      // The second wording is Safari's.
      const name = /^\w+(?= is not defined)|(?<=find variable: )\w+/.exec(error.message)?.[0] ?? '';
      return Object.hasOwn(missingGlobals, name) ? { kind: missingGlobals[name], name } : undefined;
    },
  };
}
