// Counts the results of Node's test runner for test/run.js, which adds up all the runs.
export default async function* nodeTally(events) {
  const tally = { passed: 0, failed: 0, skipped: 0 };
  for await (const { type, data } of events) {
    if (data.details?.type === 'suite') continue;
    if (type === 'test:pass') tally[data.skip ? 'skipped' : 'passed']++;
    if (type === 'test:fail') tally.failed++;
  }
  yield JSON.stringify(tally);
}
