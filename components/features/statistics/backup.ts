/** A player's progress in all the games of a site, as a file. Browsers may clear what they store. */
import { digest } from '../../../games/core/text.js';
import { SHARED_ROOT, storageRoot } from '../../platform/storage/student.js';

const FORMAT = 'recess-games progress';
const VERSION = 1;
export const MOST_BYTES = 10_000_000;
/** Not unfinished games, which belong to one page's address, nor the work of a whole class. */
const PROGRESS_KEY = /^recess-games:(?!work:)[\w-]+:(?!game:|setup:|draft:)/;

export type Loaded = 'loaded' | 'notProgress' | 'newerProgress' | 'noRoom';

export function progressFile(): string {
  const items = Object.fromEntries(
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith(storageRoot()))
      .map(([key, item]) => [key.replace(storageRoot(), SHARED_ROOT), item])
      .filter(([key]) => PROGRESS_KEY.test(key)),
  );
  return JSON.stringify({ format: FORMAT, version: VERSION, items, checksum: digest(items) });
}

/** Adds a file's progress to what is stored: all of it, or nothing. */
export function loadProgress(text: string): Loaded {
  const { format, version, items, checksum } = parse(text);
  if (format === FORMAT && Number(version) > VERSION) return 'newerProgress';
  if (format !== FORMAT || !items || checksum !== digest(items)) return 'notProgress';
  const news = Object.entries(items)
    .filter(([key]) => PROGRESS_KEY.test(key))
    .map(([key, item]) => [key.replace(SHARED_ROOT, storageRoot()), item])
    .filter(([key, item]) => isNew(key, item));
  const before = news.map(([key]) => [key, localStorage.getItem(key)] as const);
  try {
    for (const [key, item] of news) localStorage.setItem(key, item);
    return 'loaded';
  } catch {
    for (const [key] of before) localStorage.removeItem(key);
    for (const [key, item] of before) if (item !== null) localStorage.setItem(key, item);
    return 'noRoom';
  }
}

/** What is here stays, except that a count, such as the stage reached, may rise. */
function isNew(key: string, item: string): boolean {
  const stored = localStorage.getItem(key);
  if (stored === null) return true;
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
