import commonjs from '@rollup/plugin-commonjs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { fromRollup } from '@web/dev-server-rollup';

export const typescript = esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' });

/** index.html names the built scripts so that it works from a file; here the source stands in. */
const liveSource = {
  name: 'live-source',
  transform(context) {
    if (!context.response.is('html')) return undefined;
    return context.body.replace(
      /<script\s+src="dist\/([\w-]+)\.js"/g,
      (tag, name) =>
        `<script type="module" src="components/${name === 'recess-games' ? '' : `${name}/`}index.ts"`,
    );
  },
};

export default {
  open: true,
  watch: true,
  nodeResolve: { browser: true },
  plugins: [liveSource, typescript, fromRollup(commonjs)({ include: '**/papaparse/**' })],
};
