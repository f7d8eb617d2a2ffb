// Writes dist/languages/<tag>.js, and the import `recess-games/languages/<tag>`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { LANGUAGES } from '../entries.mjs';

export async function writeLanguageScripts() {
  for (const tag of LANGUAGES) {
    const contents = `import * as pack from './languages/${tag}.js';
          import { addLanguagePack } from './platform/texts/catalog.js';
          addLanguagePack('${tag}', pack);`;
    await build({
      stdin: { contents, resolveDir: 'components' },
      outfile: `dist/languages/${tag}.js`,
      bundle: true,
      minify: true,
      charset: 'ascii',
      target: 'es2022',
    });
  }
  mkdirSync('dist/imports/languages', { recursive: true });
  // A classic script that names no global is a module too.
  for (const tag of LANGUAGES) {
    writeFileSync(`dist/imports/languages/${tag}.js`, `import '../../languages/${tag}.js';\n`);
    writeFileSync(`dist/imports/languages/${tag}.d.ts`, 'export {};\n');
  }
}
