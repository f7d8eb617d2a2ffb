// Installs the package into empty projects, as its users would. It needs the npm registry.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../support/pages.js';

const scratch = mkdtempSync(join(tmpdir(), 'recess-package-'));
after(() => rmSync(scratch, { recursive: true }));
const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

const PROGRAM = `
  import { lines, replay } from 'recess-games/games';
  for (const entry of ['', '/sea-battle', '/lines-board', '/tank-arena', '/bot-lab', '/online']) await import('recess-games' + entry);
  const match = lines.start({ seed: 42, moves: 20 });
  const bot = lines.bot('normal', 7);
  while (!match.outcome) match.play(bot(match.view()));
  console.log(replay(match.record).view().moves);`;

const TYPED = `
  import 'recess-games';
  import 'recess-games/bot-lab';
  import 'recess-games/online';
  import { seaBattle } from 'recess-games/games';
  const game = document.createElement('lines-board');
  game.preset = 'classic';
  game.addEventListener('game-end', ({ detail }) => detail.outcome.score.toFixed());
  export const rows: string[] = seaBattle.start({ size: 8 }).view().target;
  // @ts-expect-error There is no such preset.
  game.preset = 'hard';
  // @ts-expect-error A cell has a row too.
  game.play({ from: { x: 1 }, to: { x: 1, y: 1 } });`;

const SOURCES = {
  'a tarball': () =>
    join(
      scratch,
      run(`npm pack --silent --pack-destination "${scratch}"`, ROOT).trim().split('\n').at(-1),
    ),
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

for (const [index, [name, source]] of Object.entries(SOURCES).entries()) {
  test(`from ${name}, the package runs and has types`, () => {
    const project = join(scratch, `project-${index}`);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(project, 'program.js'), PROGRAM);
    writeFileSync(join(project, 'typed.ts'), TYPED);
    run(`npm install --prefer-offline --no-audit "${source()}"`, project);
    assert.equal(run('node program.js', project).trim(), '20');
    run(
      `node "${ROOT}/node_modules/typescript/bin/tsc" --noEmit --strict --module nodenext --target es2022 typed.ts`,
      project,
    );
    const installed = join(project, 'node_modules/recess-games');
    const { customElements } = JSON.parse(readFileSync(join(installed, 'package.json')));
    for (const file of [customElements, 'dist/recess-games.js'])
      assert.ok(existsSync(join(installed, file)), file);
  });
}

test('publint finds nothing', () => assert.match(run('npx publint --strict', ROOT), /All good/));
