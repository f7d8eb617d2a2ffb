// Installs the package into empty projects, as its users would. It needs the npm registry.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { script, useHostPages } from '../../support/host-page.js';
import { choose, ROOT } from '../../support/pages.js';

const { visit, serve } = useHostPages();
const scratch = mkdtempSync(join(tmpdir(), 'recess-package-'));
after(() => rmSync(scratch, { recursive: true }));
const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

const PROGRAM = `
  import { lines, replay } from 'recess-games/games';
  for (const entry of ['', '/sea-battle', '/lines-board', '/tank-arena', '/bot-lab', '/online', '/gradebook', '/languages/de']) await import('recess-games' + entry);
  const match = lines.start({ seed: 42, moves: 20 });
  const bot = lines.bot('normal', 7);
  while (!match.outcome) match.play(bot(match.view()));
  console.log(replay(match.record).view().moves);`;

const TYPED = `
  import 'recess-games';
  import 'recess-games/bot-lab';
  import type { OnlineSettings } from 'recess-games/online';
  import { seaBattle } from 'recess-games/games';
  const game = document.createElement('lines-board');
  game.preset = 'classic';
  game.addEventListener('game-end', ({ detail }) => detail.outcome.score.toFixed());
  export const rows: string[] = seaBattle.start({ size: 8 }).view().target;
  document.createElement('bot-lab').code.trim();
  // @ts-expect-error The relays are a list.
  export const settings: OnlineSettings = { relays: 7 };
  // @ts-expect-error There is no such preset.
  game.preset = 'hard';
  // @ts-expect-error A cell has a row too.
  game.play({ from: { x: 1 }, to: { x: 1, y: 1 } });`;

const APP = `
  import 'lit';
  import 'recess-games/bot-lab';
  import 'recess-games/online';`;

/** Each source, with the version of Lit that the app already has: the two ends of our range. */
const SOURCES = {
  'a tarball': {
    lit: '3.0.0',
    address: () =>
      join(
        scratch,
        run(`npm pack --silent --pack-destination "${scratch}"`, ROOT).trim().split('\n').at(-1),
      ),
  },
  'a git URL': { lit: '3', address: () => `git+${pathToFileURL(ROOT)}` },
};

for (const [name, { lit, address }] of Object.entries(SOURCES)) {
  describe(`from ${name}, beside Lit ${lit}, the package`, () => {
    const project = join(scratch, `project-${lit}`);
    const installed = join(project, 'node_modules/recess-games');

    let log;

    before(() => {
      mkdirSync(project);
      writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
      writeFileSync(join(project, 'program.js'), PROGRAM);
      writeFileSync(join(project, 'typed.ts'), TYPED);
      log = run(
        `npm install --prefer-offline --no-audit --foreground-scripts lit@${lit} "${address()}"`,
        project,
      );
    });

    it('is built, if at all, without the site', () => {
      assert.equal(log.includes('Element manifest:'), name.includes('git'));
      assert.ok(!log.includes('Site scripts:'));
    });

    it('runs and has types', () => {
      assert.equal(run('node program.js', project).trim(), '20');
      run(
        `node "${ROOT}/node_modules/typescript/bin/tsc" --noEmit --strict --module nodenext --target es2022 typed.ts`,
        project,
      );
      const { customElements } = JSON.parse(readFileSync(join(installed, 'package.json')));
      for (const file of [customElements, 'dist/recess-games.js'])
        assert.ok(existsSync(join(installed, file)), file);
    });

    it('installs only a hash and a generator, and no second Lit', () => {
      const names = (query) =>
        JSON.parse(run(`npm query "${query}"`, project)).map((found) => found.name);
      const litsOwn = names('#lit *');
      assert.deepEqual(
        names(':root *')
          .filter((found) => !litsOwn.includes(found))
          .sort(),
        ['@emotion/hash', 'lit', 'pure-rand', 'recess-games'],
      );
    });

    it('gives an app the lab and online play, on the app’s one Lit', async () => {
      const [app] = buildSync({
        stdin: { contents: APP, resolveDir: project },
        bundle: true,
        write: false,
      }).outputFiles;
      serve('/dist/app.js', app.text);
      const page = await visit('<bot-lab games="2" moves="3"></bot-lab><sea-battle></sea-battle>', {
        head: script('app'),
      });
      const [lab, game] = await page.$$('body > *');
      await choose(lab, 'Measure');
      await page.waitForFunction(
        ({ shadowRoot }) => shadowRoot.textContent.includes('Your bot’s mean is'),
        { polling: 20 },
        lab,
      );
      await choose(game, 'Menu');
      assert.match(
        await game.evaluate(({ shadowRoot }) => shadowRoot.innerHTML),
        /Invite a friend/,
      );
      assert.equal(await page.evaluate(() => window.litHtmlVersions.length), 1);
    });

    it('carries the licences of the code bundled into it', () => {
      const read = (path) => readFileSync(join(installed, 'dist', path), 'utf8');
      const copied = readdirSync(join(installed, 'dist/modules/libraries'), {
        recursive: true,
      }).filter((path) => path.endsWith('.js'));
      assert.notDeepEqual(copied, []);
      for (const path of copied)
        assert.match(read(`modules/libraries/${path}`), /\/\*! .*Copyright/s, path);
      for (const [file, library] of [
        ['sea-battle.js', 'lit-html'],
        ['bot-lab.js', '@codemirror/view'],
        ['online.js', '@trystero-p2p/core'],
      ])
        assert.ok(read(file).includes(`/*! ${library} `), `${library} in ${file}`);
    });
  });
}

test('publint finds nothing', () => assert.match(run('npx publint --strict', ROOT), /All good/));
