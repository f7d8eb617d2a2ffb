import { rmSync } from 'node:fs';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { elementManifest } from './.config/element-manifest.mjs';
import { likeWithLike } from './.config/like-with-like.mjs';
import { minifyTemplates } from './.config/minify-templates.mjs';
import { offlinePage } from './.config/offline-page.mjs';
import { fewerWords } from './.config/fewer-words.mjs';
import { sizeLimit } from './.config/size-limit.mjs';

/** Each classic script, with the gzipped kB above which the build fails. */
const SCRIPTS = {
  'recess-games': 95,
  'sea-battle': 40,
  'lines-board': 40,
  'tank-arena': 50,
  'bot-lab': undefined,
  online: undefined,
  site: undefined,
};

const entryOf = (name) => `components/${name === 'recess-games' ? '' : `${name}/`}index`;
const NAMES = Object.keys(SCRIPTS);

rmSync('dist', { recursive: true, force: true });

/** The modules and their types. The classic scripts are bundled from these, so it comes first. */
const modules = {
  input: ['games/index.ts', ...NAMES.map((name) => `${entryOf(name)}.ts`)],
  external: (id) => /^[@\w][^:]/.test(id) && !id.endsWith('.ts'),
  output: { dir: 'dist/modules', preserveModules: true, preserveModulesRoot: '.' },
  plugins: [
    typescript({ outDir: 'dist/modules', declaration: true, noEmitOnError: true }),
    elementManifest(),
  ],
};

/** Only the games' own scripts have a limit, and only they are worth the slower squeezing. */
const squeeze = () => [
  fewerWords(),
  terser({
    ecma: 2022,
    module: true,
    format: { comments: false },
    compress: { passes: 2, unsafe_arrows: true },
  }),
];

const script = (name) => ({
  output: { file: `dist/${name}.js`, format: 'iife' },
  plugins: [
    likeWithLike(`dist/modules/${entryOf(name)}.js`),
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    commonjs({ include: /papaparse/ }),
    minifyTemplates(),
    SCRIPTS[name] ? squeeze() : terser({ ecma: 2022, module: true, compress: false }),
    sizeLimit(SCRIPTS[name]),
    name === NAMES.at(-1) && offlinePage(),
  ],
});

export default [modules, ...NAMES.map(script)];
