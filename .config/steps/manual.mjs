// Has Eleventy make dist/manual/ of docs/. Its settings and its layout are in .config/manual/.
import Eleventy from '@11ty/eleventy';
import { MANUAL_SCRIPTS } from '../entries.mjs';
import { bundleScripts } from './bundles.mjs';

export async function writeManual() {
  const options = { configPath: '.config/manual/eleventy.config.mjs', quietMode: true };
  await new Eleventy('docs', 'dist', options).write();
  await bundleScripts(MANUAL_SCRIPTS);
}
