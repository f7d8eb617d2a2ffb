import { digest } from '../../../../games/core/text.js';
import type { Slot } from '../../../platform/index.js';
import type { Draft } from '../editor/draft.js';
import { isInherited } from '../editor/earlier-releases.js';
import { identityOf, type Exercise } from '../engine/exercise.js';

const MOST_KEPT = 5;

interface KeptRun {
  number: number;
  /** One for each of the exercise's seeds. */
  scores: number[];
}

/** The measurements that a student has kept for one exercise, to compare later ones with. */
export class KeptRuns {
  readonly #draft: Draft;
  readonly #slot: Slot<KeptRun[]>;

  constructor(draft: Draft, exercise: Exercise) {
    this.#draft = draft;
    const { person, owner, heir, work } = draft.homework;
    const name = `runs:${digest([draft.key, identityOf(exercise)])}`;
    this.#slot = draft.store.open(
      owner === heir || isInherited(work) ? name : `${name}:${person}`,
      readRuns,
    );
  }

  /** As stored when this object was made. */
  get all(): KeptRun[] {
    return this.#slot.value ?? [];
  }

  /** The code goes to the earlier drafts, in case it turns out the better strategy. */
  add(scores: number[], code: string): void {
    const number = (this.all.at(-1)?.number ?? 0) + 1;
    this.#slot.save([...this.all, { number, scores }].slice(-MOST_KEPT));
    this.#draft.setAside(code);
  }
}

function readRuns(data: unknown): KeptRun[] {
  const runs = data as KeptRun[];
  if (runs.every(({ number, scores }) => [number, ...scores].every(Number.isFinite))) return runs;
  throw new TypeError('A run must be numbers.');
}
