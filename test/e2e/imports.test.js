// The import rules of docs/architecture.md. Imports of types count too.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { ROOT } from '../support/pages.js';

const ELEMENTS = { 'sea-battle': 'sea-battle', 'lines-board': 'lines', 'tank-arena': 'tanks' };
const files = ['games', 'components', 'styles'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.ts')),
);
const source = (path) => readFileSync(join(ROOT, path), 'utf8');
const imports = new Map(
  files.map((path) => [
    path,
    ts
      .preProcessFile(source(path))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => posix.join(path, '..', fileName.replace(/\.js$/, '.ts'))),
  ]),
);

function assertImportsOnly(folder, allowed) {
  const inside = files.filter((path) => path.startsWith(`${folder}/`));
  assert.ok(inside.length > 0, `${folder} holds no source`);
  const strays = inside.flatMap((path) =>
    imports
      .get(path)
      .filter((target) => ![folder, ...allowed].some((place) => target.startsWith(`${place}/`)))
      .map((target) => `${path} imports ${target}`),
  );
  assert.deepEqual(strays, []);
}

describe('imports', () => {
  it('keep the core and the sprite engine clear of any game', () => {
    assertImportsOnly('games/core', []);
    assertImportsOnly('games/sprites', ['games/core']);
  });

  for (const [tag, game] of Object.entries(ELEMENTS)) {
    it(`keep ${game} and its element to themselves`, () => {
      const engine = ['games/core', 'games/sprites'];
      assertImportsOnly(`games/${game}`, engine);
      assertImportsOnly(`components/${tag}`, [
        ...engine,
        `games/${game}`,
        'components/shared',
        'styles',
      ]);
    });
  }

  it('keep shared code from naming a game', () => {
    assertImportsOnly('components/shared', ['games/core', 'styles']);
    const shared = files.filter((path) =>
      /^(components\/shared|games\/(core|sprites))\//.test(path),
    );
    const naming = shared.filter((path) =>
      /sea.?battle|lines-?board|\btanks?\b/i.test(source(path)),
    );
    assert.deepEqual(naming, []);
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
