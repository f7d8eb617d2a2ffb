/** The slots of all pages' games as a whole, which must not outgrow a guest's share of the storage. */
import { attempt } from '../../games/core/errors.js';
import { parseRecord } from '../../games/core/record.js';
import { digest } from '../../games/core/text.js';
import type { Setup } from '../model/setup.js';
import type { FullSlot, Store } from '../platform/storage/store.js';
import type { PageKeys } from './page-key.js';

/** For one tag. A usual game's slot takes about 700. */
const MOST_CHARACTERS = 30_000;
/** These hold only a seed, or the news for other tabs that a game has ended. */
const MOST_IDLE_SLOTS = 20;
/** The settings that were chosen on pages which no longer have a slot. */
const MOST_IDLE_SETUPS = 40;

/** A saved game as it is stored. The first release wrote only the first three. */
export interface SlotData {
  /** The setup. */
  plan: Setup;
  /** Absent once the game has ended, or has grown too long to open again. */
  record?: string | undefined;
  seconds: number;
  id: string;
  draft?: unknown;
  helped?: boolean;
  /** When it was last saved, and whether it holds any play. Neither is in a slot of 1.0 or 1.1. */
  time?: number;
  begun?: boolean;
}

export function gameSlots(store: Store): FullSlot<SlotData>[] {
  return store.slots('game', readSlot);
}

/** Throws if it is another thing that lies among the games, such as an online seat. */
export function readSlot(stored: unknown, name: string): SlotData {
  const data = stored as SlotData;
  if (!data.plan.options) throw new TypeError('Not a game');
  // The first release gave its games no id. Every tab must make up the same, and no other page.
  return { ...data, id: data.id ?? digest([name, data.record]) };
}

/** Whether a person has an unfinished game in it. A slot of 1.0 or 1.1 does not say, and a bot may have opened. */
export function holdsPlay({ plan, begun, record, draft }: SlotData): boolean {
  if (begun !== undefined || !plan || !record) return !!begun;
  const parsed = attempt([], () => parseRecord(record));
  return !!draft || (!!parsed && parsed.runs.length > parsed.notes.opponents.length);
}

/** The key of the page that a slot, or a chosen setup, belongs to. */
export function pageOf({ name }: { name: string }): string {
  return name.split(':')[1];
}

/**
 * Moves what lies under a page's twin to its key, and gives that. Where both hold a game, the twin's
 * stays put: it is kept for good all the same, and moves in when the other has ended.
 */
export function joinTwin(store: Store, [key, twin]: PageKeys): string {
  for (const slot of ['game', 'setup'].flatMap((list) => store.slots(list, Object))) {
    if (pageOf(slot) !== twin) continue;
    const target = store.open(slot.name.replace(twin, key), Object);
    const isFree = !target.value || (holdsPlay(slot.value) && !holdsPlay(target.value));
    if (isFree && target.save(slot.value)) slot.remove();
  }
  return key;
}

/**
 * Puts these states of games, by id, in any slot that holds them, or with `undefined` empties it.
 * A tab that has such a game open sees that, and follows.
 */
export function replaceGames(
  store: Store,
  states: Map<string, Omit<SlotData, 'plan' | 'id'> | undefined>,
): void {
  for (const slot of gameSlots(store)) {
    const { plan, id, time = 0 } = slot.value;
    const state = states.get(id);
    if (states.has(id))
      slot.save({ plan, seconds: 0, time, ...(state && { ...state, id, begun: true }) });
  }
}

/** Removes the slots that have gone unused the longest. Their games must be kept elsewhere by now. */
export function pruneSlots(store: Store): void {
  const latestFirst = gameSlots(store).sort((a, b) => (b.value.time ?? 0) - (a.value.time ?? 0));
  const pages = new Set<string>();
  let [characters, idle] = [0, 0];
  for (const slot of latestFirst) {
    const { begun, time } = slot.value;
    const isKept = begun ? characters < MOST_CHARACTERS : idle++ < MOST_IDLE_SLOTS;
    if (begun) characters += JSON.stringify(slot.value).length;
    // One without a time is an earlier release's, whose game is nowhere else yet.
    if (isKept || time === undefined) pages.add(pageOf(slot));
    else slot.remove();
  }
  const idleSetups = store.slots('setup', Object).filter((choice) => !pages.has(pageOf(choice)));
  for (const choice of idleSetups.slice(MOST_IDLE_SETUPS)) choice.remove();
}
