// Whole games between real pages, over real data channels and a real relay, all on loopback.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { goHome as pressHome } from '../../support/arcade.js';
import { inLoopbackNamespace } from '../../support/namespace.js';
import {
  assertSameEnd,
  exchangeShots,
  inPage,
  invite,
  placeFleets,
  reload,
  SEA_BATTLE,
  shows,
  until,
  useOnlinePages,
} from '../../support/online-pages.js';
import { choose, fileUrl, ROOT } from '../../support/pages.js';

/** Lists every data channel of the page in `channels`. */
function keepChannels() {
  const { send } = RTCDataChannel.prototype;
  window.channels = new Set();
  RTCDataChannel.prototype.send = function (data) {
    window.channels.add(this);
    send.call(this, data);
  };
}

inLoopbackNamespace(() =>
  describe('online play', () => {
    const { relay, ownServers, pageOf, visit, follow } = useOnlinePages();

    /** A page on disk gives only the code. A link would hold the folder, and open for nobody. */
    async function joinFromDisk(host) {
      const { code, link } = await invite(host);
      assert.equal(link, undefined);
      assert.doesNotMatch(await host.$eval('>>> .dialog', ({ innerText }) => innerText), /link/);
      const fragment = `#in=sea-battle&join=${code.replace(/\D/g, '')}`;
      return follow(fileUrl('index.html') + fragment, ownServers());
    }

    it('plays Sea Battle by link, through a drop, to one record and a rematch', async () => {
      const host = await visit(pageOf(SEA_BATTLE), keepChannels);
      await choose(host, 'Shuffle');
      assert.equal(relay.clients.size, 0, 'nothing is contacted before the invitation');
      const { link } = await invite(host);
      const guest = await follow(link);
      const players = [host, guest];
      await placeFleets(players);
      await exchangeShots(players, 1);

      const third = await follow(link);
      await shows(third, 'This game is full');

      await host.evaluate(() => window.channels.forEach((channel) => channel.close()));
      await exchangeShots(players);
      await assertSameEnd(players);

      await shows(guest, 'Review');
      await choose(guest, 'Rematch');
      await shows(host, 'Your friend wants a rematch');
      await choose(host, 'Accept');
      await inPage(guest, ({ view }) => view.phase === 'placing' && view.player === 0);

      await guest.evaluate((element) => element.remove());
      await shows(host, 'Your friend has left');
      await choose(host, 'Quit');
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

    it('on the demo page, invites again, outlives a download and a reload, and shows a closed tab', async () => {
      const host = await visit(`${fileUrl('index.html')}#sea-battle/normal`, ownServers());
      await until(() => relay.clients.size === 0);
      await invite(host);
      await until(() => relay.clients.size === 1);
      await choose(host, 'Cancel');
      await until(() => relay.clients.size === 0);
      const guest = await joinFromDisk(host);
      await shows(host, 'Playing with a friend');
      await host.evaluate(() => dispatchEvent(new Event('beforeunload')));
      await placeFleets([host, guest]);
      assert.equal(await guest.evaluate(() => location.hash), '#sea-battle');
      const back = await reload(guest);
      await shows(back, 'Playing with a friend');
      await back.frame.page().close();
      await inPage(host, ({ shadowRoot }) => shadowRoot.querySelector('.online.bad'));
    });

    it('on the demo page, asks before Back or the way home leaves a friend', async () => {
      const host = await visit(`${fileUrl('index.html')}#sea-battle/normal`, ownServers());
      const guest = await joinFromDisk(host);
      await shows(host, 'Playing with a friend');
      const goBack = (player) => player.evaluate(() => history.back());
      const goHome = (player) => pressHome(player.frame.page());
      const addressOf = (player) => player.evaluate(() => location.href);
      for (const [player, go] of [
        [host, goBack],
        [host, goHome],
        [guest, goBack],
        [guest, goBack],
      ]) {
        const address = await addressOf(player);
        await go(player);
        await shows(player, 'left without a partner');
        await choose(player, 'Cancel');
        assert.equal(await addressOf(player), address);
      }
      await placeFleets([host, guest]);
      await goBack(guest);
      await choose(guest, 'Leave the online game');
      await guest.frame.waitForSelector('[data-game=sea-battle]');
      await shows(host, 'Their seat is kept');
      await choose(host, 'Close');
      await goHome(host);
      await shows(host, 'cannot be continued');
      await choose(host, 'Leave the online game');
      await host.frame.waitForSelector('[data-game=sea-battle]');
    });

    it('plays through the WebSocket transport of the docs, on an insecure page', async (test) => {
      const samples = readFileSync(join(ROOT, 'docs/reference/online.md'), 'utf8').split(
        /```(?:js)?/,
      );
      const sample = (word) => samples.find((text) => text.includes(word));
      const script = `${sample('new WebSocketServer')}; server.on('listening', () => console.log());`;
      const server = spawn(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT });
      test.after(() => server.kill());
      await until(() => server.stdout.read());
      const settings = sample('new WebSocket(').replace(/wss:[^$]+/, 'ws://127.0.0.1:8080/');
      const host = await visit(pageOf(SEA_BATTLE, settings).replace('127.0.0.1', 'insecure.test'));
      const players = [host, await follow((await invite(host)).link)];
      await placeFleets(players);
      players[1] = await reload(players[1]);
      await shows(players[1], 'Playing with a friend');
      await exchangeShots(players);
      await assertSameEnd(players);
    });

    it('names an insecure page', async () => {
      const host = await visit(pageOf(SEA_BATTLE).replace('127.0.0.1', 'insecure.test'));
      for (const label of ['Menu', 'Invite a friend']) await choose(host, label);
      await shows(host, 'needs a secure page');
    });
  }),
);
