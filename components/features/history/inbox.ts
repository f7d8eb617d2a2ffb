/**
 * Games in `localStorage` that are on their way to the database. An item is removed only once it has
 * arrived, and arriving twice changes nothing. So a move that is cut off, or made twice, loses nothing.
 */
import { digest } from '../../../games/core/text.js';
import type { Slot, Store } from '../../platform/storage/store.js';
import { storageRoot } from '../../platform/storage/student.js';
import { merge, readPastGame, type PastGame, type Result } from './past-game.js';

/** The last three are the results of releases 1.0 and 1.1, and the seeds that they had seen. */
export const INBOX_LISTS = ['inbox', 'results', 'unranked', 'played'];

export interface Letter {
  readonly game: PastGame;
  /** Absent if it is only in memory. */
  readonly slot?: Slot<unknown> | undefined;
}

/** Writes a game down at once, since the page may close before the database has it. */
export function post(store: Store, copy: PastGame): Letter {
  const slot = store.open(`inbox:${digest(copy.player)}:${copy.rules}:${copy.id}`, readPastGame);
  const game = merge(slot.value, copy);
  return { game, slot: slot.save(game) ? slot : undefined };
}

export function lettersIn(store: Store): Letter[] {
  return INBOX_LISTS.flatMap((list) =>
    store.slots(list, (data, name) =>
      list === 'inbox' ? readPastGame(data) : readEarlier(store.tag, name, data),
    ),
  ).map((slot) => ({ game: slot.value, slot }));
}

/** The first release stored only `score`, `time` and `assisted`, and only for results that rank. */
function readEarlier(tag: string, name: string, data: unknown): PastGame {
  const [list, rules, last] = name.split(':');
  const place = { player: storageRoot(), tag, rules };
  if (list === 'played') return readPastGame({ ...place, id: data, seen: last });

  const { id = last, seed, ...stored } = data as Partial<Result> & { id?: string; seed?: string };
  // Of their games, only this one counted effort.
  const lowerIsBetter = tag === 'sea-battle';
  const { time, ranked = list === 'results', won = ranked && lowerIsBetter } = stored;
  const isDaily = seed?.startsWith('daily challenge ');
  return readPastGame({
    ...place,
    id,
    time,
    seen: seed && digest(seed),
    setup: isDaily ? { mode: 'daily', options: {}, players: 1, level: 'normal' } : undefined,
    result: { ...stored, ranked, won, lowerIsBetter, repeat: !!stored.repeat },
  });
}
