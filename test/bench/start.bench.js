// How soon a reader on a slow phone sees something, on the built files.
// `npm run bench -- start diagrams` runs one group of rows: embed, site, scripts or diagrams.
// `--game lines-board` keeps to one game, and `--runs 1` to one visit for each figure.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { diagramRows } from './start/diagrams.js';
import { embedRows, siteRows } from './start/pages.js';
import { scriptRows } from './start/scripts.js';
import { openSlowPhone } from './start/slow-phone.js';

const GROUPS = { embed: embedRows, site: siteRows, scripts: scriptRows, diagrams: diagramRows };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    game: { type: 'string', multiple: true, default: ['sea-battle', 'lines-board', 'tank-arena'] },
    runs: { type: 'string', default: '5' },
    /** The folder to serve: one with an index.html, and the scripts in its dist/. */
    site: { type: 'string', default: join(import.meta.dirname, '../../dist/public') },
  },
});
const chosen = positionals.length > 0 ? positionals : Object.keys(GROUPS);
if (!chosen.every((name) => Object.hasOwn(GROUPS, name))) {
  console.error(`The groups are: ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(1);
}

const settings = { runs: Number(values.runs), tags: values.game };
const phone = await openSlowPhone(values.site);
try {
  for (const name of chosen) console.table(await GROUPS[name](phone, settings));
} finally {
  await phone.close();
}
