// `npm run bench` runs every *.bench.js here; `npm run bench -- lines` those that start so.
// Each has its own process, so that none warms up or slows down another.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const [prefix = '', ...flags] = process.argv.slice(2);
const all = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.bench.js'));
const chosen = all.filter((name) => name.startsWith(prefix));
if (chosen.length === 0) {
  console.error(`No benchmark starts with "${prefix}". There are: ${all.join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0].model}`);
for (const name of chosen) {
  console.log(`\n== ${name}`);
  const command = ['--expose-gc', '--import', 'tsx', join(import.meta.dirname, name), ...flags];
  if (spawnSync(process.execPath, command, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
