// Runs every sample in the guides for bot writers and teachers.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { choose, ROOT, useBrowser, useServer } from '../../support/pages.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const guides = ['bots', 'exercises', 'teaching', 'grading']
  .map((name) => read(`docs/${name}.md`))
  .join('');
/** The word after `js` is a file's name, a game, or the id of the lab whose exercise it solves. */
const samples = [...guides.matchAll(/^```(\w*) ?(.*)\n([^]*?)^```/gm)].map(
  ({ 1: language, 2: name, 3: text, index }) => ({ language, name, text, index }),
);
const untried = new Set(samples);
function take(test) {
  const found = samples.filter(test);
  for (const sample of found) untried.delete(sample);
  return found;
}

const open = useBrowser();
const serve = useServer();

function visit(markup, headers) {
  for (const name of ['bot-lab.js', 'gradebook.js', 'recess-games.js'])
    serve(`/${name}`, read(`dist/${name}`));
  return open(serve('/guide.html', `<!doctype html>${markup}`, headers));
}

/** The mean of the lab's own bot, over the exercise's games or fewer. */
async function meanOf(lab, games) {
  await lab.evaluate((element, count) => (element.games = count), games);
  await choose(lab, 'Measure');
  const shown = await lab.frame.waitForFunction(
    ({ shadowRoot }) =>
      shadowRoot.querySelector('.problem')?.textContent ??
      /[\d,.]+(?= ±)/.exec(shadowRoot.querySelector('.yours').textContent)?.[0],
    { polling: 20, timeout: 120_000 },
    lab,
  );
  const text = await shown.jsonValue();
  assert.match(text, /^[\d,.]+$/);
  await choose(lab, 'Stop');
  return Number(text.replace(',', ''));
}

describe('the guides’ exercises', () => {
  for (const exercise of take(({ text }) => /<bot-lab id=/.test(text))) {
    const [, id] = /id="(\w+)"/.exec(exercise.text);
    const [solution] = take(({ name }) => name === id);
    const [, side, goal] = /a mean (under|over) ([\d,]+)/.exec(guides.slice(exercise.index));
    const meetsGoal = (mean) => (side === 'over') === mean > Number(goal.replace(',', ''));

    it(`"${id}" has a goal that its solution meets and its starter does not`, async () => {
      const lab = await (await visit(exercise.text)).$('bot-lab');
      const before = await meanOf(lab, 5);
      assert.ok(!meetsGoal(before), `the starter has ${before}`);
      // Of two functions with one name, the later counts.
      await lab.evaluate((element, text) => (element.code += text), solution.text);
      const solved = await meanOf(lab);
      assert.ok(meetsGoal(solved), `the solution has ${solved}`);
    });
  }
});

describe('the guides’ pages', () => {
  const [handIn] = take(({ text }) => text.includes('lab-result'));
  const [seeded] = take(({ text }) => text.startsWith('<script src="gradebook.js"'));
  const labs = take((sample) => sample.language === 'html' && untried.has(sample));
  const [policy] = take(({ language }) => language === 'http');
  const [tankBot] = take(({ name }) => name === 'tanks');

  it('hand in a line for each game', async () => {
    const page = await visit(handIn.text);
    await choose(await page.$('bot-lab'), 'Measure');
    const lines = await page.waitForFunction(() => document.querySelector('#hand-in').value);
    assert.match(await lines.jsonValue(), /^(Student, RG1\.[\w.-]+\n?){5}$/);
  });

  it('set a seed to beat', async () => {
    const page = await visit(seeded.text);
    const shown = await page.$eval('lines-board', ({ seed, view, goal, shadowRoot }) => [
      [seed, view.rules.preset, view.rules.moves, goal],
      shadowRoot.querySelector('.problem'),
    ]);
    assert.deepEqual(shown, [['week 3', 'classic', 50, 100], null]);
  });

  for (const { text } of labs) {
    it(`run ${/<bot-lab.*>/.exec(text)} under the policy given`, async () => {
      const headers = Object.fromEntries([policy.text.trim().split(/: (.*)/, 2)]);
      await meanOf(await (await visit(text, headers)).$('bot-lab'), 1);
    });
  }

  it('show what the first bot prints', async () => {
    const markup = '<script src="bot-lab.js"></script><bot-lab game="tanks" moves="60">';
    const lab = await (await visit(markup)).$('bot-lab');
    await lab.evaluate((element, text) => (element.code = text), tankBot.text);
    await meanOf(lab, 1);
    assert.equal(await lab.$eval('>>> samp', (line) => line.textContent), 'shot 1 at tick 0');
  });
});

describe('the guides’ programs', () => {
  const folder = mkdtempSync(join(tmpdir(), 'recess-guides-'));
  after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/recess-games'), 'junction');
  const files = take(({ name }) => name.endsWith('.mjs'));
  for (const { name, text } of files) writeFileSync(join(folder, name), text);
  const OUTPUT = {
    'duel.mjs': /^{ winners: \[ [01] \], score: \d+, reason: 'fleet-sunk' }\n$/,
    'check.mjs': /^\d+ false\n$/,
  };

  for (const { name } of files) {
    it(`run: ${name}`, async () => {
      const options = { cwd: folder, env: { ...process.env, FORCE_COLOR: '0' } };
      const { stdout } = await promisify(execFile)(process.execPath, [name], options);
      assert.match(stdout, OUTPUT[name]);
    });
  }

  it('and the rest leave no sample untried', () => assert.deepEqual([...untried], []));
});
