/** SCORM 1.2's API, where every argument and answer is a string, and a failure is "false". */
type Call = 'LMSInitialize' | 'LMSGetValue' | 'LMSSetValue' | 'LMSCommit' | 'LMSFinish';

const UNCONFIRMED = Symbol.for('recess-games:unconfirmed');
const LAST_SEEN = Symbol.for('recess-games:last-seen');

type Runtime = Record<Call, (...values: string[]) => unknown> & {
  [UNCONFIRMED]?: string;
  [LAST_SEEN]?: number;
};

export class ScormApi {
  readonly #runtime: Runtime;

  /** The LMS leaves it in a frame above the page, or above the window that opened it. */
  static find(): ScormApi | undefined {
    const runtime = runtimeAbove(window) ?? runtimeAbove(top?.opener);
    return runtime && new ScormApi(runtime);
  }

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /**
   * The values that have been changed and are not known to have arrived. The list lies with the
   * runtime, which gives them back as if they had, also to this page after a reload of its frame.
   */
  get unconfirmed(): string[] {
    return this.#runtime[UNCONFIRMED]?.split(' ').filter(Boolean) ?? [];
  }

  set unconfirmed(names: string[]) {
    Reflect.set(this.#runtime, UNCONFIRMED, [...new Set(names)].join(' '));
  }

  /** Of the student. It lies with the runtime too: a reload of the frame asks the server nothing. */
  get lastSeen(): number | undefined {
    return this.#runtime[LAST_SEEN];
  }

  set lastSeen(time: number | undefined) {
    Reflect.set(this.#runtime, LAST_SEEN, time);
  }

  get(name: string): string {
    return this.#call('LMSGetValue', name) ?? '';
  }

  set(name: string, value: string): boolean {
    return this.#call('LMSSetValue', name, value) === 'true';
  }

  do(name: 'LMSInitialize' | 'LMSCommit' | 'LMSFinish'): boolean {
    return this.#call(name, '') === 'true';
  }

  #call(name: Call, ...values: string[]): string | undefined {
    try {
      return `${this.#runtime[name](...values) ?? ''}`;
    } catch {
      return undefined;
    }
  }
}

function runtimeAbove(frame: (Window & { API?: Runtime }) | null): Runtime | undefined {
  if (!frame) return undefined;
  try {
    if (frame.API?.LMSInitialize) return frame.API;
  } catch {
    // A frame of another origin cannot be read, but the one above it may be.
  }
  return frame.parent === frame ? undefined : runtimeAbove(frame.parent);
}
