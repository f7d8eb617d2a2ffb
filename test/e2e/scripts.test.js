// What the built scripts hold, by the build's own list of the modules in each.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'acorn';
import { ROOT } from '../support/pages.js';

const read = (path) => readFileSync(join(ROOT, 'dist', path), 'utf8');
const CONTENTS = JSON.parse(read('contents.json'));
const modulesOf = (script, pattern) => CONTENTS[script].filter((path) => pattern.test(path));

const CODE_PARSERS = /^node_modules\/(acorn|@lezer|@codemirror)\//;
const TABLE_PARSERS = /^node_modules\/(papaparse|read-excel-file)\//;
const RULES = /^games\/[\w-]+\/(rules\.ts|bots\/)/;

test('site.js holds no Lit, no parser, no game and no tool', () => {
  const libraries = modulesOf('site', /^node_modules\/(?!@emotion\/hash)/);
  const own =
    /^(games\/core|components\/(site|platform|languages|features\/online|tools\/(site-page|bot-lab\/protocol)))\//;
  const others = modulesOf('site', /^(games|components|styles)\//).filter(
    (path) => !own.test(path),
  );
  assert.deepEqual([...libraries, ...others], []);
});

test('the arcade, the stage maker and the lab’s picker hold no rules', () => {
  assert.notDeepEqual(modulesOf('sea-battle', RULES), []);
  for (const script of ['site/game-arcade', 'site/stage-maker', 'site/lab-picker'])
    assert.deepEqual(
      modulesOf(script, RULES).filter((path) => !path.includes('core')),
      [],
      script,
    );
});

test('only the lab parses code, and only the tools that grade hold a parser of tables', () => {
  const holding = (pattern) =>
    Object.keys(CONTENTS).filter((script) => modulesOf(script, pattern).length > 0);
  assert.deepEqual(holding(CODE_PARSERS), ['bot-lab']);
  assert.deepEqual(holding(TABLE_PARSERS), ['bot-lab', 'site/grade-page', 'site/unpack']);
});

test('no script declares a global', () => {
  for (const script of Object.keys(CONTENTS)) {
    const { body } = parse(read(`${script}.js`), { ecmaVersion: 2022 });
    assert.deepEqual(
      body.filter(({ type }) => type !== 'ExpressionStatement'),
      [],
      script,
    );
  }
});
