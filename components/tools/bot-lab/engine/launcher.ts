import { published } from '../../../platform/index.js';
import { PYTHON, type CodeLanguage, type PythonRuntime } from '../protocol/index.js';
import { Failure, type Fault } from './failure.js';
import { Sandbox, type Printer, type Run, type WorkerScript } from './sandbox.js';

export interface Source {
  code: string;
  language: CodeLanguage;
}

interface Launch {
  /** Where the sandbox's hidden frame goes. */
  parent: ParentNode;
  /** Ends the run. */
  signal: AbortSignal;
  print: Printer;
  /** Hears the share of Python that has loaded, if there is a wait. */
  onLoading(share: number): void;
}

/** Whether the page has finished loading, and neither has `python.js` nor is fetching it. */
export function isPythonMissing(): boolean {
  return document.readyState === 'complete' && !published(PYTHON);
}

/** Starts the runs of one student, one at a time. They share a Python, so no two students may. */
export class Launcher {
  readonly #javascript: (code: string) => WorkerScript | Fault;
  #python: Sandbox | undefined;

  constructor(javascript: (code: string) => WorkerScript | Fault) {
    this.#javascript = javascript;
  }

  /** Rejects with a `Failure` if the code cannot even start. */
  async launch(source: Source, launch: Launch): Promise<Run> {
    const code = withoutFileMarks(source.code);
    const sandbox =
      source.language === 'python'
        ? await this.#freePython(code, launch)
        : this.#newJavaScript(code, launch);
    launch.signal.throwIfAborted();
    const run = sandbox.begin(code, launch.print);
    launch.signal.addEventListener('abort', run.end);
    return run;
  }

  close(): void {
    this.#python?.close();
  }

  #newJavaScript(code: string, { parent, signal }: Launch): Sandbox {
    signal.throwIfAborted();
    const script = this.#javascript(code);
    if ('type' in script) throw new Failure(script);
    return new Sandbox(parent, script);
  }

  async #freePython(code: string, { parent, signal, onLoading }: Launch): Promise<Sandbox> {
    // The last run may have been stopped in a loop, for which its sandbox will be closed.
    await this.#python?.whenFree(onLoading);
    if (this.#python && !this.#python.closedBy) return this.#python;
    onLoading(0);
    const { script, files } = await pythonRuntime();
    signal.throwIfAborted();
    const sandbox = new Sandbox(parent, {
      language: 'python',
      script,
      firstRequest: { files, code },
    });
    await (this.#python = sandbox).whenFree(onLoading);
    if (sandbox.closedBy) throw sandbox.closedBy;
    return sandbox;
  }
}

/** A byte order mark or a shebang is valid only at the very top, where a hand-in has its label. */
function withoutFileMarks(code: string): string {
  return code.replace(/^(\s*)#!.*/, '$1').replace(/^\uFEFF/gm, '');
}

/** The script is large, and may still be on its way. */
async function pythonRuntime(): Promise<PythonRuntime> {
  if (!published(PYTHON) && !isPythonMissing()) {
    await new Promise((resolve) => addEventListener('load', resolve, { once: true }));
  }
  await published(PYTHON);
  const runtime = published<PythonRuntime>(PYTHON);
  if (!runtime) throw new Failure({ type: 'no-python' });
  return runtime;
}
