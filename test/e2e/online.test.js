// Whole games between real pages, over real data channels and a real relay, all on loopback.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { inLoopbackNamespace } from '../support/namespace.js';
import { choose, fileUrl, ROOT, useBrowser, useServer } from '../support/pages.js';
import { startRelay } from '../support/relay.js';

const BROWSER_FLAGS = [
  '--allow-loopback-in-peer-connection',
  '--use-fake-ui-for-media-stream',
  '--use-fake-device-for-media-stream',
  '--host-resolver-rules=MAP insecure.test 127.0.0.1',
];
const SEA_BATTLE = '<sea-battle size="6" fleet="3,2,1"></sea-battle>';
/** What trystero and the browser log when these tests break a connection. */
const BROKEN = /^(Trystero peer error|WebSocket connection to)/;
const WAIT = { polling: 20, timeout: 60_000 };

const inPage = (element, test, ...values) =>
  element.frame.waitForFunction(test, WAIT, element, ...values);
const shows = (element, text) =>
  inPage(
    element,
    (host, wanted) => host.shadowRoot.querySelector('.frame').innerText.includes(wanted),
    text,
  );
const read = (element, name) => element.evaluate((host, key) => host[key], name);

async function until(condition) {
  for (const deadline = Date.now() + WAIT.timeout; !condition(); await sleep(20)) {
    assert.ok(Date.now() < deadline, `Gave up waiting for ${condition}`);
  }
}

/** Lists every data channel of the page in `channels`. */
function keepChannels() {
  const { send } = RTCDataChannel.prototype;
  window.channels = new Set();
  RTCDataChannel.prototype.send = function (data) {
    window.channels.add(this);
    send.call(this, data);
  };
}

async function invite(element, ...mode) {
  for (const label of ['Invite a friend', ...mode]) await choose(element, label);
  const field = await element.waitForSelector('>>> .dialog input');
  const code = await element.$eval('>>> .online-code', (node) => node.textContent);
  return { code, link: await read(field, 'value') };
}

async function placeFleets(players) {
  for (const player of players) {
    await shows(player, 'Playing with a friend');
    for (const label of ['Shuffle', 'Start']) await choose(player, label);
  }
  for (const player of players) await inPage(player, ({ view }) => view.phase === 'shooting');
}

