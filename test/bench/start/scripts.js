// Whether gradebook.js carries texts that only a game shows.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** English of the frame that every game has, and of each game's own. */
const GAME_TEXTS = ['New game', 'Statistics', 'Sea Battle', 'Relaxed', 'Campaign'];

export function scriptRows({ folder }, { tags }) {
  const row = (name) => {
    const code = readFileSync(join(folder, `dist/${name}.js`), 'utf8');
    return {
      kB: Number((gzipSync(code, { level: 9 }).length / 1000).toFixed(1)),
      'texts of the games': GAME_TEXTS.filter((text) => code.includes(`"${text}"`)).join(', '),
    };
  };
  return Object.fromEntries(['gradebook', ...tags].map((name) => [`${name}.js`, row(name)]));
}
