// Counts the results of the browser runner for test/run.js, which adds up all the runs.
import { writeFileSync } from 'node:fs';

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

export function tallyReporter() {
  return {
    stop({ sessions }) {
      const tests = sessions.flatMap((session) => testsOf(session.testResults));
      const passed = tests.filter((test) => test.passed).length;
      const skipped = tests.filter((test) => test.skipped).length;
      const brokenFiles = sessions.filter((session) => session.errors.length > 0).length;
      const tally = { passed, skipped, failed: tests.length - passed - skipped + brokenFiles };
      console.log(`In the browser, ${passed} of ${tests.length} tests passed.`);
      if (process.env.TALLY_FILE) writeFileSync(process.env.TALLY_FILE, JSON.stringify(tally));
    },
  };
}
