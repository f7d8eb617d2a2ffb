// Runs every sample in the guides for bot writers and teachers.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { BOT_PAGES, EXERCISES, samplesOf } from '../../support/manual.js';
import { choose, ROOT, useBrowser, useServer } from '../../support/pages.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
// python.test.js runs those in Python.
const samples = BOT_PAGES.flatMap(samplesOf).filter(
  ({ language, name, text }) => ![language, name].includes('python') && !text.includes('python.js'),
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
  for (const name of ['bot-lab.js', 'gradebook.js', 'lines-board.js'])
    serve(`/${name}`, read(`dist/${name}`));
  return open(serve('/guide.html', `<!doctype html>${markup}`, headers));
}

/** The mean of the lab's own bot. */
async function meanOf(lab) {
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

const setGames = (lab, count) =>
  lab.evaluate((element, games) => Object.assign(element, { games }).updateComplete, count);

describe('the guides’ exercises', () => {
  for (const { id, attributes, goal, isBetter } of EXERCISES) {
    const [exercise] = take(({ text }) => text.includes(`<bot-lab id="${id}"`));
    const [solution] = take(({ name }) => name === id);
    const meetsGoal = (mean) => isBetter(mean, goal);

    it(`"${id}" has a goal that its solution meets and its starter does not`, async () => {
      const lab = await (await visit(exercise.text)).$('bot-lab');
      await setGames(lab, 5);
      const before = await meanOf(lab);
      assert.ok(!meetsGoal(before), `the starter has ${before}`);
      // Another number of games is another task, with a draft of its own.
      await setGames(lab, attributes.games);
      // Of two functions with one name, the later counts.
      await lab.evaluate((element, text) => (element.code += text), solution.text);
      const solved = await meanOf(lab);
      assert.ok(meetsGoal(solved), `the solution has ${solved}`);
    });
  }
});

describe('the guides’ pages', () => {
  const [seeded] = take(({ text }) => text.startsWith('<script src="gradebook.js"'));
  const labs = take((sample) => sample.language === 'html' && untried.has(sample));
  const [policy] = take(({ language }) => language === 'http');
  const [tankBot] = take(({ name }) => name === 'tanks');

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
      const lab = await (await visit(text, headers)).$('bot-lab');
      await setGames(lab, 1);
      await meanOf(lab);
    });
  }

  it('show what the first bot prints', async () => {
    const markup = '<script src="bot-lab.js"></script><bot-lab game="tanks" moves="60">';
    const lab = await (await visit(markup)).$('bot-lab');
    await setGames(lab, 1);
    await lab.evaluate((element, text) => (element.code = text), tankBot.text);
    await meanOf(lab);
    assert.equal(await lab.$eval('>>> samp', (line) => line.textContent), 'shot at tick 0');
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
