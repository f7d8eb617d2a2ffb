import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

/** The test file at a path, or all of those under it: from the working folder, with slashes. */
export function testsIn(path) {
  const names = path.endsWith('.js')
    ? ['']
    : readdirSync(path, { recursive: true }).filter((name) => name.endsWith('.test.js'));
  return names.map((name) => relative('.', join(path, name)).replaceAll(sep, '/'));
}
