/** The worker in which Python runs. The build makes it one classic script, with Pyodide inside. */
import { loadPyodide } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import {
  inspect,
  MOST_LINES_PER_MOVE,
  type PythonFiles,
  type Reply,
  type WorkerRequest,
} from '../bot-lab/protocol/index.js';

/** The text of harness.py, filled in by the build. */
declare const HARNESS: string;

interface Program {
  answer(questions: string): void;
  destroy(): void;
}

const EMPTY_WASM = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

let port: MessagePort;
let printed = 0;
let createProgram: (code: string) => Program;
let program: Program | undefined;

function reply(message: Reply): void {
  if (message.type !== 'log') printed = 0;
  port.postMessage(message);
}

function print(text: string): void {
  if (printed++ > MOST_LINES_PER_MOVE) return;
  reply({ type: 'log', text: printed > MOST_LINES_PER_MOVE ? '…' : inspect(text) });
}

function unpack(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

async function load(files: PythonFiles): Promise<void> {
  const progress = (share: number): void => reply({ type: 'loading', share });
  const isAllowed = await WebAssembly.compile(EMPTY_WASM).then(Boolean, () => false);
  if (!isAllowed) return reply({ type: 'blocked' });
  progress(0.1);
  const [wasm, library] = await Promise.all([files.wasm, files.library].map(unpack));
  progress(0.25);
  const module = await WebAssembly.compile(wasm);
  progress(0.35);

  // Pyodide would fetch these two files, and there is no network here.
  const { fetch } = self;
  self.fetch = async (url): Promise<Response> =>
    new Response(`${url}`.endsWith('.zip') ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: 'https://pyodide.invalid/',
    lockFileContents: files.lock,
    // Otherwise the order of a set of strings, and so a bot's moves, would differ at each load.
    env: { PYTHONHASHSEED: '0' },
    stdin: () => null,
    stdout: print,
    stderr: print,
    fsInit: async () => progress(0.5),
  });
  self.fetch = fetch;
  progress(0.9);

  pyodide.registerJsModule('lab_worker', {
    print,
    reply: (json: string) => reply(JSON.parse(json)),
  });
  pyodide.runPython(HARNESS);
  createProgram = pyodide.globals.get('Program');
  reply({ type: 'ready' });
}

async function handle(request: WorkerRequest): Promise<void> {
  if (typeof request === 'string') return program?.answer(request);
  if ('files' in request) return load(request.files);
  program?.destroy();
  program = createProgram(request.code);
}

// Called in a loop, this would flood the frame, which may share a thread with the page.
self.postMessage = (): void => {};
self.onmessage = ({ ports }): void => {
  [port] = ports;
  port.onmessage = ({ data }): Promise<void> =>
    handle(data).catch((error) => reply({ type: 'crashed', text: `${error}` }));
};
