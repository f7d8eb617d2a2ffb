// `npm run build` makes dist/: the package, and then the demo site. `-- --package` stops at the first.
import { rmSync } from 'node:fs';
import { sep } from 'node:path';
import { parseArgs } from 'node:util';
import { PACKAGE_SCRIPTS, SITE_SCRIPTS } from './entries.mjs';
import { bundleModules, bundleScripts } from './steps/bundles.mjs';
import { writeElementManifest } from './steps/element-manifest.mjs';
import { writeFileTexts } from './steps/file-texts.mjs';
import { writeLanguageScripts } from './steps/language-scripts.mjs';
import { writeManual } from './steps/manual.mjs';
import { writeOfflinePage } from './steps/offline-page.mjs';
import { writePublicImports } from './steps/public-imports.mjs';
import { writePublishedSite } from './steps/published-site.mjs';
import { writePythonScript } from './steps/python-script.mjs';
import { checkSizes } from './steps/size-limits.mjs';
import { writeTypes } from './steps/types.mjs';
import { writeWordPressPlugin } from './steps/wordpress-plugin.mjs';

async function step(name, run) {
  const start = performance.now();
  await run();
  console.log(`${name}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

async function buildPackage() {
  await step('Scripts', () => bundleScripts(PACKAGE_SCRIPTS));
  await step('Sizes', () => checkSizes(PACKAGE_SCRIPTS));
  await step('Languages', writeLanguageScripts);
  await step('Python', writePythonScript);
  await step('Modules', bundleModules);
  await step('Imports', writePublicImports);
  await step('Element manifest', writeElementManifest);
}

async function buildSite() {
  await step('Site scripts', () => bundleScripts(SITE_SCRIPTS));
  await step('Site sizes', () => checkSizes(SITE_SCRIPTS));
  await step('WordPress plugin', writeWordPressPlugin);
  await step('Manual', writeManual);
  await step('File texts', writeFileTexts);
  await step('Offline page', writeOfflinePage);
  await step('Published site', writePublishedSite);
}

/** npm runs `prepare` in a person's clone, and also in the one that it makes of a git dependency. */
function isGitDependency() {
  const cache = process.env.npm_config_cache;
  return !!cache && process.cwd().startsWith(cache + sep);
}

async function buildFiles() {
  const { values } = parseArgs({ options: { package: { type: 'boolean' } } });
  await buildPackage();
  if (!values.package && !isGitDependency()) await buildSite();
}

await step('Clean', () => rmSync('dist', { recursive: true, force: true }));
// The compiler has a process of its own.
await Promise.all([step('Types', writeTypes), buildFiles()]);
