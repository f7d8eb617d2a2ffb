/** Between a browser's storage and a file of progress. Browsers may clear what they store. */
import { replaceGames } from '../../element/game-slots.js';
import { DailyLog } from '../../element/progress/daily-log.js';
import { StarLog, type Award } from '../../element/progress/star-log.js';
import { localDate } from '../../model/setup.js';
import { download } from '../../platform/download.js';
import { Store } from '../../platform/storage/store.js';
import type { Archive } from './archive.js';
import { INBOX_LISTS, lettersIn } from './inbox.js';
import { newsIn } from './news.js';
import { mergeAll } from './past-game.js';
import { writeProgress, type Progress } from './progress-file.js';

/** Not the slots and setups, which belong to one page's address, nor the work of a whole class. */
const PROGRESS_KEY = /^recess-games:(?!work:)([\w-]+):(?!game:|setup:|draft:)(.*)/;
const LOGS = ['daily', 'days', 'stars'];

/** What a file has brought. `others` are such as keys, the stage reached and a stage's best score. */
export interface Added {
  games: number;
  days: number;
  stars: number;
  others: number;
  /** False if some of it found no room. */
  isWhole: boolean;
}

export async function progressOf(
  store: Store,
  archive: Archive,
  player: string,
): Promise<Progress> {
  const games = await archive.games(player);
  const items = Object.entries(store.everything).filter(([key]) => {
    const name = PROGRESS_KEY.exec(key)?.[2];
    return name && !INBOX_LISTS.includes(listOf(name));
  });
  return { items: Object.fromEntries(items), games };
}

export async function saveProgress(store: Store, archive: Archive, player: string): Promise<void> {
  const files = writeProgress(await progressOf(store, archive, player));
  files.forEach((text, index) => {
    const part = files.length > 1 ? `-${index + 1}` : '';
    download(`recess-games-${localDate()}${part}.json`, text, 'application/json');
  });
}

/** Adds to what is stored, and takes nothing that is finished from either. */
export async function addProgress(
  store: Store,
  archive: Archive,
  player: string,
  { items, games }: Progress,
): Promise<Added> {
  const keys = Object.keys(items).flatMap(
    (key) => PROGRESS_KEY.exec(key)?.slice(1).join(':') ?? [],
  );
  const sources = [...new Set(keys.map(listOf))].map((tag) => Store.holding(tag, items));
  const earlier = sources.flatMap(lettersIn).map(({ game }) => game);
  const copies = [...earlier, ...games].map((game) => ({ ...game, player }));
  const news = newsIn(mergeAll(copies).values(), mergeAll(await archive.games(player)));
  const isWhole = news.length === 0 || (await archive.add(news));
  const listed = isWhole ? news.filter(({ time }) => time !== undefined) : [];
  const added = { games: listed.length, days: 0, stars: 0, others: 0, isWhole };

  // A page must not resume its own copy of a game that has come further in the file.
  const states = new Map(listed.map(({ id, unfinished }) => [id, unfinished]));
  for (const tag of new Set(listed.map((game) => game.tag))) replaceGames(store.of(tag), states);
  for (const from of sources) {
    const names = keys
      .filter((key) => listOf(key) === from.tag)
      .map((key) => key.slice(from.tag.length + 1));
    addItems(from, store.of(from.tag), names, added);
  }
  return added;
}

function addItems(from: Store, to: Store, names: string[], added: Added): void {
  // Each count is by a new store, which sees only what the browser has taken.
  const days = (): number => new DailyLog(to.of(to.tag)).all.filter(({ result }) => result).length;
  const awards = (): Map<number, Award> => new StarLog(to.of(to.tag)).all;
  const [daysBefore, awardsBefore] = [days(), awards()];
  new DailyLog(to).add(new DailyLog(from).all);
  new StarLog(to).add(new StarLog(from).all.values());
  added.days += days() - daysBefore;
  for (const [entry, { stars, score, seconds }] of awards()) {
    const before = awardsBefore.get(entry);
    added.stars += stars - (before?.stars ?? 0);
    if (before && (score !== before.score || seconds !== before.seconds)) added.others++;
  }

  for (const name of names.filter((one) => ![...INBOX_LISTS, ...LOGS].includes(listOf(one)))) {
    const [{ value }, slot] = [from, to].map((store) => store.open(name, (data) => data));
    // What is here stays, except that a count, such as the stage reached, may rise.
    const isNew =
      slot.value === undefined || (typeof value === 'number' && value > Number(slot.value));
    if (value !== undefined && isNew && slot.save(value)) added.others++;
  }
  added.isWhole &&= to.lasting;
}

function listOf(name: string): string {
  return name.split(':')[0];
}
