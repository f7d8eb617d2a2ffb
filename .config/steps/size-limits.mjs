// Prints each script's gzipped size, and fails the build above its limit.
// Node's own zlib gives sizes that vary with its version and the processor; pako's do not.
import { readFileSync } from 'node:fs';
import { gzip } from 'pako';
import { GAMES } from '../entries.mjs';

/** In kB. The page and its styles add 4.9 to site.js: an embed may take 15, and the arcade 70. */
const LIMITS = {
  ...Object.fromEntries(GAMES.map((tag) => [tag, 110])),
  'recess-games': 180,
  site: 9.5,
  'site/game-arcade': 55,
  'site/game-page': 20,
  'site/teach-page': 20,
  'site/stage-maker': 40,
  'site/embed-builder': 230,
  'site/lab-picker': 20,
  'site/grade-page': 230,
  'site/unpack': 55,
};

export function checkSizes(scripts) {
  const sizeOf = (name) => gzip(readFileSync(`dist/${name}.js`), { level: 9 }).length / 1000;
  const faults = Object.keys(scripts).flatMap((name) => {
    const size = sizeOf(name);
    console.log(`  ${name}.js is ${size.toFixed(1)} kB gzipped`);
    return size > LIMITS[name] ? `${name}.js is over its limit of ${LIMITS[name]} kB.` : [];
  });
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
