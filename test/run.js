// `npm test`: builds once, and runs every test that needs only Node and Chromium, two at a time.
// Files or folders named after `--` run alone. Flags add what needs more, and `--all` adds all of it.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureChrome, launch } from './support/browser.js';
import { testsIn } from './support/test-files.js';

const WORKERS = 2;
/** Folders of test/e2e. Each has a flag of its name, as Firefox does. */
const OPTIONAL = ['online', 'webkit', 'package', 'wordpress', 'recipes'];
const REPORTERS =
  '--test-reporter=spec --test-reporter-destination=stdout ' +
  '--test-reporter=./test/support/node-tally.js --test-reporter-destination=TALLY_FILE';

const { values: flags, positionals: named } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(
    ['all', 'firefox', ...OPTIONAL].map((name) => [name, { type: 'boolean' }]),
  ),
});
const isOn = (flag) => flags.all || flags[flag];
const within = (folder) => (file) => file.startsWith(`test/${folder}/`);
const isWanted = (file) => OPTIONAL.every((name) => isOn(name) || !within(`e2e/${name}`)(file));

const scratch = mkdtempSync(join(tmpdir(), 'recess-games-'));
const total = { passed: 0, failed: 0, skipped: 0 };
const times = [];
const failures = [];

/** Output is held back, so that two jobs' lines do not mix. That of a failure comes last. */
async function run(name, command, env) {
  const start = performance.now();
  const child = spawn(command, { shell: true, env: { ...process.env, ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  const [status] = await once(child, 'close');
  const seconds = (performance.now() - start) / 1000;
  const line = `${status === 0 ? '✔' : '✖'} ${seconds.toFixed(1).padStart(5)} s  ${name}`;
  times.push({ seconds, line });
  console.log(status === 0 ? `${line}\n${output}` : line);
  if (status !== 0) failures.push(`${line}\n${output}`);
  return status === 0;
}

/** A runner that fails without counting a failure, as in a crash, still counts as one. */
async function tally(name, command, env) {
  const file = join(scratch, randomUUID());
  const ok = await run(name, command.replace('TALLY_FILE', `"${file}"`), {
    ...env,
    TALLY_FILE: file,
  });
  const counts = JSON.parse(readFileSync(file, { encoding: 'utf8', flag: 'a+' }) || '{}');
  for (const key in total) total[key] += counts[key] ?? 0;
  if (!counts.failed && !(ok && counts.passed)) total.failed++;
}

let built;
/** Whether the build succeeded. The first to ask starts it. */
function build() {
  return (built ??= run('the build', 'npm run build').then((ok) => ((total.failed += +!ok), ok)));
}

const fromSource = (file) => () =>
  tally(file, `node --import tsx ${REPORTERS} test/games/run.js ${file}`);
const endToEnd = (file) => async (worker) => {
  if (!(await build())) return;
  if (!worker.browser?.connected) worker.browser = await launch();
  await tally(file, `node --test --test-timeout=900000 ${REPORTERS} ${file}`, {
    SHARED_BROWSER: worker.browser.wsEndpoint(),
  });
};
/** One job, so that its files share a browser and a compiled source. It prints their times. */
const inBrowser = (browser, files) => () =>
  tally(`test/components in ${browser}`, `wtr ${files.join(' ')}`, { TEST_BROWSER: browser });

async function work(jobs) {
  const queue = jobs.filter(Boolean).values();
  const drain = async () => {
    const worker = { browser: undefined };
    for (const job of queue) await job(worker);
    await worker.browser?.close();
  };
  await Promise.all(Array.from({ length: WORKERS }, drain));
}

// A long file is mostly a slow one, and starts early so that the workers end together.
const files = (named.length > 0 ? named.flatMap(testsIn) : testsIn('test').filter(isWanted)).sort(
  (one, other) => statSync(other).size - statSync(one).size,
);
const components = files.filter(within('components'));
const e2e = files.filter(within('e2e'));
const packing = e2e.filter(within('e2e/package'));

ensureChrome();
await work([
  components.length > 0 && inBrowser('chrome', components),
  e2e.length > 0 && build,
  components.length > 0 && isOn('firefox') && inBrowser('firefox', components),
  ...e2e.filter((file) => !packing.includes(file)).map(endToEnd),
  ...files.filter((file) => !components.includes(file) && !e2e.includes(file)).map(fromSource),
]);
// Packing builds again, which must not happen under a test that reads dist/.
await work(packing.map(endToEnd));
rmSync(scratch, { recursive: true });

for (const { line } of times.sort((one, other) => other.seconds - one.seconds)) console.log(line);
for (const failure of failures) console.log(`\n${failure}`);
const { passed, failed, skipped } = total;
console.log(`\nIn ${Math.round(process.uptime())} s:`);
console.log(`${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
process.exitCode = failed ? 1 : 0;
