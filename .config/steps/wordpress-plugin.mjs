// Writes dist/recess-games-wordpress.zip: the PHP, the scripts, and what the PHP knows of them.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import { WORDPRESS_SCRIPTS } from '../entries.mjs';
import { bundleScripts } from './bundles.mjs';

const ZIP = 'dist/recess-games-wordpress.zip';
const SOURCE = 'components/tools/wordpress/plugin';
/** In bytes: a little under PHP's default `upload_max_filesize`. */
const UPLOAD_LIMIT = 2_000_000;
/** Any fixed date, so that the same source gives the same zip. */
const MODIFIED = new Date(2020, 0);

export async function writeWordPressPlugin() {
  await bundleScripts(WORDPRESS_SCRIPTS);
  const facts = await readFacts();
  const names = [...Object.keys(facts.tags), ...facts.languages.map((tag) => `languages/${tag}`)];
  const scripts = {
    'block.js': readFileSync('dist/wordpress/block.js'),
    ...Object.fromEntries(names.map((name) => [`${name}.js`, readFileSync(`dist/${name}.js`)])),
  };
  const hash = createHash('sha256').update(Buffer.concat(Object.values(scripts)));
  const files = {
    ...sourceFiles(),
    'facts.json': Buffer.from(JSON.stringify({ ...facts, build: hash.digest('hex').slice(0, 10) })),
    LICENSE: readFileSync('LICENSE'),
    scripts,
  };
  const zip = zipSync({ 'recess-games': files }, { level: 9, mtime: MODIFIED });
  console.log(`  ${ZIP} is ${(zip.length / 1000).toFixed(0)} kB`);
  if (zip.length > UPLOAD_LIMIT) throw new Error(`${ZIP} is over PHP's upload limit of 2 MB.`);
  writeFileSync(ZIP, zip);
}

function sourceFiles() {
  const { version } = JSON.parse(readFileSync('package.json'));
  const read = (name) => readFileSync(`${SOURCE}/${name}`, 'utf8').replace('{version}', version);
  return Object.fromEntries(readdirSync(SOURCE).map((name) => [name, Buffer.from(read(name))]));
}

/** Runs facts.ts, with every language. */
async function readFacts() {
  const tags = readdirSync('components/languages').flatMap(
    (name) => /^(..)\.ts$/.exec(name)?.[1] ?? [],
  );
  const contents = `${tags.map((tag) => `import * as ${tag} from './languages/${tag}.js';`).join('')}
    import { factsFrom } from './tools/wordpress/facts.js';
    export default factsFrom({ ${tags} });`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: 'components' },
    write: false,
    bundle: true,
    platform: 'node',
    format: 'esm',
  });
  const source = Buffer.from(outputFiles[0].contents).toString('base64');
  return (await import(`data:text/javascript;base64,${source}`)).default;
}
