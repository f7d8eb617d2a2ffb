// Pages that load, restrict or rearrange a widget in ways that are known to break one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pageOf, script, useHostPages } from '../../support/host-page.js';
import { choose } from '../../support/pages.js';
import { allGames, playAll, playOn, show, TAGS, until } from '../../support/players.js';
import { trackResources } from '../../support/resources.js';

const { visit, serve, open } = useHostPages();
const tracked = { prepare: (page) => page.evaluateOnNewDocument(trackResources) };
const records = (page) =>
  page.$$eval('sea-battle, lines-board', (games) => games.map(({ record }) => record));
const untilHeld = (page, expected) =>
  page
    .waitForFunction(
      (wanted) => Object.keys(wanted).every((kind) => window.held()[kind] === wanted[kind]),
      { polling: 20 },
      expected,
    )
    .catch(async () => assert.deepEqual(await page.evaluate(() => window.held()), expected));

test('a strict content policy leaves the games styled and playable, with no request after the script', async () => {
  const requests = [];
  const page = await visit(allGames('sound'), {
    headers: {
      'content-security-policy':
        "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'",
    },
    prepare: (fresh) =>
      fresh.on('request', (request) => requests.push(new URL(request.url()).pathname)),
  });
  await playAll(page);
  for (const tag of TAGS) {
    const game = await page.$(tag);
    assert.equal(
      await game.evaluate(
        ({ shadowRoot }) => getComputedStyle(shadowRoot.firstElementChild).borderRadius,
      ),
      '14px',
    );
    for (const label of ['Menu', 'Settings']) await choose(game, label);
  }
  assert.deepEqual(
    requests.filter((path) => !/page-|favicon/.test(path)),
    ['/dist/recess-games.js'],
  );
});

test('a sandboxed frame is playable', async () => {
  const inner = serve('/inner.html', pageOf(allGames()));
  const page = await visit(
    `<iframe sandbox="allow-scripts" src="${inner}" width="900" height="800"></iframe>`,
    { head: '' },
  );
  await playAll(await (await page.$('iframe')).contentFrame());
});

test('full storage is playable, with a notice while playing that goes once there is room', async () => {
  const fill = `for (let size = 1 << 22, key = 0; size >= 1; ) try { localStorage.setItem(key++, 'x'.repeat(size)); } catch { size >>= 1; }`;
  const page = await visit(allGames(), { head: `<script>${fill}</script>${script()}` });
  await playAll(page);
  const game = await page.$('lines-board');
  await choose(game, 'Menu');
  await choose(game, 'My games');
  assert.match(
    await game.evaluate(({ shadowRoot }) => shadowRoot.textContent),
    /Continue[^]*Save to a file/,
  );
  await choose(game, 'Close');
  const notices = () =>
    page.$$eval(TAGS.join(), (games) =>
      games.map(({ shadowRoot }) =>
        /may lose this game/.test(shadowRoot.querySelector('.notices').textContent),
      ),
    );
  assert.deepEqual(await notices(), [true, true, true]);
  await page.evaluate(() => localStorage.clear());
  await playOn(game);
  assert.equal((await notices())[1], false);
});

const BOARD = ['1....', '.....', '..2..', '.....', '.....'];
const MAP = ['E...E', '.....', '.###.', '.....', '1.B..'];
const WITH_GRIDS = `<sea-battle></sea-battle>
  <lines-board><pre>${BOARD.join('\n')}</pre></lines-board>
  <tank-arena preset="campaign"><pre>${MAP.join('\n')}</pre></tank-arena>
  <script>
    document.querySelector('sea-battle').preset = 'classic';
    document.querySelector('lines-board').line = 4;
    document.querySelector('tank-arena').lives = 7;
  </script>`;
const INCLUSIONS = {
  'twice, in the head': { head: script('recess-games', '') + script('recess-games', ''), tail: '' },
  'as several bundles after the tags': {
    head: '',
    tail: [...TAGS, 'recess-games'].map((name) => script(name, '')).join(''),
  },
};
for (const [how, { head, tail }] of Object.entries(INCLUSIONS)) {
  test(`a script included ${how} reads early properties and pre children`, async () => {
    const page = await visit(WITH_GRIDS + tail, { head });
    const [sea, lines, tanks] = await page.$$eval(TAGS.join(), (games) =>
      games.map(({ view }) => view.rules),
    );
    assert.deepEqual(
      [sea.preset, lines.line, lines.board, tanks.lives, tanks.map],
      ['classic', 4, BOARD, 7, MAP],
    );
    await playAll(page);
  });
}

test('ten games each have their own state, keys and saved game', async () => {
  const page = await visit(`${allGames().repeat(3)}<lines-board seed="1"></lines-board>`);
  const before = await records(page);
  for (const tag of TAGS) await playOn((await page.$$(tag))[1]);
  const ticks = await page.$$eval('tank-arena', (games) => games.map(({ view }) => view.tick > 0));
  assert.deepEqual(ticks, [false, true, false]);
  await page.$$eval('sea-battle', (games) => games.forEach((game) => game.pause()));
  const after = await records(page);
  assert.deepEqual(
    after.map((record, index) => record !== before[index]),
    [false, false, true, true, false, false, false],
  );
  await page.reload();
  // The computer may have answered since, so the moves are compared without the checksum.
  for (const [index, record] of (await records(page)).entries())
    assert.ok(record.startsWith(after[index].slice(0, -8)));
});

