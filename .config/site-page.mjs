// The changes that the build and the development server make to index.html.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

export const SITE_SCRIPT = /<script\s+src="dist\/site\.js"[^>]*><\/script>/;

const SHEETS = /(?:<link rel="stylesheet"[^>]*>\s*)+/;

/** index.html, with `tagFor(css)` in place of its links to sheets. */
export function pageWithStyles(tagFor) {
  return readFileSync('index.html', 'utf8').replace(SHEETS, (links) => {
    const sheets = [...links.matchAll(/href="([^"]+)"/g)].map(([, path]) =>
      readFileSync(path, 'utf8'),
    );
    return tagFor(transformSync(sheets.join(''), { loader: 'css', minify: true }).code);
  });
}

/** For site.js: the attributes of the script tag for each file in dist/, in place of its plain address. */
export function listOfFiles(sources) {
  return `<script type="application/json" id="files">${JSON.stringify(sources)}</script>`;
}
