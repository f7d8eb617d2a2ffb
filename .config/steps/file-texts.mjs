// The builder saves the built files and packs them into pages. From disk it cannot fetch one, but
// it can run a script, so each has a twin in dist/texts/ that hands over its text.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { LANGUAGES, PACKAGE_SCRIPTS } from '../entries.mjs';

/** By their paths in dist/. */
export const PACKAGE_FILES = [
  ...[...Object.keys(PACKAGE_SCRIPTS), 'python'].map((name) => `${name}.js`),
  ...LANGUAGES.map((tag) => `languages/${tag}.js`),
];

export function twinOf(file) {
  const text = JSON.stringify(readFileSync(`dist/${file}`, 'utf8'));
  return `(globalThis.recessFileTexts ??= {})['${file}'] = ${text};\n`;
}

export function writeFileText(file) {
  const path = `dist/texts/${file}.js`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, twinOf(file));
}

export function writeFileTexts() {
  for (const file of PACKAGE_FILES) writeFileText(file);
}
