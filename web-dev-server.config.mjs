import { esbuildPlugin } from '@web/dev-server-esbuild';
import { transformSync } from 'esbuild';

export const typescript = esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' });

/** index.html names the built scripts so that it works from a file; here the source stands in. */
const liveSource = {
  name: 'live-source',
  transform(context) {
    if (!context.response.is('html')) return undefined;
    return context.body.replace(
      /<script\s+src="dist\/([\w-]+)\.js"/g,
      (tag, name) =>
        `<script type="module" src="components/${name === 'recess-games' ? '' : name === 'online' ? 'tools/online/' : `${name}/`}index.ts"`,
    );
  },
};

/** Papa Parse is published as CommonJS alone. */
export const csvLibrary = {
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
