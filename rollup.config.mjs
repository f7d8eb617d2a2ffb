import { readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { asciiOnly } from './.config/ascii-only.mjs';
import { elementManifest } from './.config/element-manifest.mjs';
import { FOLDERS, GAMES } from './.config/entries.mjs';
import { languageScripts } from './.config/language-scripts.mjs';
import { licenceNotices } from './.config/licence-notices.mjs';
import { manual } from './.config/manual.mjs';
import { minifyTemplates } from './.config/minify-templates.mjs';
import { offlinePage } from './.config/offline-page.mjs';
import { oldBrowsers } from './.config/old-browsers.mjs';
import { publicImports } from './.config/public-imports.mjs';
import { publishedSite } from './.config/published-site.mjs';
import { pythonScript } from './.config/python-script.mjs';
import { sizeLimit } from './.config/size-limit.mjs';
import { stripTypes } from './.config/strip-types.mjs';

/** The gzipped kB above which a script fails the build. */
const LIMITS = {
  ...Object.fromEntries(GAMES.map((tag) => [tag, 110])),
  'recess-games': 180,
};

/** The tags that a script answers for in a browser that is too old, if not just its own name. */
const TAGS = {
  'recess-games': GAMES,
  'bot-lab': ['bot-lab', ...GAMES],
  site: ['site-nav'],
  online: [],
  gradebook: [],
};

/** The folders that can be imported from the package. The demo site is only a script. */
const IMPORTS = [
  'games',
  ...FOLDERS.filter((name) => name !== 'site').map((name) => `components/${name}`),
];

const { dependencies } = JSON.parse(readFileSync('package.json'));

rmSync('dist', { recursive: true, force: true });

/** The modules and their types. A library that is not installed with the package is copied in. */
const modules = {
  input: ['components', ...IMPORTS].map((folder) => `${folder}/index.ts`),
  external: (id) => Object.keys(dependencies).some((name) => `${id}/`.startsWith(`${name}/`)),
  output: {
    dir: 'dist/modules',
    preserveModules: true,
    preserveModulesRoot: '.',
    // Package managers and bundlers treat a folder named node_modules as their own.
    entryFileNames: ({ name }) => `${name.replaceAll('node_modules', 'libraries')}.js`,
  },
  plugins: [
    nodeResolve({ browser: true }),
    commonjs({ include: /papaparse/ }),
    typescript({
      // Some libraries ship their source too, which would be taken for their JavaScript.
      exclude: 'node_modules/**',
      outDir: 'dist/modules',
      declaration: true,
      noEmitOnError: true,
    }),
    licenceNotices(),
    publicImports(IMPORTS),
    languageScripts(),
    elementManifest(),
    pythonScript(),
    manual(),
  ],
};

/** By this text in one of Papa Parse's strings, package checkers take a whole script for CommonJS. */
const plainGlobal = {
  name: 'plain-global',
  renderChunk: (code) =>
    code.replace('global.IS_PAPA_WORKER=true', 'global[`IS_PAPA_WORKER`]=true'),
};

const script = (name, input) => ({
  input,
  // A script only registers its tags, and defines no global.
  preserveEntrySignatures: false,
  output: { file: `dist/${name}.js`, format: 'iife' },
  plugins: [
    nodeResolve({ browser: true, exportConditions: ['production'], extensions: ['.js', '.ts'] }),
    commonjs({ include: /papaparse/ }),
    stripTypes(),
    minifyTemplates(),
    plainGlobal,
    oldBrowsers(TAGS[name] ?? [name]),
    // It takes several times as long as all the rest, and saves 2%: worth it only for the games.
    name in LIMITS && terser({ ecma: 2022, compress: { passes: 3 } }),
    licenceNotices(),
    asciiOnly(),
    sizeLimit(LIMITS[name]),
  ],
});

const scripts = [
  script('recess-games', 'components/index.ts'),
  ...FOLDERS.map((name) => script(basename(name), `components/${name}/index.ts`)),
];
// These hold the scripts, so they come after the last of them.
scripts.at(-1).plugins.push(offlinePage(), publishedSite());

export default [modules, ...scripts];
