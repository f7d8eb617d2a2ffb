// The built python.js. Loading it takes seconds, so each test makes the most of one lab.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { beginnersFiles, differencesIn } from '../../support/beginners/index.js';
import { measureWith, waitForText } from '../../support/lab-pages.js';
import { choose, fileUrl, ROOT, useBrowser, useServer } from '../../support/pages.js';
import { EXERCISES, sample } from '../../support/manual.js';

const open = useBrowser(process.env.TEST_BROWSER);
const serve = useServer();
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const printed = (lab) =>
  lab.$$eval('>>> .printed samp', (all) => all.map((line) => line.textContent));
const codeOf = (lab) => lab.evaluate(({ code }) => code);
const set = (lab, properties) =>
  lab.evaluate((element, all) => Object.assign(element, all).updateComplete, properties);
const frameOf = (lab) => lab.$('>>> iframe');

async function openSample(policy) {
  const markup = sample('guides/bots.md', 'html').replaceAll('src="', 'src="/dist/');
  const page = await open(serve('/python.html', markup, { 'content-security-policy': policy }));
  return { page, lab: await page.$('bot-lab') };
}

async function resultOf(lab, properties) {
  await lab.evaluate((element) => {
    element.addEventListener('lab-result', ({ detail }) => (element.result = detail));
  });
  assert.match(await measureWith(lab, properties), /^Your bot’s mean is/);
  return lab.evaluate(({ result }) => result);
}

/** Does not wait for the built-in levels. */
async function ownMean(lab, code) {
  await set(lab, { code });
  await choose(lab, 'Measure');
  const [mean] = /[\d,.]+(?= ±)/.exec(await waitForText(lab, 'chart', /Your bot [\d,.]+ ±/));
  await choose(lab, 'Stop');
  return Number(mean.replace(',', ''));
}

/** Not a subtest, after which the page would be closed. */
async function step(name, check) {
  await check().catch((cause) => {
    throw new Error(name, { cause });
  });
}

