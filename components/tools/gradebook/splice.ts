/** SPLICE, by which an interactive textbook takes a grade from an iframe. */
import { randomId } from '../../model/index.js';
import type { Host, Opening, Receipt } from './host.js';
import { pack, unpack, type State } from './state.js';

interface Answer {
  readonly state?: unknown;
  readonly user_id?: unknown;
  readonly error?: unknown;
}

const GET_STATE = 'SPLICE.getState';
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 10_000;
const ANSWER_MS = 1500;
/** When to look for a report in the host's state: the waits, one after another. */
const LOOKS_MS = [300, 1200];

/** The page round the frame, which may be a textbook or may never answer. */
export class Splice implements Host {
  readonly opening: Promise<Opening>;
  /** By the id of the message that each is for. */
  readonly #awaited = new Map<string, (answer: Answer) => void>();

  constructor() {
    addEventListener('message', ({ source, data }) => {
      if (source !== parent || !`${data?.subject}`.endsWith('.response')) return;
      this.#awaited.get(data.message_id)?.(data);
      this.#awaited.delete(data.message_id);
    });
    this.opening = this.#open();
  }

  async read(): Promise<State | undefined> {
    const answer = await Promise.race([this.#post(GET_STATE), wait(ANSWER_MS)]);
    return answer && !answer.error ? stateIn(answer) : undefined;
  }

  async send(state: State): Promise<Receipt> {
    if (!navigator.onLine) return { delivery: 'offline' };
    const { grade, record } = state;
    const work = pack(state);
    const report = { score: grade ?? 0, state: { grade, record, work } };
    const answered = this.#post('SPLICE.reportScoreAndState', report);
    // Runestone answers no report. It has one once it gives that state back.
    for (const ms of LOOKS_MS) {
      const answer = await Promise.race([answered, wait(ms)]);
      if (answer) return { delivery: answer.error ? 'refused' : 'sent' };
      const held = await this.read();
      if (held?.grade === grade && held.saved?.work.time === state.saved?.work.time)
        return { delivery: 'sent' };
    }
    return { delivery: 'unconfirmed' };
  }

  /** A textbook may not be listening yet, or be out of reach, so it is asked until it answers. */
  #open(): Promise<Opening> {
    return new Promise((opened) => {
      let timer: ReturnType<typeof setTimeout>;
      const ask = async (ms: number): Promise<void> => {
        timer = setTimeout(ask, ms, Math.min(2 * ms, LONGEST_RETRY_MS));
        const answer = await this.#post(GET_STATE);
        if (answer.error) return;
        clearTimeout(timer);
        opened({
          student: answer.user_id ? `${answer.user_id}` : undefined,
          state: stateIn(answer),
        });
      };
      void ask(FIRST_RETRY_MS);
    });
  }

  #post(subject: string, content: object = {}): Promise<Answer> {
    const id = randomId();
    parent.postMessage({ subject, message_id: id, ...content }, '*');
    return new Promise((answered) => this.#awaited.set(id, answered));
  }
}

/** A host gives the state back as it was sent, or as JSON. */
function stateIn({ state }: Answer): State {
  try {
    const { grade, record, work } = typeof state === 'string' ? JSON.parse(state) : state;
    const isGrade = typeof grade === 'number' && grade >= 0 && grade <= 1;
    return unpack(isGrade ? grade : null, `${record ?? ''}`, work);
  } catch {
    return { grade: null, record: '' };
  }
}

function wait(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
