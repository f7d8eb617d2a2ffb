// The import rules of docs/architecture.md. Imports of types count too.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { GAMES } from '../../.config/entries.mjs';
import { ROOT } from '../support/pages.js';

const files = ['games', 'components', 'styles'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.ts')),
);
const source = (path) => readFileSync(join(ROOT, path), 'utf8');
const specifiersIn = (path) =>
  ts.preProcessFile(source(path)).importedFiles.map(({ fileName }) => fileName);
const imports = new Map(
  files.map((path) => [
    path,
    specifiersIn(path)
      .filter((name) => name.startsWith('.'))
      .map((name) => posix.join(path, '..', name.replace(/\.js$/, '.ts'))),
  ]),
);

/** The folder that a file belongs to, as the table names it. A sheet belongs to its component's. */
function folderOf(path) {
  const [top, ...rest] = path.replace(/\.ts$/, '').split('/');
  if (top === 'games') return `games/${rest[0]}`;
  if (rest.length === 1) return top;
  return rest.slice(0, ['features', 'tools'].includes(rest[0]) ? 2 : 1).join('/');
}

const RULES = Object.fromEntries(
  GAMES.map((tag) => {
    const rules = imports
      .get(`components/${tag}/definition.ts`)
      .find((path) => /^games.(?!core).*rules/.test(path));
    return [tag, folderOf(rules)];
  }),
);
const LAYERS = ['games/core', 'styles', 'platform', 'model', 'ui', 'element'];
const isDoor = (path) => path.endsWith('/index.ts');
const among =
  (...folders) =>
  (path) =>
    folders.includes(folderOf(path));
const isLanguage = among('languages');

/** The table of directions: what a folder may import from the others. */
function allowedIn(folder) {
  if (['games/core', 'styles'].includes(folder)) return [];
  if (folder === 'games/index') return [(path) => path.startsWith('games/')];
  if (folder.startsWith('games/')) return [among('games/core', 'games/sprites')];
  if (['platform', 'model'].includes(folder)) return [among('games/core')];
  if (folder === 'ui') return [among('games/core', 'styles', 'platform')];
  if (folder === 'element' || folder.startsWith('features/')) return [among(...LAYERS)];
  if (folder === 'languages') return [among('platform'), (path) => path.endsWith('/texts.ts')];
  if (folder in RULES) {
    const isFeature = (path) => folderOf(path).startsWith('features/') && isDoor(path);
    return [among(...LAYERS, 'games/sprites', RULES[folder]), isFeature, isLanguage];
  }
  // The tools, the site, and the list of games.
  const isOpen = among('components', 'styles', 'languages');
  return [
    isOpen,
    (path) => path.startsWith('games/'),
    (path) => isDoor(path) && folderOf(path) !== 'site',
  ];
}

describe('imports', () => {
  for (const folder of new Set(files.map(folderOf))) {
    it(`of ${folder} follow the table of directions`, () => {
      const allowed = [among(folder), ...allowedIn(folder)];
      const strays = files.filter(among(folder)).flatMap((path) =>
        imports
          .get(path)
          .filter((target) => !allowed.some((allows) => allows(target)))
          .map((target) => `${path} imports ${target}`),
      );
      assert.deepEqual(strays, []);
    });
  }

  it('name no module twice in a file', () => {
    const twice = files.filter((path) => {
      const names = [...source(path).matchAll(/^import [^;]*?'(.+)';/gm)].map(([, name]) => name);
      return new Set(names).size < names.length;
    });
    assert.deepEqual(twice, []);
  });

  it('keep Lit out of the model, and any game’s name out of what games share', () => {
    const isLit = (name) => /^lit\b/.test(name);
    assert.deepEqual(
      files.filter(among('model')).filter((path) => specifiersIn(path).some(isLit)),
      [],
    );
    const shared = files.filter(among(...LAYERS, 'games/sprites'));
    assert.deepEqual(
      shared.filter((path) => /sea.?battle|lines-?board|\btanks?\b/i.test(source(path))),
      [],
    );
  });

  it('have no cycle', () => {
    const cleared = new Set();
    const visit = (path, trail) => {
      assert.ok(!trail.includes(path), [...trail, path].join(' -> '));
      if (!cleared.has(path))
        for (const target of imports.get(path)) visit(target, [...trail, path]);
      cleared.add(path);
    };
    for (const path of files) visit(path, []);
  });

  it('leave registering tags to entry modules, and have no grab bag', () => {
    const registering = files.filter((path) => /^\s*register\(/m.test(source(path)));
    assert.deepEqual(
      registering.filter((path) => !path.endsWith('/index.ts')),
      [],
    );
    assert.deepEqual(
      files.filter((path) => /\/(utils?|helpers?)\.ts$/.test(path)),
      [],
    );
  });
});