/** Clicks cells until the end, or for so many shots. After a miss each, none misses. */
async function exchangeShots(players, most = Infinity) {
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

async function assertSameEnd(players) {
  const { replay } = await import('../../dist/modules/games/index.js');
  for (const player of players) await inPage(player, ({ outcome }) => outcome);
  const [record, other] = await Promise.all(players.map((player) => read(player, 'record')));
  assert.equal(other, record);
  const match = replay(record);
  assert.deepEqual(match.outcome, await read(players[1], 'outcome'));
  return match;
}

inLoopbackNamespace(() =>
  describe('online play', () => {
    const open = useBrowser('chrome', BROWSER_FLAGS);
    const serve = useServer();
    let relay;
    before(async () => (relay = await startRelay()));
    after(() => relay.close());

    const ownServers = (url = relay.url) => `recessOnline = { relays: ['${url}'], iceServers: [] }`;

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

    async function visit(url, script) {
      const prepare = (page) => {
        page.on('console', () => (page.errors = page.errors.filter((text) => !BROKEN.test(text))));
        return script && page.evaluateOnNewDocument(script);
      };
      return (await open(url, { prepare })).waitForSelector('sea-battle, tank-arena');
    }

    it('plays Sea Battle by link, through a drop, to one record and a rematch', async () => {
      const host = await visit(pageOf(SEA_BATTLE), keepChannels);
      await choose(host, 'Shuffle');
      assert.equal(relay.clients.size, 0, 'nothing is contacted before the invitation');
      const { link } = await invite(host);
      const guest = await visit(link);
      const players = [host, guest];
      await placeFleets(players);
      await exchangeShots(players, 1);

      const third = await visit(link);
      await shows(third, 'This game is full');

      await host.evaluate(() => window.channels.forEach((channel) => channel.close()));
      await exchangeShots(players);
      await assertSameEnd(players);

      await shows(guest, 'Watch');
      await choose(guest, 'New game');
      await shows(host, 'Your friend wants a rematch');
      await choose(host, 'New game');
      await inPage(guest, ({ view }) => view.phase === 'placing' && view.player === 0);

      await guest.evaluate((element) => element.remove());
      await shows(host, 'Your friend has left');
      await until(() => relay.clients.size === 0);
    });

    for (const [mode, preset] of [
      ['Duel', 'duel'],
      ['Campaign together', 'campaign'],
    ]) {
      it(`plays tanks by code to one record: ${mode}`, async () => {
        const url = pageOf(`<tank-arena preset="${preset}" ticks="120"></tank-arena>`);
        const players = [await visit(url), await visit(url)];
        const [host, guest] = players;
        const { code } = await invite(host, mode);
        for (const label of ['Menu', 'Join a friend']) await choose(guest, label);
        await guest.waitForSelector('>>> .dialog input:focus');
        await guest.frame.page().keyboard.type(`${code}\n`);

        await shows(host, 'Your friend is here');
        await choose(host, 'Play');
        await host.frame.page().keyboard.down('ArrowUp');
        await shows(host, 'Waiting for your friend');
        await choose(guest, 'Play');
        await guest.frame.page().keyboard.down('Space');
        const match = await assertSameEnd(players);
        assert.equal(match.view().rules.preset, preset);
        assert.match(match.record, /\.u_N\b/, 'one drove up while the other fired');
      });
    }

    it('on the demo page, invites again, outlives a download and shows a closed tab', async () => {
      const host = await visit(fileUrl('index.html'), ownServers());
      await until(() => relay.clients.size === 0);
      await invite(host);
      await until(() => relay.clients.size === 1);
      await choose(host, 'Cancel');
      await until(() => relay.clients.size === 0);
      const guest = await visit((await invite(host)).link, ownServers());
      await shows(host, 'Playing with a friend');
      await host.evaluate(() => dispatchEvent(new Event('beforeunload')));
      await placeFleets([host, guest]);
      await guest.frame.page().close();
      await inPage(host, ({ shadowRoot }) => shadowRoot.querySelector('.online.bad'));
    });

    it('plays through the WebSocket transport of the docs, on an insecure page', async (test) => {
      const samples = readFileSync(join(ROOT, 'docs/online.md'), 'utf8').split(/```(?:js)?/);
      const sample = (word) => samples.find((text) => text.includes(word));
      const script = `${sample('new WebSocketServer')}; server.on('listening', () => console.log());`;
      const server = spawn(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT });
      test.after(() => server.kill());
      await until(() => server.stdout.read());
      const settings = sample('new WebSocket(').replace(/wss:[^$]+/, 'ws://127.0.0.1:8080/');
      const host = await visit(pageOf(SEA_BATTLE, settings).replace('127.0.0.1', 'insecure.test'));
      const players = [host, await visit((await invite(host)).link)];
      await placeFleets(players);
      await exchangeShots(players);
      await assertSameEnd(players);
    });

    it('names an insecure page', async () => {
      const host = await visit(pageOf(SEA_BATTLE).replace('127.0.0.1', 'insecure.test'));
      await choose(host, 'Invite a friend');
      await shows(host, 'needs a secure page');
    });

    it('names a relay that cannot be reached', async () => {
      const gone = await startRelay();
      await gone.close();
      const host = await visit(pageOf(SEA_BATTLE, ownServers(gone.url)));
      await invite(host);
      await shows(host, 'cannot be reached');
    });

    it('names a connection that fails', async () => {
      // With TURN demanded and none set, there is no route. Long waits are cut short.
      const behindFirewall = () => {
        const { RTCPeerConnection: Connection, setTimeout: wait } = window;
        window.RTCPeerConnection = class extends Connection {
          constructor(config) {
            super({ ...config, iceTransportPolicy: 'relay' });
          }
        };
        window.setTimeout = (run, ms) => wait(run, ms > 20_000 ? ms / 15 : ms);
      };
      const host = await visit(pageOf(SEA_BATTLE), behindFirewall);
      const guest = await visit((await invite(host)).link, behindFirewall);
      await shows(guest, 'the connection failed');
    });
  }),
);
