/** A player's games and progress in all the games of a site, as text. */
import { asciiJson, digest } from '../../../games/core/text.js';
import { readPastGame, type PastGame } from './past-game.js';

const FORMAT = 'recess-games progress';
const VERSION = 2;
/** About 100,000 games. */
export const MOST_BYTES = 100_000_000;
/** For all of a file but its items and games. */
const FRAME_BYTES = 200;

export interface Progress {
  /** In the form of `Store.everything`. Version 1 has only these, and its results among them. */
  readonly items: Record<string, string>;
  readonly games: readonly PastGame[];
}

export type Refusal = 'notProgress' | 'newerProgress' | 'tooLarge';

/** As many files as it takes for each to be read again. They are in ASCII, a byte for a character. */
export function writeProgress({ items, games }: Progress, mostBytes = MOST_BYTES): string[] {
  const room = mostBytes - FRAME_BYTES - asciiJson(items).length;
  const parts: object[][] = [[]];
  let used = 0;
  for (const game of games) {
    const nobodys = { ...game, player: '' };
    const bytes = asciiJson(nobodys).length + 1;
    if ((used += bytes) > room) [used] = [bytes, parts.push([])];
    parts[parts.length - 1].push(nobodys);
  }
  return parts.map((part) =>
    asciiJson({
      format: FORMAT,
      version: VERSION,
      items,
      games: part,
      checksum: digest([items, part]),
    }),
  );
}

export async function readProgress(
  file: Blob,
  mostBytes = MOST_BYTES,
): Promise<Progress | Refusal> {
  if (file.size > mostBytes) return 'tooLarge';
  try {
    const { format, version, items, games = [], checksum } = JSON.parse(await file.text());
    if (format !== FORMAT) return 'notProgress';
    if (version > VERSION) return 'newerProgress';
    if (checksum !== digest(version === 1 ? items : [items, games])) return 'notProgress';
    return { items: { ...items }, games: games.map(readPastGame) };
  } catch {
    return 'notProgress';
  }
}
