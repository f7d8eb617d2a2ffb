// The names that a page or a program may use, and the keys of the texts that a page may reword.
import { readdirSync } from 'node:fs';
import { catalog as online } from '../../dist/modules/components/features/online/lobby/texts.js';
import { GAMES } from '../../dist/modules/components/games.js';
import { texts as labTexts } from '../../dist/modules/components/tools/bot-lab/texts.js';
import { publicNames } from '../../test/support/promised.js';

const COMPONENTS = new URL('../../dist/modules/components/', import.meta.url);

const joined = (lists) =>
  Object.fromEntries(
    lists.filter(([, list]) => list.length > 0).map(([name, list]) => [name, list.join(' ')]),
  );

export const names = async () => joined(Object.entries(await publicNames()));

export async function textKeys() {
  const all = new Set();
  for (const path of readdirSync(COMPONENTS, { recursive: true })) {
    const { catalog } = path.endsWith('texts.js') ? await import(new URL(path, COMPONENTS)) : {};
    for (const key in catalog?.en) all.add(key);
  }
  const keysOf = (texts) => [...all].filter((key) => texts.has(key)).sort();
  return joined([
    ...[...GAMES].map(([tag, { texts }]) => [tag, keysOf(texts)]),
    ['bot-lab', keysOf(labTexts)],
    ['online', Object.keys(online.en).sort()],
  ]);
}
