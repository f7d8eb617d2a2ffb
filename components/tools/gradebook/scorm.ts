import { countSetting, percentOf } from '../../features/assignment/index.js';
import type { Delivery, Host, Opening, Receipt } from './host.js';
import { Presence } from './presence.js';
import type { ScormApi } from './scorm-api.js';
import { pack, partsOf, unpack, without, type Part, type State } from './state.js';

type Values = Record<string, string>;

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const EXIT = 'cmi.core.exit';
const DATA = 'cmi.suspend_data';
const SETTLED = ['passed', 'failed', 'completed'];
const MODES: Record<string, Opening['mode']> = { review: 'review', browse: 'preview' };
const PROBE_MS = 10_000;

/** An LMS that takes SCORM 1.2. */
export class Scorm implements Host {
  readonly opening: Promise<Opening | undefined>;
  readonly stallsPage = true;
  readonly presence: Presence;
  readonly #api: ScormApi;
  /** As last set. Some cannot be read back. */
  readonly #values: Values = {};
  #isWritable = false;
  /** Of the last commit. */
  #delivery: Delivery;
  /** The first commit, which a later one must not overtake. */
  #opened: Promise<unknown> | undefined;
  #hasReachedServer = false;

  constructor(api: ScormApi) {
    this.#api = api;
    this.presence = new Presence(api);
    this.#delivery = api.unconfirmed.length > 0 ? 'refused' : 'sent';
    this.opening = Promise.resolve(api.do('LMSInitialize') ? this.#open() : undefined);
  }

  async send(state: State, isLast = false): Promise<Receipt> {
    if (!isLast) await this.#opened;
    // What is set now would leave with `finish`, however old it is by then.
    if (!isLast && !navigator.onLine) return { delivery: 'offline' };
    const { data, omitted } = this.#fit(state);
    const isAccepted = this.#set({ ...this.#valuesOf(state), [DATA]: data });
    const delivery = isLast ? 'unconfirmed' : await this.#commit();
    return { delivery: isAccepted ? delivery : 'refused', omitted };
  }

  /** It commits too. */
  finish(): void {
    if (this.#isWritable) this.#set(this.#values);
    this.#api.do('LMSFinish');
  }

  #open(): Opening {
    const api = this.#api;
    const mode = MODES[api.get('cmi.core.lesson_mode')];
    const status = (this.#values[STATUS] = api.get(STATUS));
    const isSettled = SETTLED.includes(status);
    const score = parseFloat(api.get(SCORE));
    // Some give a score of 0 to a student who has never come.
    const grade = score > 0 || (score === 0 && isSettled) ? Math.min(1, score / 100) : null;
    const [record, packed = ''] = api.get(DATA).split('[work:');
    const opening = {
      student: api.get('cmi.core.student_id') || undefined,
      name: nameOf(api.get('cmi.core.student_name')),
      state: unpack(grade, record.trim(), packed.replace(']', '')),
      isInDoubt: this.#delivery !== 'sent',
      mode,
    };
    this.#isWritable = !mode;
    // Moodle takes a package that ends with no status for completed, even in a preview.
    if (mode === 'preview' && ['', 'not attempted'].includes(status)) api.set(STATUS, 'browsed');
    if (mode) return opening;
    // An LMS forgets a package that is not suspended.
    this.#set({ [EXIT]: 'suspend', [STATUS]: isSettled ? status : 'incomplete' });
    if (!opening.isInDoubt) this.#opened = this.#commit();
    return opening;
  }

  /** Moodle takes `passed` and `failed` for the end, and opens the package only for review after. */
  #valuesOf({ grade }: State): Values {
    if (grade === null) return {};
    const hasPassed = grade === 1 || this.#values[STATUS] === 'passed';
    return {
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      [SCORE]: `${percentOf(grade)}`,
      [STATUS]: hasPassed ? 'passed' : countSetting() === 'first' ? 'failed' : 'incomplete',
    };
  }

  /** The standard promises 4,096 characters and Moodle takes 64,000, so the LMS is asked. */
  #fit(state: State): { data: string; omitted: Part[] } {
    const dataWithout = (parts: Part[]): string => {
      const rest = without(state, parts);
      return `${rest.record} [work:${pack(rest)}]`.trim();
    };
    const fits = (data: string): boolean =>
      this.#api.set(DATA, data) && this.#api.get(DATA) === data;
    const whole = dataWithout([]);
    if (fits(whole)) return { data: whole, omitted: [] };
    const omitted = partsOf(state).reduce((left, part) => {
      const fewer = left.filter((other) => other !== part);
      return fits(dataWithout(fewer)) ? fewer : left;
    }, partsOf(state));
    return { data: dataWithout(omitted), omitted };
  }

