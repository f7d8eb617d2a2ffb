import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { build } from 'esbuild';
import { launchOptions } from './test/support/browser.js';
import { tallyReporter } from './test/support/tally.js';

const browser = process.env.TEST_BROWSER ?? 'chrome';

/** Serves a test with all that it imports. As hundreds of modules, each file would load for seconds. */
const bundledTests = {
  name: 'bundled-tests',
  async serve({ path }) {
    if (!path.endsWith('.test.js')) return undefined;
    const { outputFiles } = await build({
      entryPoints: [`.${path}`],
      outfile: `.${path}.out`,
      write: false,
      bundle: true,
      format: 'esm',
      target: 'es2022',
      external: ['@web/test-runner-commands', 'axe-core'],
      sourcemap: 'inline',
      sourcesContent: false,
    });
    return outputFiles[0].text;
  },
};

export default {
  files: ['test/components/**/*.test.js'],
  nodeResolve: true,
  plugins: [bundledTests],
  browsers: [
    chromeLauncher({
      launchOptions: { ...launchOptions(browser), defaultViewport: { width: 1000, height: 900 } },
    }),
  ],
  // Real keys go to the page that has focus, and only one page can have it.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 60_000 } },
  reporters: [defaultReporter({ reportTestProgress: false }), tallyReporter()],
};
