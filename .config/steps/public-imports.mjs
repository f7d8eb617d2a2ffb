// Writes dist/imports/<name>.js, which is `recess-games/<name>`, and its types.
// A pattern in package.json's `exports` matches at any depth, so it points at this flat folder and
// not among the modules, where it would also reach inner ones.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { IMPORTS } from '../entries.mjs';

export function writePublicImports() {
  mkdirSync('dist/imports', { recursive: true });
  for (const folder of IMPORTS.filter((path) => path !== 'components')) {
    for (const extension of ['js', 'd.ts']) {
      const path = `dist/imports/${basename(folder)}.${extension}`;
      writeFileSync(path, `export * from '../modules/${folder}/index.js';\n`);
    }
  }
}