  #set(values: Values): boolean {
    const api = this.#api;
    const changed = Object.keys(values).filter((name) => values[name] !== this.#values[name]);
    api.unconfirmed = [...api.unconfirmed, ...changed];
    Object.assign(this.#values, values);
    api.set('cmi.core.session_time', timeSpent());
    return Object.entries(values)
      .map(([name, value]) => api.set(name, value))
      .every(Boolean);
  }

  async #commit(): Promise<Delivery> {
    return (this.#delivery = navigator.onLine ? await this.#tryCommit() : 'offline');
  }

  async #tryCommit(): Promise<Delivery> {
    const before = this.#delivery;
    // Where the server cannot be asked at all, no commit is known to have failed.
    const isResend = before !== 'sent' && (before !== 'unconfirmed' || this.#hasReachedServer);
    // A connection that comes back between the commit and the probe after it has carried nothing.
    const wasReached = !isResend || (await this.#commitDecoys());
    if (!this.#api.do('LMSCommit')) return 'refused';
    if (!(await this.#reachesServer()) || !wasReached)
      return this.#hasReachedServer ? 'offline' : 'unconfirmed';
    if (before !== 'sent' && !isResend) return this.#tryCommit();
    this.#api.unconfirmed = [];
    return 'sent';
  }

  /**
   * Moodle sends only what has changed since the last commit, even if that failed. So each value in
   * doubt is first committed as another, which claims no more than the true one. Says whether the
   * server could be reached.
   */
  async #commitDecoys(): Promise<boolean> {
    for (const name of this.#api.unconfirmed) {
      if (name in this.#values) this.#api.set(name, decoyFor(name, this.#values[name]));
    }
    this.#api.do('LMSCommit');
    // Moodle may send either commit by beacon, and the decoys must not overtake the truth.
    const isReached = await this.#reachesServer();
    this.#set(this.#values);
    return isReached;
  }

  /** Moodle answers "true" to a commit that never left the browser. This page came from its server. */
  async #reachesServer(): Promise<boolean> {
    const signal = AbortSignal.timeout(PROBE_MS);
    const request = { method: 'HEAD', cache: 'no-store', redirect: 'manual', signal } as const;
    const response = await fetch(location.href, request).catch(() => undefined);
    const isReached = !!response && response.status < 500;
    this.#hasReachedServer ||= isReached;
    return isReached;
  }
}

/** From "Last, First". */
function nameOf(listed: string): string | undefined {
  return listed.split(',').reverse().join(' ').replace(/\s+/g, ' ').trim() || undefined;
}

function decoyFor(name: string, value: string): string {
  if (name === STATUS) return value === 'incomplete' ? 'browsed' : 'incomplete';
  // `suspend_data` reads the same without its last bracket.
  if (name === DATA) return value.slice(0, -1);
  return name === EXIT ? '' : Math.abs(Number(value) - 0.01).toFixed(2);
}

/** Since the page was opened, as `HH:MM:SS`. */
function timeSpent(): string {
  const seconds = performance.now() / 1000;
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => `${Math.floor(part)}`.padStart(2, '0'))
    .join(':');
}
