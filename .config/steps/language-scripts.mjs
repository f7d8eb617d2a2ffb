// Writes dist/languages/<tag>.js, and the import `recess-games/languages/<tag>`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { LANGUAGES } from '../entries.mjs';
import { toAscii } from '../plugins/ascii-only.mjs';

export async function writeLanguageScripts() {
  mkdirSync('dist/languages', { recursive: true });
  for (const tag of LANGUAGES) {
    const contents = `import * as pack from './languages/${tag}.js';
          import { addLanguagePack } from './platform/texts/catalog.js';
          addLanguagePack('${tag}', pack);`;
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: 'components' },
      write: false,
      bundle: true,
      minify: true,
      target: 'es2022',
    });
    writeFileSync(`dist/languages/${tag}.js`, toAscii(outputFiles[0].text));
  }
  mkdirSync('dist/imports/languages', { recursive: true });
  // A classic script that names no global is a module too.
  for (const tag of LANGUAGES) {
    writeFileSync(`dist/imports/languages/${tag}.js`, `import '../../languages/${tag}.js';\n`);
    writeFileSync(`dist/imports/languages/${tag}.d.ts`, 'export {};\n');
  }
}
