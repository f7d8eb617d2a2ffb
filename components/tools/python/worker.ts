/** The worker in which Python runs. The build makes it one classic script, with Pyodide inside. */
import { loadPyodide, type PyodideAPI } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import {
  inspect,
  openLink,
  type Link,
  type PythonFiles,
  type WorkerRequest,
} from '../bot-lab/protocol/index.js';

/** The name and the text of each file in lab/, filled in by the build. */
declare const LAB_PACKAGE: [string, string][];

interface Program {
  answers(questions: string): Iterable<string>;
  destroy(): void;
}

const EMPTY_WASM = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
const SIGALRM = 14;

let link: Link;
let createProgram: (code: string) => Program;
let program: Program | undefined;
/** How the latest dump of the stack began. Python prints one as it crashes. */
let dump = '';

function unpack(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

async function load(files: PythonFiles, code: string): Promise<void> {
  const progress = (share: number): void => link.send({ type: 'loading', share });
  const isAllowed = await WebAssembly.compile(EMPTY_WASM).then(Boolean, () => false);
  if (!isAllowed) return link.send({ type: 'blocked' });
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
    fsInit: async () => progress(0.5),
  });
  self.fetch = fetch;
  progress(0.9);

  connectStreams(pyodide);
  // Python asks this every few steps for a signal to raise.
  const signals = Object.defineProperty([], 0, {
    get: () => (link.isSampleDue() ? SIGALRM : 0),
    set: () => {},
  });
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  pyodide.registerJsModule('lab_worker', { busy_at: link.busyAt });
  const folder = `${pyodide.runPython('import site; site.getsitepackages()[0]')}/lab`;
  pyodide.FS.mkdirTree(folder);
  for (const [name, text] of LAB_PACKAGE) pyodide.FS.writeFile(`${folder}/${name}`, text);
  const harness = pyodide.pyimport('lab.harness');
  harness.load_imports(code);
  createProgram = harness.Program;
  link.send({ type: 'ready' });
}

function connectStreams({ FS, setStdout, setStderr }: PyodideAPI): void {
  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array): number => {
    const text = decoder.decode(bytes, { stream: true });
    if (text.startsWith('Stack (most recent call first)')) dump = text;
    else if (dump && dump.length < 2000) dump += text;
    link.write(text);
    return bytes.length;
  };
  setStdout({ write });
  setStderr({ write });
  // A game that opens a standard stream anew would close it for all the games that follow.
  const { close } = FS;
  FS.close = (stream: { fd: number }): void => void (stream.fd > 2 && close(stream));
}

async function handle(request: WorkerRequest): Promise<void> {
  if (typeof request === 'string') {
    for (const answer of program?.answers(request) ?? []) link.answer(JSON.parse(answer));
  } else if (request.files) await load(request.files, request.code);
  else {
    program?.destroy();
    program = createProgram(request.code);
  }
}

/** A recursion through the library, as with `functools.cache`, overflows the browser's own stack. */
function reportCrash(error: unknown): void {
  const line = /bot\.py", line (\d+)/.exec(dump)?.[1];
  link.send({ type: 'crashed', text: inspect(error), line: line ? +line : undefined });
}

self.onmessage = ({ ports: [port] }): void => {
  link = openLink(port, (request) => handle(request).catch(reportCrash));
};
