/** What the games of a file add to those that are kept. */
import { attempt } from '../../../games/core/errors.js';
import { MOST_STEPS, parseRecord } from '../../../games/core/record.js';
import { merge, nameOf, type PastGame } from './past-game.js';

/** Each game that changes, as it then is. One that has gone two ways on two devices becomes two. */
export function newsIn(copies: Iterable<PastGame>, kept: Map<string, PastGame>): PastGame[] {
  const news = new Map<string, PastGame>();
  for (const copy of copies) {
    // Each way has the game's id with one more `+`, in an order that differs between devices.
    for (let id = copy.id.replace(/\++$/, ''); ; id += '+') {
      const name = nameOf({ ...copy, id });
      const twin = news.get(name) ?? kept.get(name);
      const game = joined(twin, { ...copy, id });
      if (!game) continue;
      if (!twin || stateOf(game) !== stateOf(twin)) news.set(name, game);
      break;
    }
  }
  return [...news.values()];
}

/** `undefined` if they have parted. Otherwise the one with more moves leads, whatever the clocks say. */
function joined(twin: PastGame | undefined, copy: PastGame): PastGame | undefined {
  if (twin?.result && copy.result) {
    const { time, record = time } = twin.result;
    return time === copy.result.time || record === copy.result.record
      ? merge(twin, copy)
      : undefined;
  }
  const [here, there] = [twin, copy].map(movesOf);
  if (!twin || !here || !there) return merge(twin, copy);
  if (here.startsWith(there)) return twin;
  const time = Math.max(twin.time ?? 0, copy.time ?? 0);
  return there.startsWith(here) ? merge(twin, { ...copy, time }) : undefined;
}

function movesOf(game: PastGame | undefined): string | undefined {
  const { runs } = attempt([], () => parseRecord((game?.unfinished ?? game?.result)?.record)) ?? {};
  return runs?.map(({ step, count }) => `${step}.`.repeat(Math.min(count, MOST_STEPS))).join('');
}

function stateOf({ seen, unfinished, result }: PastGame): string {
  return [seen, unfinished?.record, !result].join();
}
