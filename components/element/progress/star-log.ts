import { compareScores, type Score } from '../../model/score.js';
import type { Store } from '../../platform/storage/store.js';

/** A win of one entry of a collection. */
export interface Award extends Score {
  entry: number;
  stars: number;
}

/** The most stars and the highest score of each entry that has been won. */
export class StarLog {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get all(): Map<number, Award> {
    const best = new Map<number, Award>();
    for (const award of this.#store.list('stars', readAward))
      best.set(award.entry, bestOf(best.get(award.entry), award));
    return best;
  }

  add(awards: Iterable<Award>): void {
    const { all } = this;
    for (const award of awards) all.set(award.entry, bestOf(all.get(award.entry), award));
    // Release 1.1 had an item for each win. These join their entry's.
    for (const slot of this.#store.slots('stars', readAward)) {
      const { entry } = slot.value;
      if (slot.name.includes('-') && this.#save(all.get(entry) ?? slot.value)) slot.remove();
    }
    for (const award of all.values()) this.#save(award);
  }

  #save(award: Award): boolean {
    return this.#store.open(`stars:${award.entry}`, readAward).save(award);
  }
}

function bestOf(one: Award | undefined, other: Award): Award {
  if (!one) return other;
  const isBetter = compareScores({}, { ...other, won: true }, { ...one, won: true }) < 0;
  return { ...(isBetter ? other : one), stars: Math.max(one.stars, other.stars) };
}

function readAward(data: unknown): Award {
  const award = data as Award;
  if (![award.entry, award.stars, award.score].every(Number.isInteger))
    throw new TypeError('Not an award');
  return award;
}
