/** A player's progress in all the games of a site, as a file. Browsers may clear what they store. */
import { digest } from '../../../games/core/text.js';
import type { Store } from '../../platform/storage/store.js';

const FORMAT = 'recess-games progress';
const VERSION = 1;
export const MOST_BYTES = 10_000_000;
/** Not unfinished games, which belong to one page's address, nor the work of a whole class. */
const PROGRESS_KEY = /^recess-games:(?!work:)[\w-]+:(?!game:|setup:|draft:)/;

export type Loaded = 'loaded' | 'notProgress' | 'newerProgress' | 'noRoom';

export function progressFile(store: Store): string {
  const items = progressIn(store.everything);
  return JSON.stringify({ format: FORMAT, version: VERSION, items, checksum: digest(items) });
}

/** Adds a file's progress to what is stored: all of it, or nothing. */
export function loadProgress(store: Store, text: string): Loaded {
  const { format, version, items, checksum } = parse(text);
  if (format === FORMAT && Number(version) > VERSION) return 'newerProgress';
  if (format !== FORMAT || !items || checksum !== digest(items)) return 'notProgress';
  const stored = store.everything;
  const news = Object.entries(progressIn(items)).filter(([key, item]) => isNew(stored[key], item));
  return store.putAll(Object.fromEntries(news)) ? 'loaded' : 'noRoom';
}

function progressIn(items: object): Record<string, string> {
  return Object.fromEntries(Object.entries(items).filter(([key]) => PROGRESS_KEY.test(key)));
}

/** What is here stays, except that a count, such as the stage reached, may rise. */
function isNew(stored: string | undefined, item: string): boolean {
  if (stored === undefined) return true;
  const [here, there] = [stored, item].map((text) => parse(text).data);
  return typeof here === 'number' && typeof there === 'number' && there > here;
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
