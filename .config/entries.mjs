// What there is to build, read from the source so that a new game is named nowhere in the build.
import { readdirSync, readFileSync } from 'node:fs';

/** The tags of the games, from the one list of them: the exports of components/index.ts. */
export const GAMES = Array.from(
  readFileSync('components/index.ts', 'utf8').matchAll(
    /^export {[^}]+} from '\.\/([\w-]+)\/index\.js'/gm,
  ),
  ([, tag]) => tag,
);

/** The package's classic scripts, by name in dist/, each with the folder whose index.ts it runs. */
export const PACKAGE_SCRIPTS = {
  'recess-games': 'components',
  ...Object.fromEntries(GAMES.map((tag) => [tag, `components/${tag}`])),
  'bot-lab': 'components/tools/bot-lab',
  gradebook: 'components/tools/gradebook',
  online: 'components/tools/online',
};

/** The demo site's own. A page's script is named after its element. */
export const SITE_SCRIPTS = {
  site: 'components/site',
  'site/game-arcade': 'components/site/arcade',
  'site/game-page': 'components/site/game',
  'site/teach-page': 'components/site/teach',
  'site/stage-maker': 'components/tools/stage-maker',
  'site/embed-builder': 'components/tools/builder',
  'site/lab-picker': 'components/tools/lab-picker',
  'site/grade-page': 'components/tools/grading',
  'site/unpack': 'components/tools/grading/unpack',
};

export const MANUAL_SCRIPTS = { 'manual/manual': 'components/site/manual' };

/** The script of WordPress's block editor. */
export const WORDPRESS_SCRIPTS = { 'wordpress/block': 'components/tools/wordpress' };

/** The folders that can be imported from the package. */
export const IMPORTS = ['games', ...Object.values(PACKAGE_SCRIPTS)];

/** The tags of the languages that come as scripts of their own. */
export const LANGUAGES = readdirSync('components/languages')
  .map((name) => name.replace('.ts', ''))
  .filter((name) => !['pack', 'ru', 'zh'].includes(name));
