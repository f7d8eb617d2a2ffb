// All that Rollup makes: the classic scripts, and the package's modules.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';
import { GAMES, IMPORTS } from '../entries.mjs';
import { asciiOnly } from '../plugins/ascii-only.mjs';
import { compactTranslations } from '../plugins/compact-translations.mjs';
import { compactWeights } from '../plugins/compact-weights.mjs';
import { licenceNotices } from '../plugins/licence-notices.mjs';
import { likeBesideLike } from '../plugins/like-beside-like.mjs';
import { listedGames } from '../plugins/listed-games.mjs';
import { minifyCode } from '../plugins/minify-code.mjs';
import { minifyTemplates } from '../plugins/minify-templates.mjs';
import { plainGlobal } from '../plugins/plain-global.mjs';
import { pureModules } from '../plugins/pure-modules.mjs';
import { rhymingNames } from '../plugins/rhyming-names.mjs';
import { sortedModules } from '../plugins/sorted-modules.mjs';
import { stripTypes } from '../plugins/strip-types.mjs';

/** The modules in each script, for whoever wonders why it has grown. */
const CONTENTS = 'dist/contents.json';
/** Terser takes several times as long as all the rest, and saves 5%: worth it only for these. */
const SQUEEZED = ['recess-games', ...GAMES, 'site', 'site/embed-builder', 'site/grade-page'];
/** A game's own script has the least room, and gets the slowest means. */
const HARDER = { passes: 2, lhs_constants: false, inline: 1 };

const sourcePlugins = () => [
  nodeResolve({ browser: true, exportConditions: ['production'], extensions: ['.js', '.ts'] }),
  commonjs({ include: /papaparse/ }),
  stripTypes(),
  pureModules(),
];

/** Takes a part of the table in entries.mjs. */
export async function bundleScripts(scripts) {
  const contents = existsSync(CONTENTS) ? JSON.parse(readFileSync(CONTENTS)) : {};
  const writings = [];
  let cache;
  for (const [name, folder] of Object.entries(scripts)) {
    const bundle = await rollup({
      input: `${folder}/index.ts`,
      // The scripts have most of their modules in common.
      cache,
      // A script only registers its tags, and defines no global.
      preserveEntrySignatures: false,
      plugins: [
        SQUEEZED.includes(name) && sortedModules(),
        listedGames(),
        ...sourcePlugins(),
        minifyTemplates(),
        compactWeights(),
      ],
    });
    cache = { modules: [...(cache?.modules ?? []), ...bundle.cache.modules] };
    // Terser has threads of its own, so the next script need not wait.
    writings.push(writeScript(name, bundle).then((modules) => [name, modules]));
  }
  Object.assign(contents, Object.fromEntries(await Promise.all(writings)));
  writeFileSync(CONTENTS, JSON.stringify(contents, null, 2));
}

/** Gives the paths of the modules that have any code in it. */
async function writeScript(name, bundle) {
  const isGame = GAMES.includes(name);
  const { output } = await bundle.write({
    file: `dist/${name}.js`,
    format: 'iife',
    plugins: [
      compactTranslations(),
      plainGlobal(),
      minifyCode(),
      SQUEEZED.includes(name) && terser({ ecma: 2022, compress: isGame ? HARDER : {} }),
      isGame && [likeBesideLike(), rhymingNames()],
      licenceNotices(),
      asciiOnly(),
    ],
  });
  return Object.entries(output[0].modules)
    .filter(([, { renderedLength }]) => renderedLength > 0)
    .map(([id]) => relative('.', id.replace('\0', '')).replaceAll('\\', '/'));
}

/** A library that is not installed with the package is copied in. */
export async function bundleModules() {
  const { dependencies } = JSON.parse(readFileSync('package.json'));
  const bundle = await rollup({
    input: IMPORTS.map((folder) => `${folder}/index.ts`),
    external: (id) => Object.keys(dependencies).some((name) => `${id}/`.startsWith(`${name}/`)),
    plugins: [...sourcePlugins(), licenceNotices()],
  });
  await bundle.write({
    dir: 'dist/modules',
    preserveModules: true,
    preserveModulesRoot: '.',
    // Package managers and bundlers treat a folder named node_modules as their own.
    entryFileNames: ({ name }) => `${name.replaceAll('node_modules', 'libraries')}.js`,
  });
}
