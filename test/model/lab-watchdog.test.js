// The lab's time limit, by a clock that the test supplies.
import { mock } from 'node:test';
import { expect } from 'chai';
import { Watchdog } from '../../components/tools/bot-lab/engine/watchdog.ts';

/** When a limit of 3 s expires, if each timer rings after the next gap, and the last repeats. */
async function expiryWith(...gaps) {
  let now = 0;
  let ring, expiredAt;
  mock.method(performance, 'now', () => now);
  mock.method(globalThis, 'setTimeout', (callback) => void (ring = callback));
  new Watchdog().start(3, () => (expiredAt = now));
  while (!expiredAt) {
    now += gaps.length > 1 ? gaps.shift() : gaps[0];
    await ring();
  }
  return expiredAt;
}

describe('the lab’s watchdog', () => {
  afterEach(() => mock.restoreAll());

  it('keeps time in a hidden tab as in a shown one', async () => {
    expect([await expiryWith(250), await expiryWith(1000)]).to.eql([3000, 3000]);
  });

  it('leaves a bot most of its time after the page was held up', async () => {
    expect(await expiryWith(60_000, 250)).to.equal(62_000);
  });
});
