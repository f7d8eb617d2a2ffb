// A Rollup plugin: writes dist/offline.html, the demo site with all its files inside it.
import { readFileSync, writeFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8');
/** These sequences would end or confuse an inline script. They occur only in strings. */
const inline = (path) => `<script>${read(path).replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`;

export function offlinePage() {
  return {
    name: 'offline-page',
    closeBundle() {
      const scripts = [];
      const page = read('index.html')
        .replace(/<script\s+src="([^"]+)"[^>]*><\/script>/g, (_, path) => (scripts.push(path), ''))
        .replace(
          /<link rel="stylesheet" href="([^"]+)" \/>/g,
          (_, path) => `<style>${read(path)}</style>`,
        )
        .replace(
          '<meta name="downloads" content="dist/" />',
          '<meta name="downloads" content="./" />',
        )
        // Inline scripts cannot be deferred, so they go last. The site fetches the lab only on demand.
        .replace(
          '</body>',
          () => `${[...scripts, 'dist/bot-lab.js'].map(inline).join('\n')}\n</body>`,
        );
      writeFileSync('dist/offline.html', page);
    },
  };
}
