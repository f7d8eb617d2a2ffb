/**
 * Runs in the page, before its scripts. Timeouts go on as ever, but a test that has nothing to do
 * until the next one can `skip` to it. Intervals and frames keep real time.
 */
export function installClock() {
  const { setTimeout: set, clearTimeout: clear } = window;
  const timers = new Map();
  let skipped = 0;
  const now = () => performance.now() + skipped;
  const cancel = (id) => (timers.delete(id), clear(id));

  window.clearTimeout = cancel;
  window.setTimeout = (callback, ms = 0, ...values) => {
    const ring = () => (cancel(id), callback(...values));
    const id = set(ring, ms);
    timers.set(id, { id, ms, due: now() + ms, ring });
    return id;
  };

  // A press after a skipped pause must not pass for the second half of a double press.
  const { get: timeOf } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return timeOf.call(this) + skipped;
    },
  });

  window.testClock = {
    now,
    /** Longer timeouts are for failures, and would cut short what is still at work. */
    longest: 3000,
    /** A host sets this to wait for the answers that it owes, so that no timeout overtakes one. */
    answered() {},
    async skip() {
      const [next] = [...timers.values()]
        .filter(({ ms }) => ms <= this.longest)
        .sort((one, other) => one.due - other.due);
      await this.answered();
      if (!timers.has(next?.id)) return;
      skipped += Math.max(0, next.due - now());
      next.ring();
    },
  };
}
