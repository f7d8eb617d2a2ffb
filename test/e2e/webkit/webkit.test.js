// Plays each game and the golden records in WebKit,
// through Debian's webkit2gtk-driver, which speaks plain WebDriver.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, before, test } from 'node:test';
import { buildSync } from 'esbuild';
import { lines } from 'recess-games/games';
import { fixture } from '../../support/fixtures.js';
import { freePort } from '../../support/free-port.js';
import { pageOf } from '../../support/host-page.js';
import { ROOT, useServer } from '../../support/pages.js';
import { RECORD_FILES } from '../../support/releases.js';
import { eventually, reactionTime } from '../../support/waits.js';

const ARROW_LEFT = '\ue012';
let driver;
let address;

async function command(path, body, method = 'POST') {
  const response = await fetch(address + path, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

/** Calls a function in the page with the game's element. */
const ask = (question, ...args) =>
  command('/execute/sync', {
    script: `return (${question})(document.body.firstElementChild, ...arguments)`,
    args,
  });

const act = (type, actions) => command('/actions', { actions: [{ type, id: type, actions }] });
const press = (...keys) =>
  act(
    'key',
    keys.flatMap((value) => [
      { type: 'keyDown', value },
      { type: 'keyUp', value },
    ]),
  );

async function click(selector, which = 0) {
  const [x, y] = await eventually(() =>
    ask(
      ({ shadowRoot }, wanted, pick) => {
        const nodes = [...shadowRoot.querySelectorAll(wanted)];
        const box = (
          nodes[pick] ??
          nodes.find((node) => (node.querySelector('b') ?? node).textContent.trim() === pick)
        )?.getBoundingClientRect();
        return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
      },
      selector,
      which,
    ),
  );
  await act('pointer', [
    { type: 'pointerMove', x, y },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ]);
}

async function visit(markup) {
  const watch = `<script>var errors = []; addEventListener('error', ({ message }) => errors.push(message));</script>`;
  await command('/url', {
    url: serve(
      '/page.html',
      pageOf(markup, `${watch}<script src="/dist/recess-games.js" defer></script>`),
    ),
  });
}

async function assertEnded() {
  await eventually(() => ask((game) => game.outcome && !!game.shadowRoot.querySelector('.dialog')));
  assert.deepEqual(await ask(() => window.errors), []);
}

const serve = useServer();

before(async () => {
  const port = await freePort();
  driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`],
    // With no graphics card, the compositor now and then crashes in Mesa.
    {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    },
  );
  await once(driver, 'spawn');
  address = `http://127.0.0.1:${port}`;
  await eventually(() => command('/status', undefined, 'GET').catch(() => false));
  address += `/session/${(await command('/session', { capabilities: {} })).sessionId}`;
  await command('/window/rect', { width: 1100, height: 950 });
});

after(async () => {
  await command('', undefined, 'DELETE').finally(() => process.kill(-driver.pid));
});

test('in WebKit a game in a float has its usual size, and its theme', async () => {
  await visit('<div style="float: left"><lines-board theme="dark"></lines-board></div>');
  const looks = await eventually(() =>
    ask((float) => {
      const frame = float.firstElementChild.shadowRoot?.firstElementChild;
      return frame && [frame.offsetWidth, getComputedStyle(frame).backgroundColor];
    }),
  );
  assert.deepEqual(looks, [520, 'rgb(23, 29, 43)']);
});

test('Sea Battle is played to its end in WebKit', async () => {
  await visit('<sea-battle seed="1" size="5" fleet="3 2" level="easy"></sea-battle>');
  await click('button', 'Shuffle');
  await click('button', 'Start');
  for (;;) {
    const view = await eventually(() =>
      ask(
        ({ view: seen }) =>
          (seen.phase === 'over' || (seen.phase === 'shooting' && seen.turn === 0)) && seen,
      ),
    );
    if (view.phase === 'over') break;
    await reactionTime();
    await click('[part~=target] [part=cell]', view.target.join('').indexOf('.'));
    await eventually(() =>
      ask((game, shots) => game.view.history.length > shots, view.history.length),
    );
  }
  await assertEnded();
});

test('Lines is played to its end in WebKit', async () => {
  await visit('<lines-board seed="1" moves="8"></lines-board>');
  for (let move = 1; move <= 8; move++) {
    const { from, to } = lines.bot('normal')(await ask(({ view }) => view));
    for (const { x, y } of [from, to]) await click('[part=cell]', y * 10 + x);
    await eventually(() => ask(({ view }, made) => view.moves === made, move));
  }
  await assertEnded();
});

test('tanks are played to the end in WebKit', async () => {
  await visit('<tank-arena seed="1" ticks="240" enemies="0" stray-shells="off"></tank-arena>');
  await click('button', 'Start');
  await act('key', [{ type: 'keyDown', value: ARROW_LEFT }]);
  await press(' ');
  await eventually(() =>
    ask(({ view }) => view.tanks[0].facing === 'left' && view.shells.length > 0),
  );
  await act('key', [{ type: 'keyUp', value: ARROW_LEFT }]);
  await assertEnded();
});

test('a daily challenge is begun from the start screen in WebKit, and resumes', async () => {
  await visit('<sea-battle mode="menu"></sea-battle>');
  await click('.mode', 'Daily');
  await click('[part~=target] [part=cell]', 0);
  await eventually(() => ask(({ view }) => view.history.length === 1));
  await visit('<sea-battle mode="daily"></sea-battle>');
  await eventually(() => ask(({ shadowRoot }) => /Gold within \d/.test(shadowRoot?.textContent)));
  assert.equal(await ask(({ view }) => view.history.length), 1);
});

test('a puzzle of the collection is solved in WebKit', async () => {
  await visit('<lines-board mode="puzzles"></lines-board>');
  const { rules } = await ask(({ view }) => view);
  const [{ from, to }] = lines.solve(rules).moves;
  for (const { x, y } of [from, to]) await click('[part=cell]', y * rules.columns + x);
  await assertEnded();
  assert.equal(await ask(({ shadowRoot }) => shadowRoot.querySelectorAll('.earned').length), 3);
});

test('a stage is started from the campaign’s map in WebKit', async () => {
  await visit('<tank-arena mode="menu"></tank-arena>');
  await click('.mode', 'Campaign');
  await click('.entry', 0);
  await eventually(() => ask(({ view }) => view.rules.preset === 'run' && view.tick > 0));
});

test('an exercise is answered in WebKit', async () => {
  await visit('<sea-battle fleet="2" diagram="x../o../..." heat answer="B1"></sea-battle>');
  await click('[part=cell]', 1);
  await eventually(() => ask(({ shadowRoot }) => !!shadowRoot.querySelector('.right')));
  assert.equal(await ask(({ shadowRoot }) => shadowRoot.querySelector('.heat').textContent), '100');
});

test('an assignment is passed in WebKit', async () => {
  await visit(
    '<lines-board board="1111./...../....1/...../....." moves="1" goal="5"></lines-board>',
  );
  for (const cell of [14, 4]) await click('[part=cell]', cell);
  await assertEnded();
  assert.equal(
    await ask(({ shadowRoot }) => shadowRoot.querySelector('.grade').textContent),
    'Passed: 100%.',
  );
});

/** The helpers of the other browsers' golden tests, as a script that sets the global `checks`. */
const [{ text: GOLDEN_CHECKS }] = buildSync({
  stdin: {
    contents: `export { replay } from './games/index.ts';
      export * from './test/support/golden.js';
      export * from './test/support/golden-bots.js';`,
    resolveDir: ROOT,
  },
  bundle: true,
  globalName: 'checks',
  write: false,
}).outputFiles;

test('the golden records replay in WebKit, and the current bots play them alike', async () => {
  const all = RECORD_FILES.flatMap(fixture);
  await visit(`<script src="${serve('/checks.js', GOLDEN_CHECKS)}"></script>`);
  for (const golden of all) {
    const { name, record, ending } = golden;
    const replayed = await ask(
      (_, text, known) => window.checks.endingOf(window.checks.replay(text), known),
      record,
      ending,
    );
    assert.deepEqual(replayed, ending, name);
  }
  const current = await ask((_, list) => list.filter(window.checks.isByCurrentBots), all);
  assert.notDeepEqual(current, []);
  for (const golden of current) {
    const { played, recorded } = await ask((_, one) => window.checks.playAgain(one), golden);
    assert.deepEqual(played, recorded, golden.name);
  }
});