describe('python.js', () => {
  it('is plain ASCII, with its licences, and in nothing that the site loads unasked', () => {
    const script = read('dist/python.js');
    assert.doesNotMatch(script, /\P{ASCII}/u);
    assert.match(script.slice(-30_000), /pyodide [^]*Mozilla Public License[^]*PYTHON SOFTWARE/);
    assert.doesNotMatch(read('dist/offline.html'), /pyodide/i);
    assert.doesNotMatch(read('dist/public/service-worker.js'), /python/);
  });

  it('is named by a lab that lacks it', async () => {
    const markup = sample('guides/bots.md', 'html')
      .replace(/.*python\.js.*/, '')
      .replace('src="', 'src="/dist/');
    const lab = await (await open(serve('/without.html', markup))).$('bot-lab');
    await waitForText(lab, 'status', /needs this script: <script src="python.js"/);
    assert.match(await measureWith(lab), /python\.js/);
  });

  it('says what to allow under a policy without WebAssembly', async () => {
    const { page, lab } = await openSample("script-src 'self' 'unsafe-inline'; worker-src blob:");
    assert.match(await measureWith(lab), /must allow: script-src 'sha256-pMQ.*'wasm-unsafe-eval'/);
    page.errors = page.errors.filter((error) => !/Content.Security.Policy/i.test(error));
  });

  it('runs the manual’s page under its policy, and loads once for all of this', async () => {
    const { page, lab } = await openSample(
      /: (.*)/.exec(sample('reference/lab.md', 'http', 'python'))[1],
    );
    let frame;

    await step('loading shows progress, and goes on after Stop', async () => {
      await set(lab, { games: 2, moves: 5 });
      await choose(lab, 'Measure');
      await page.waitForFunction(
        ({ shadowRoot }) => {
          const bar = shadowRoot.querySelector('progress');
          return bar?.value > 0 && bar.labels[0].textContent.includes('Loading Python');
        },
        { polling: 20 },
        lab,
      );
      frame = await frameOf(lab);
      await choose(lab, 'Stop');
      await resultOf(lab);
    });

    await step('print, the standard library and variables of one game', async () => {
      const code = `from dataclasses import dataclass
from statistics import mean
${await codeOf(lab)}
@dataclass
class Count:
    moves: int = 0
count = Count()
starter = bot
def bot(view):
    count.moves += 1
    print("ход", end=" ")
    print(count.moves, mean([1, 2]))
    return starter(view)
if __name__ == "__main__":
    print("never")`;
      await resultOf(lab, { code, moves: 2 });
      assert.deepEqual(await printed(lab), ['ход 1 1.5', 'ход 2 1.5', 'ход 1 1.5', 'ход 2 1.5']);
    });

    await step('beginners’ files do as in CPython, or are told what is not there', async () => {
      const files = beginnersFiles('python', new URL(page.url()).port);
      assert.deepEqual(await differencesIn(lab, files), []);
      await set(lab, { solo: null });
    });

    await step('each game has its own chance, though tanks are played at once', async () => {
      await set(lab, { game: 'tanks', moves: 20 });
      const code = `import random
def bot(view):
    return {"drive": random.choice(["up", "down", "left", "right"])}`;
      const alone = await resultOf(lab, { code, games: 1 });
      const together = await resultOf(lab, { games: 3 });
      assert.deepEqual(together.games[0], alone.games[0]);
      await choose(lab, 'Watch');
      await waitForText(lab, 'status', /Game over/);
      const watched = await lab.$eval('>>> tank-arena', ({ record }) => record);
      assert.equal(watched, alone.games[0].record);
    });

    for (const { id, game, attributes, python, isBetter } of EXERCISES) {
      await step(`the solution of "${id}" beats the starter`, async () => {
        await set(lab, {
          fleet: null,
          ...attributes,
          games: 2,
          moves: game === 'lines' ? 40 : null,
        });
        // The steps above have left drafts.
        if (await lab.$('>>> [aria-label^=Back]:not([aria-disabled])')) {
          for (const label of ['Back to the starter code', 'Start over']) await choose(lab, label);
        }
        const starter = await codeOf(lab);
        const before = await ownMean(lab, starter);
        assert.ok(isBetter(await ownMean(lab, starter + python), before));
      });
    }

    assert.equal(await frame.evaluate(({ isConnected }) => isConnected), true);

    await step(
      'a loop that keeps posting is stopped, with its line and what it printed',
      async () => {
        const code = `import js, lab_worker
def think():
    for _ in range(100): js.postMessage("ready")
def bot(view):
    print("thinking", end="", flush=True)
    while True: think(); lab_worker.busy_at(6)`;
        assert.match(await measureWith(lab, { code }), /^Error in line 6: .*no move in 3 seconds/);
        assert.deepEqual(await printed(lab), ['thinking']);
      },
    );
  });

  it('comes to the site from disk only when chosen, is sealed, and outlives a loop', async () => {
    const requests = [];
    const page = await open(`${fileUrl('index.html')}#lab`, {
      prepare: (fresh) => fresh.on('request', (request) => requests.push(request.url())),
    });
    await page.waitForSelector('lab-picker >>> .cm-line', { visible: true });
    assert.ok(!requests.some((url) => url.includes('python')));
    await choose(await page.$('lab-picker'), 'Python');
    const lab = await page.$('lab-picker >>> bot-lab');
    const starter = await codeOf(lab);
    await set(lab, {
      games: 1,
      moves: 2,
      code: `import js
def attempt(run):
    try:
        run()
    except Exception:
        return "refused"
def fetch():
    request = js.XMLHttpRequest.new()
    request.open("GET", "${serve('/open.txt', 'text', { 'access-control-allow-origin': '*' })}", False)
    request.send()
tries = fetch, lambda: js.indexedDB.open("drafts"), lambda: js.document, lambda: js.eval("1")
print(js.origin, *map(attempt, tries))
def bot(view):
    while True:
        pass`,
    });
    await choose(lab, 'Measure');
    await waitForText(lab, 'console', /1:1/);
    assert.deepEqual(await printed(lab), ['null refused refused refused refused']);
    // The next run must not be blamed for the loop of the one that was stopped.
    await choose(lab, 'Stop');
    await resultOf(lab, { code: starter });

    // Last, since this crashes Python.
    const code = 'from functools import cache\n@cache\ndef deep(n): return deep(n + 1)\ndeep(0)';
    assert.match(await measureWith(lab, { code }), /^Error in line 3: .*(stack|recursion)/);
    page.errors = page.errors.filter(
      (error) => !/open\.txt|fatal error|stack|recursion/.test(error),
    );
  });
});
