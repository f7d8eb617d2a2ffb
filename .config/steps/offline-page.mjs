// Writes dist/offline.html, the demo site with all its files inside it. A script waits there as text
// until it is needed.
import { readFileSync, writeFileSync } from 'node:fs';
import { SITE_SCRIPTS } from '../entries.mjs';
import { pageWithStyles, SITE_SCRIPT } from '../site-page.mjs';
import { PACKAGE_FILES, twinOf, writeFileText } from './file-texts.mjs';

const LINKS_TO_MANUAL = /<a\s+href="dist\/manual\/[^>]*><\/a\s*>/g;

/** These sequences would end or confuse an inline script. They occur only in strings. */
const inline = (code) => `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`;

export function writeOfflinePage() {
  const files = [...PACKAGE_FILES, ...Object.keys(SITE_SCRIPTS).map((name) => `${name}.js`)];
  // Python is many times the size of all the rest.
  const twins = files.filter((file) => !['python.js', 'site.js'].includes(file)).map(twinOf);
  const scripts = [...twins, readFileSync('dist/site.js', 'utf8')];
  const page = pageWithStyles((css) => `<style>${css}</style>`)
    .replace(SITE_SCRIPT, '')
    .replace(LINKS_TO_MANUAL, '')
    .replace('<meta name="downloads" content="dist/" />', '<meta name="downloads" content="./" />')
    // Inline scripts cannot be deferred, so they go last.
    .replace('</body>', () => `${scripts.map(inline).join('\n')}\n</body>`);
  writeFileSync('dist/offline.html', page);
  writeFileText('offline.html');
}
