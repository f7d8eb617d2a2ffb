// Prints each file's time in the browser runner, and counts its results for test/run.js.
import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

export function tallyReporter() {
  let lastEnd = performance.now();
  return {
    // Files run one after another.
    reportTestFileResults({ logger, testFile, sessionsForTestFile: [{ passed }] }) {
      const seconds = ((performance.now() - lastEnd) / 1000).toFixed(1).padStart(5);
      lastEnd = performance.now();
      logger.log(`${passed ? '✔' : '✖'} ${seconds} s  ${relative('.', testFile)}`);
    },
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
