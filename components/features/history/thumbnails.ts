import type { ReactiveElement } from 'lit';
import { attempt } from '../../../games/core/errors.js';
import { openRecord } from '../../../games/core/open-record.js';
import type { GameTypes, Rules } from '../../../games/core/rules.js';
import { BackgroundJob } from '../../platform/background-job.js';

const MOVES_PER_STEP = 20;

/** Small pictures of where records end. Each is replayed in the background. */
export class Thumbnails<G extends GameTypes> {
  readonly #host: ReactiveElement;
  readonly #rules: Rules<G>;
  readonly #draw: (view: G['view']) => unknown;
  readonly #job: BackgroundJob<void>;
  #pictures = new Map<string, unknown>();

  constructor(host: ReactiveElement, rules: Rules<G>, draw: (view: G['view']) => unknown) {
    this.#host = host;
    this.#rules = rules;
    this.#draw = draw;
    this.#job = new BackgroundJob(host);
  }

  of(record: string | undefined): unknown {
    return record && this.#pictures.get(record);
  }

  /** Forgets any others, and stops once they are not `isWanted`. */
  make(records: readonly string[], isWanted: () => boolean): void {
    this.#pictures = new Map(records.map((record) => [record, this.of(record)]));
    this.#job.start(this.#replay(isWanted));
  }

  *#replay(isWanted: () => boolean): Generator<void, void> {
    for (const [record, picture] of this.#pictures) {
      const timeline = picture ? undefined : attempt([], () => openRecord([this.#rules], record));
      if (!timeline) continue;
      const faults: Parameters<typeof attempt>[0] = [];
      while (timeline.position < timeline.length && faults.length === 0) {
        if (!isWanted()) return;
        yield attempt(faults, () => timeline.seek(timeline.length, MOVES_PER_STEP));
      }
      this.#pictures.set(record, this.#draw(timeline.view(0)));
      this.#host.requestUpdate();
    }
  }
}
