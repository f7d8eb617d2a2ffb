// `npm test`: builds, runs the browser tests and the end-to-end tests, and adds up the results.
// With `-- --firefox` it also runs the component tests in Firefox, with `--webkit` it plays in
// WebKit, and with `--package` it installs the package into empty projects.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChrome } from './support/browser.js';

const scratch = mkdtempSync(join(tmpdir(), 'recess-games-'));
const total = { passed: 0, failed: 0, skipped: 0 };

async function succeeds(command, env) {
  const child = spawn(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } });
  const [status] = await once(child, 'close');
  return status === 0;
}

/** A runner that fails without counting a failure, as in a crash, still counts as one. */
async function tally(name, command, env) {
  const file = join(scratch, name);
  const ok = await succeeds(command.replace('TALLY_FILE', `"${file}"`), {
    ...env,
    TALLY_FILE: file,
  });
  const counts = JSON.parse(readFileSync(file, { encoding: 'utf8', flag: 'a+' }) || '{}');
  for (const key in total) total[key] += counts[key] ?? 0;
  if (!counts.failed && !(ok && counts.passed)) total.failed++;
}

function inNode(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith('.test.js'));
  const reporters =
    '--test-reporter=spec --test-reporter-destination=stdout ' +
    '--test-reporter=./test/support/node-tally.js --test-reporter-destination=TALLY_FILE';
  return `node --test --test-concurrency=2 ${reporters} ${files.map((name) => `${folder}/${name}`).join(' ')}`;
}

ensureChrome();
const [built] = await Promise.all([succeeds('npm run build'), tally('chrome', 'wtr')]);
if (built) await tally('e2e', inNode('test/e2e'));
else total.failed++;
if (process.argv.includes('--firefox')) await tally('firefox', 'wtr', { TEST_BROWSER: 'firefox' });
for (const extra of ['webkit', 'package']) {
  if (process.argv.includes(`--${extra}`)) await tally(extra, inNode(`test/e2e/${extra}`));
}

rmSync(scratch, { recursive: true });
const { passed, failed, skipped } = total;
console.log(`\n${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
process.exitCode = failed ? 1 : 0;
