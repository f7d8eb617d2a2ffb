import { esbuildPlugin } from '@web/dev-server-esbuild';
import { transformSync } from 'esbuild';
import { PACKAGE_SCRIPTS, SITE_SCRIPTS } from './.config/entries.mjs';
import { listedModules } from './.config/plugins/listed-games.mjs';
import { listOfFiles, SITE_SCRIPT } from './.config/site-page.mjs';

const typescript = esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' });

const listed = listedModules((path) => `/${path}`);
const sources = Object.entries({ ...PACKAGE_SCRIPTS, ...SITE_SCRIPTS }).map(([name, folder]) => [
  `${name}.js`,
  { type: 'module', src: `/${folder}/index.ts` },
]);

/** index.html names the built scripts so that it works from a file; here the source stands in. */
const liveSource = {
  name: 'live-source',
  resolveImport: ({ source }) => (listed.has(source) ? `/${source}` : undefined),
  serve({ path }) {
    const body = listed.get(path.slice(1));
    return body && { type: 'js', body };
  },
  transform(context) {
    if (!context.response.is('html')) return undefined;
    const site = '<script type="module" src="/components/site/index.ts"></script>';
    return context.body.replace(SITE_SCRIPT, listOfFiles(Object.fromEntries(sources)) + site);
  },
};

/** Papa Parse is published as CommonJS alone. */
const csvLibrary = {
  name: 'csv-library',
  transform: ({ path, body }) =>
    path.includes('/papaparse/') ? transformSync(body, { format: 'esm' }).code : undefined,
};

export default {
  open: true,
  watch: true,
  nodeResolve: { browser: true },
  plugins: [liveSource, typescript, csvLibrary],
};
