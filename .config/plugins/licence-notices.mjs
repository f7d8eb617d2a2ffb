// A Rollup plugin: ends each built file with the licences of the libraries bundled into it.
// They are in the file itself because a script is usually copied alone.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^[^\0].*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

export function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json')));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file to ship with its code.`);
  // A script must be ASCII, and some licences have curly quotes.
  const text = readFileSync(join(folder, file), 'utf8').replace(/[“”]/g, '"');
  // Unwrapped, a line of one licence is more often a repeat of another's.
  const unwrapped = text.trim().replace(/(?<=[\w,]) *\r?\n *(?=[a-z])/gi, ' ');
  return `/*! ${name} ${version}\n\n${unwrapped}\n*/`;
}

export function licenceNotices() {
  return {
    name: 'licence-notices',
    renderChunk(code, { moduleIds }) {
      const folders = new Set(moduleIds.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []));
      return [code, ...[...folders].map(noticeOf)].join('\n');
    },
  };
}
