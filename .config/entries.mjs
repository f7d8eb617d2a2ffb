// What there is to build, read from the source so that a new game is named nowhere in the build.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** The tags of the games, from the one list of them: the exports of components/index.ts. */
export const GAMES = ts
  .createSourceFile('index.ts', readFileSync('components/index.ts', 'utf8'), ts.ScriptTarget.Latest)
  .statements.filter((statement) => ts.isExportDeclaration(statement) && !statement.isTypeOnly)
  .map(({ moduleSpecifier }) => moduleSpecifier.text.split('/')[1]);

/** The folders of components/ that have a classic script of their own. */
export const FOLDERS = [...GAMES, 'tools/bot-lab', 'tools/gradebook', 'tools/online', 'site'];

/** The tags of the languages that come as scripts of their own. */
export const LANGUAGES = readdirSync('components/languages')
  .map((name) => name.replace('.ts', ''))
  .filter((name) => !['pack', 'ru', 'zh'].includes(name));
