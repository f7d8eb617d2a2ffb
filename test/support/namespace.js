// Keeps a test file that uses real WebRTC away from every network but loopback.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { it } from 'node:test';

const UNSHARE = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

/**
 * Calls `defineTests` only inside a new network namespace. Outside, it runs the test file again in
 * one, and that run reports to the test runner in this one's place.
 */
export function inLoopbackNamespace(defineTests) {
  if (process.env.IN_LOOPBACK_NAMESPACE) {
    assert.deepEqual(Object.keys(networkInterfaces()), ['lo']);
    return defineTests();
  }
  // Debian keeps `ip` where an ordinary user's PATH may not look.
  const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;
  const env = { ...process.env, PATH, IN_LOOPBACK_NAMESPACE: 'true' };
  const trial = spawnSync('unshare', [...UNSHARE, 'true'], { env, encoding: 'utf8' });
  if (trial.status === 0) {
    const command = [...UNSHARE, process.execPath, process.argv[1]];
    process.exitCode = spawnSync('unshare', command, { env, stdio: 'inherit' }).status ?? 1;
    return;
  }
  const notice = `no network namespace can be made: ${trial.error?.message ?? trial.stderr.trim()}`;
  const skip = process.env.CI !== 'true' && notice;
  it('tests over real WebRTC', { skip }, () => assert.fail(notice));
}