for (const tag of TAGS) {
  test(`a hint in a second tab brings no older position back: ${tag}`, async () => {
    const url = serve(`/hint-${tag}.html`, pageOf(`<${tag} seed="1"></${tag}>`));
    const first = await open(url);
    await playOn(await first.$(tag));
    const second = await open(url, { beside: first });
    await first.bringToFront();
    await playOn(await first.$(tag));
    const movesIn = (page) =>
      page.$eval(tag, (game) => (game.pause(), game.record.split('.').slice(2, -1).join('.')));
    const latest = await movesIn(first);
    await second.bringToFront();
    await second.$eval(tag, (game) => void game.hint());
    assert.ok((await movesIn(second)).startsWith(latest));
    await second.reload();
    await first.reload();
    assert.ok((await movesIn(first)).startsWith(latest));
  });
}

test('two tabs keep each other’s results', async () => {
  const url = serve('/tabs.html', pageOf('<lines-board seed="1" moves="1"></lines-board>'));
  const first = await open(url);
  const second = await open(url, { beside: first });
  for (const page of [second, first]) {
    await page.bringToFront();
    await playOn(await page.$('lines-board'));
  }
  const game = await first.$('lines-board');
  for (const label of ['Close', 'Menu', 'Statistics']) await choose(game, label);
  assert.equal(
    await game.evaluate(({ shadowRoot }) => shadowRoot.querySelectorAll('td:first-child').length),
    2,
  );
});

test('a moved game goes on, and a removed one leaves nothing behind', async () => {
  const page = await visit(`${allGames('sound')}<aside></aside>`, tracked);
  for (const tag of TAGS) {
    const game = await page.$(tag);
    await playOn(game);
    const [before, after] = await game.evaluate((element) => {
      const { record } = element;
      document.querySelector('aside').append(element);
      return [record, element.record];
    });
    assert.equal(after, before);
    await playOn(game);
  }
  const games = await page.$$(TAGS.join());
  await choose(games[2], 'Continue');
  assert.ok(await page.evaluate(() => window.held().audio > 0 && window.held().listeners > 0));
  await page.$eval('aside', (aside) => aside.remove());
  await untilHeld(page, { timers: 0, frames: 0, listeners: 0, observers: 0, audio: 0 });
  for (const game of games) {
    await game.evaluate((element) => document.body.append(element));
    await playOn(game);
  }
});

test('no frame or timer runs while the games rest, or play off screen', async () => {
  const page = await visit(
    `${allGames()}<div style="height: 3000px"></div>${allGames('demo')}`,
    tracked,
  );
  await show(await page.$('tank-arena'));
  await untilHeld(page, { timers: 0, frames: 0 });
  const demo = await page.$('tank-arena[demo]');
  await show(demo);
  await until(demo, ({ view }) => view.tick > 5);
  await page.evaluate(() => scrollTo(0, 0));
  await untilHeld(page, { timers: 0, frames: 0 });
});

test('a game hidden at load is right when shown', async () => {
  const page = await visit(`<details><summary>Games</summary>${allGames()}</details>`);
  await page.click('summary');
  await playAll(page);
  const [pixels, width] = await page.$eval('tank-arena >>> canvas', (canvas) => [
    canvas.width,
    canvas.clientWidth,
  ]);
  assert.ok(Math.abs(pixels - width) <= 1, `${pixels} pixels for ${width} px`);
});

test('text after a self-closed tag stays visible, and its keys stay its own', async () => {
  const page = await visit(
    TAGS.map((tag) => `<${tag} seed="1" /><p>After</p><pre>code</pre><input>`).join(''),
  );
  await playAll(page);
  assert.deepEqual(
    await page.$$eval('p, pre', (nodes) => nodes.map((node) => node.checkVisibility())),
    new Array(6).fill(true),
  );
  await page.type('input', 'a b');
  assert.equal(await page.$eval('input', ({ value }) => value), 'a b');
});

test('markup as people type it gives the same games as clean markup', async () => {
  const typedGrid = (rows) =>
    `\r\n\r\n${rows.map((row) => `    ${[...row].join('&nbsp;')}\r\n`).join('')}\r\n`;
  const page = await visit(`
    <sea-battle seed="7" preset="classic" size="8" fleet="4,3,3" touching="off" lang="ru"></sea-battle>
    <SEA-BATTLE SEED=“7” Preset=" Classic " size=”8” fleet="4; 3; 3" touching=FALSE lang="ru-RU"></SEA-BATTLE>
    <lines-board seed="7" board="${BOARD.join('/')}" lang="zh"></lines-board>
    <lines-board seed=" 7" lang="zh-Hans"><pre>${BOARD.join('\n').replaceAll('...', '…')}</pre></lines-board>
    <tank-arena seed="7" preset="campaign" at-once="2" map="${MAP.join('/')}"></tank-arena>
    <tank-arena seed="7" preset=‘CAMPAIGN’ At-Once="2 "><pre>${typedGrid(MAP).toLowerCase()}</pre></tank-arena>`);
  for (const tag of TAGS) {
    const [clean, typed] = await page.$$eval(tag, (games) =>
      games.map(({ record, shadowRoot }) => [record, shadowRoot.textContent]),
    );
    assert.deepEqual(typed, clean);
    assert.doesNotMatch(clean[1], /cannot be/);
  }
});
