// `npm run test:rules`: runs the rule tests in one Node process, straight from the source.
// Files or folders named after `--` are run alone.
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { testsIn } from '../support/test-files.js';

// As globals, so that these tests are written like the browser's.
Object.assign(globalThis, { after, afterEach, before, beforeEach, describe, it });

const named = process.argv.slice(2);
const paths = named.length > 0 ? named : [import.meta.dirname];
for (const file of paths.flatMap(testsIn)) await import(pathToFileURL(file));
