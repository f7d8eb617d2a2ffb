// For end-to-end tests of online play, inside `inLoopbackNamespace`: pages, a relay and whole games.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { choose, useBrowser, useServer } from './pages.js';
import { startRelay } from './relay.js';

const BROWSER_FLAGS = [
  '--allow-loopback-in-peer-connection',
  '--use-fake-ui-for-media-stream',
  '--use-fake-device-for-media-stream',
  '--host-resolver-rules=MAP insecure.test 127.0.0.1',
];
export const SEA_BATTLE = '<sea-battle size="6" fleet="3,2,1"></sea-battle>';
/** What trystero and the browser log when these tests break a connection. */
const BROKEN = /^(Trystero peer error|WebSocket connection to)/;
const WAIT = { polling: 20, timeout: 60_000 };

export const inPage = (element, test, ...values) =>
  element.frame.waitForFunction(test, WAIT, element, ...values);
export const shows = (element, text) =>
  inPage(
    element,
    (host, wanted) => host.shadowRoot.querySelector('.frame').innerText.includes(wanted),
    text,
  );
export const read = (element, name) => element.evaluate((host, key) => host[key], name);

export { eventually as until } from './waits.js';

export async function invite(element, ...mode) {
  const entrance = (await element.$('>>> .start-menu ::-p-text(Online)')) ? 'Online' : 'Menu';
  for (const label of [entrance, 'Invite a friend', ...mode]) await choose(element, label);
  await element.waitForSelector('>>> .online-code', { visible: true });
  const field = await element.$('>>> .dialog input');
  const code = await element.$eval('>>> .online-code', (node) => node.textContent);
  return { code, link: field ? await read(field, 'value') : undefined };
}

export async function placeFleets(players) {
  for (const player of players) {
    await shows(player, 'Playing with a friend');
    for (const label of ['Shuffle', 'Start']) await choose(player, label);
  }
  for (const player of players) await inPage(player, ({ view }) => view.phase === 'shooting');
}

/** Clicks cells until the end, or for so many shots. After a miss each, none misses. */
export async function exchangeShots(players, most = Infinity) {
  for (let shots = 0; shots < most && !(await read(players[0], 'outcome')); shots++) {
    const views = await Promise.all(players.map((player) => read(player, 'view')));
    const side = views.findIndex(({ player, turn }) => player === turn);
    const { own, history } = views[1 - side];
    const cell = await players[side].evaluateHandle(
      ({ shadowRoot }, index) => shadowRoot.querySelectorAll('[part~=target] [part~=cell]')[index],
      own.join('').indexOf(history.length < 2 ? '.' : 'S'),
    );
    await cell.click();
    for (const player of players) {
      await inPage(player, ({ view }, made) => view.history.length > made, history.length);
    }
  }
}

export async function assertSameEnd(players) {
  const { replay } = await import('../../dist/modules/games/index.js');
  for (const player of players) await inPage(player, ({ outcome }) => outcome);
  const [record, other] = await Promise.all(players.map((player) => read(player, 'record')));
  assert.equal(other, record);
  const match = replay(record);
  assert.deepEqual(match.outcome, await read(players[1], 'outcome'));
  return match;
}

const gameIn = (page) => page.waitForSelector('sea-battle, tank-arena');

export async function reload(element) {
  const page = element.frame.page();
  await page.reload();
  return gameIn(page);
}

/** Gives the calling suite a browser, a server of pages and a relay. */
export function useOnlinePages() {
  const open = useBrowser('chrome', BROWSER_FLAGS);
  const serve = useServer();
  const relay = {};
  before(async () => Object.assign(relay, await startRelay()));
  after(() => relay.close());

  const ownServers = (url = relay.url) => `recessOnline = { relays: ['${url}'] }`;

  /** A page under a strict policy, with the online script ahead of the elements'. */
  function pageOf(markup, settings = ownServers()) {
    const scripts = [serve('/settings.js', settings), '/dist/online.js', '/dist/recess-games.js'];
    const tags = scripts.map(
      (src) => `<script src="${new URL(src, serve('/')).pathname}"></script>`,
    );
    const policy =
      "default-src 'none'; script-src 'self'; connect-src ws:; img-src 'self'; " +
      "require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";
    return serve('/game.html', `<!doctype html><html lang="en">${tags.join('')}${markup}`, {
      'content-security-policy': policy,
    });
  }

  /** `options` are those of `useBrowser`'s function. */
  async function visit(url, script, options) {
    const prepare = (page) => {
      page.on('console', () => (page.errors = page.errors.filter((text) => !BROKEN.test(text))));
      return script && page.evaluateOnNewDocument(script);
    };
    return gameIn(await open(url, { ...options, prepare }));
  }

  /** Opens an invitation's link, and accepts it. */
  async function follow(link, script, options) {
    const guest = await visit(link, script, options);
    await choose(guest, 'Join');
    return guest;
  }

  return { relay, ownServers, pageOf, visit, follow };
}
