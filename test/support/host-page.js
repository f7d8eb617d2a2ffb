import { useBrowser, useServer } from './pages.js';

export const script = (name = 'recess-games', attributes = 'defer') =>
  `<script src="/dist/${name}.js" ${attributes}></script>`;

export const pageOf = (body, head = script()) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Host</title>
   <meta name="viewport" content="width=device-width">${head}</head><body>${body}</body></html>`;

/**
 * Gives the calling file `visit(body, options)`, which serves and opens someone else's page.
 * `at` changes its address, to put it on the host of its frames: Puppeteer can lose track of those
 * that get processes of their own.
 */
export function useHostPages() {
  const open = useBrowser();
  const serve = useServer();
  let count = 0;
  const visit = (body, { head, headers, at = String, ...options } = {}) =>
    open(at(serve(`/page-${count++}.html`, pageOf(body, head), headers)), {
      skipsPauses: true,
      ...options,
    });
  return { visit, serve, open };
}
