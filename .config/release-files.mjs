// `node .config/release-files.mjs v1.2.3` lists the built files of that release, one to a line.
// It refuses a tag that is not the package's version.
import { readFileSync } from 'node:fs';
import { LANGUAGES, PACKAGE_SCRIPTS } from './entries.mjs';

const [tag] = process.argv.slice(2);
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
if (tag !== `v${version}`) {
  console.error(`The tag is ${tag}, but package.json has ${version}. Its tag is v${version}.`);
  process.exit(1);
}

const scripts = [
  ...Object.keys(PACKAGE_SCRIPTS),
  'python',
  ...LANGUAGES.map((language) => `languages/${language}`),
];
const files = [
  ...scripts.map((name) => `${name}.js`),
  'offline.html',
  'recess-games-wordpress.zip',
];
for (const file of files) console.log(`dist/${file}`);
