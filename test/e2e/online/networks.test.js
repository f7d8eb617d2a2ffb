// What stands between two real pages: relays, clocks, firewalls and a TURN server, all on loopback.
import assert from 'node:assert/strict';
import { createHash, pbkdf2Sync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { getRelays } from '@trystero-p2p/core';
import { defaultRelayUrls } from 'trystero';
import { inLoopbackNamespace } from '../../support/namespace.js';
import {
  assertSameEnd,
  exchangeShots,
  inPage,
  invite,
  placeFleets,
  SEA_BATTLE,
  shows,
  until,
  useOnlinePages,
} from '../../support/online-pages.js';
import { ROOT } from '../../support/pages.js';
import { startRelay } from '../../support/relay.js';
import { startTurnServer } from '../../support/turn-server.js';

const clockOffBy = (seconds) => `{ const { now } = Date; Date.now = () => now() + ${seconds}e3; }`;

/** Allows no route but through TURN, and lists the page's connections in `connections`. */
function behindFirewall() {
  window.connections = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config) {
      super({ ...config, iceTransportPolicy: 'relay' });
      window.connections.push(this);
    }
  };
}

/** The kinds of candidate at the ends of every route that has carried data. */
async function routeEnds() {
  const reports = await Promise.all(window.connections.map((connection) => connection.getStats()));
  return reports.flatMap((report) =>
    [...report.values()]
      .filter(({ type, bytesSent }) => type === 'candidate-pair' && bytesSent > 0)
      .flatMap((pair) => [pair.localCandidateId, pair.remoteCandidateId])
      .map((id) => report.get(id).candidateType),
  );
}

/** Lists all that the page tells its relays in `told`. */
function keepTold() {
  const { send } = WebSocket.prototype;
  window.told = [];
  WebSocket.prototype.send = function (text) {
    window.told.push(text);
    send.call(this, text);
  };
}

/** As trystero names a room to a relay. */
const topicOf = (room) =>
  [...createHash('sha1').update(`Trystero@recess-games@${room}`).digest()]
    .map((byte) => byte.toString(36))
    .join('');

function cutLongWaitsShort() {
  const { setTimeout: wait } = window;
  window.setTimeout = (run, ms) => wait(run, ms > 20_000 ? ms / 15 : ms);
}

inLoopbackNamespace(() =>
  describe('the way between two players', () => {
    const { relay, ownServers, pageOf, visit, follow } = useOnlinePages();

    it('may be a TURN server alone', async (test) => {
      const turn = await startTurnServer();
      test.after(() => turn.close());
      const settings = JSON.stringify({ relays: [relay.url], iceServers: [turn.iceServer] });
      const host = await visit(pageOf(SEA_BATTLE, `recessOnline = ${settings}`), behindFirewall);
      const players = [host, await follow((await invite(host)).link, behindFirewall)];
      await placeFleets(players);
      await exchangeShots(players);
      await assertSameEnd(players);
      assert.deepEqual([...new Set(await host.evaluate(routeEnds))], ['relay']);
    });

    it('has no public STUN server once the page names its relays', async () => {
      const host = await visit(pageOf(SEA_BATTLE), behindFirewall);
      await shows(await follow((await invite(host)).link, behindFirewall), 'Connecting');
      // The first connection only checks the settings.
      await inPage(host, () => window.connections.length > 1);
      const servers = await host.evaluate(() =>
        window.connections.flatMap((connection) => connection.getConfiguration().iceServers),
      );
      assert.deepEqual(servers, []);
    });

    it('shows a relay only a slow hash of the code', async () => {
      const host = await visit(pageOf(SEA_BATTLE), keepTold);
      const { link, code: spaced } = await invite(host);
      await shows(await follow(link), 'Playing with a friend');
      const code = spaced.replace(/\D/g, '');
      const room = pbkdf2Sync(code, 'recess-games room', 600_000, 32, 'sha256').toString('base64');
      const told = await host.evaluate(() => window.told.join());
      assert.deepEqual(
        [code, topicOf(code), room, topicOf(room)].map((text) => told.includes(text)),
        [false, false, false, true],
      );
    });

    it('is named as the fault behind a firewall with no TURN server', async () => {
      const script = `(${behindFirewall})(); (${cutLongWaitsShort})()`;
      const host = await visit(pageOf(SEA_BATTLE), script);
      await shows(await follow((await invite(host)).link, script), 'the connection failed');
    });

    // Unless `since` is taken out, nothing is heard for two minutes, and the wait gives up after one.
    it('is found with clocks two minutes apart, also after the relay has hung up', async () => {
      const host = await visit(pageOf(SEA_BATTLE), clockOffBy(120));
      const { link } = await invite(host);
      await until(() => relay.clients.size === 1);
      for (const socket of relay.clients) socket.terminate();
      await shows(await follow(link), 'Playing with a friend');
    });

    it('is named as barred if the relay refuses a slow clock', async (test) => {
      const strict = await startRelay({ oldestSeconds: 60 });
      test.after(() => strict.close());
      const host = await visit(pageOf(SEA_BATTLE, ownServers(strict.url)), clockOffBy(-120));
      await invite(host);
      await shows(host, 'clock is wrong');
    });

    it('is named as cut while the relay is down, and found once it is up', async (test) => {
      const gone = await startRelay();
      await gone.close();
      const host = await visit(pageOf(SEA_BATTLE, ownServers(gone.url)));
      const { link } = await invite(host);
      await shows(host, 'cannot be reached');
      const back = await startRelay({ port: Number(new URL(gone.url).port) });
      test.after(() => back.close());
      await shows(await follow(link), 'Playing with a friend');
    });

    it('leads by default through the relays that the manual names', () => {
      const named = readFileSync(join(ROOT, 'docs/reference/online.md'), 'utf8').match(
        /The default relays are (.*)/,
      )[1];
      const picked = getRelays({ appId: 'recess-games' }, defaultRelayUrls, 5, true);
      assert.deepEqual(
        named.match(/(?<=`)[\w.]+(?=`)/g),
        picked.map((url) => new URL(url).host),
      );
    });
  }),
);
