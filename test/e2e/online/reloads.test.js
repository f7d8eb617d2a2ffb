// Real reloads, closed tabs and second tabs in the middle of online games, all on loopback.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inLoopbackNamespace } from '../../support/namespace.js';
import {
  assertSameEnd,
  exchangeShots,
  inPage,
  invite,
  placeFleets,
  read,
  reload,
  SEA_BATTLE,
  shows,
  useOnlinePages,
} from '../../support/online-pages.js';
import { choose } from '../../support/pages.js';

const PLAYING = 'Playing with a friend';
const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };

inLoopbackNamespace(() =>
  describe('an online game', () => {
    const { pageOf, visit, follow } = useOnlinePages();
    /** Opens another tab of the same browser. */
    const beside = (element, url) => visit(url, undefined, { beside: element.frame.page() });
    const followBeside = (element, link) =>
      follow(link, undefined, { beside: element.frame.page() });

    it('outlives reloads of the invitation, of a fleet being placed and of both sides', async () => {
      let host = await visit(pageOf(SEA_BATTLE));
      const { link, code } = await invite(host);
      host = await reload(host);
      await shows(host, code);
      const players = [host, await follow(link)];
      await shows(host, PLAYING);
      await choose(host, 'Shuffle');
      players[0] = await reload(host);
      await shows(players[0], PLAYING);
      await choose(players[0], 'Start');
      await inPage(players[0], ({ view }) => view.fleet.length === 3);
      await placeFleets(players.slice(1));
      await inPage(players[0], ({ view }) => view.phase === 'shooting');
      for (const side of [0, 1]) {
        await exchangeShots(players, 1);
        const view = await read(players[side], 'view');
        players[side] = await reload(players[side]);
        await shows(players[side], PLAYING);
        assert.deepEqual(await read(players[side], 'view'), view);
      }
      await exchangeShots(players);
      await assertSameEnd(players);
    });

    it('outlives a reload in tanks', async () => {
      const host = await visit(pageOf('<tank-arena preset="duel" ticks="180"></tank-arena>'));
      const players = [host, await follow((await invite(host, 'Duel')).link)];
      for (const player of players) await choose(player, 'Play');
      await host.frame.page().keyboard.down('KeyW');
      await inPage(host, (game) => game.view.tick > 40 && !game.pause());
      const { tick } = await read(host, 'view');
      players[0] = await reload(host);
      await shows(players[0], 'Your friend is here');
      assert.ok((await read(players[0], 'view')).tick >= tick - 16);
      for (const player of players) await choose(player, 'Play');
      assert.match((await assertSameEnd(players)).record, /u_n/);
    });

    it('keeps a closed tab’s seat for its link, and from a stranger', async () => {
      const host = await visit(pageOf(SEA_BATTLE));
      const { link } = await invite(host);
      const guest = await follow(link);
      await placeFleets([host, guest]);
      const { fleet } = await read(guest, 'view');
      await guest.frame.page().close();
      await shows(await follow(link), 'This game is full');
      const back = await followBeside(guest, link);
      await shows(back, PLAYING);
      assert.deepEqual((await read(back, 'view')).fleet, fleet);
      await exchangeShots([host, back], 2);
    });

    it('moves to a second tab only when the player says so', async () => {
      const url = pageOf(SEA_BATTLE);
      const host = await visit(url);
      const { link } = await invite(host);
      const guest = await follow(link);
      await placeFleets([host, guest]);
      await shows(await beside(guest, url), 'You have an online game');
      const second = await followBeside(guest, link);
      await shows(second, 'opened in another tab');
      assert.deepEqual((await read(second, 'view')).fleet, []);
      await choose(second, 'Play here');
      await shows(second, PLAYING);
      await exchangeShots([host, second], 2);
      await guest.frame.page().bringToFront();
      await shows(guest, 'moved to another tab');
    });

    it('is played between two tabs of one browser, each of which keeps its own seat', async () => {
      const host = await visit(pageOf(SEA_BATTLE));
      const guest = await followBeside(host, (await invite(host)).link);
      await shows(guest, PLAYING);
      const back = await Promise.all([host, guest].map(reload));
      for (const [side, player] of back.entries()) {
        await player.frame.page().bringToFront();
        await shows(player, PLAYING);
        assert.equal((await read(player, 'view')).player, side);
      }
    });

    it('tells a thumb that is tapping Fire of a friend who leaves', async () => {
      const host = await visit(pageOf('<tank-arena></tank-arena>'));
      const guest = await follow((await invite(host, 'Duel')).link, undefined, { viewport: PHONE });
      await choose(guest, 'Play');
      const { x, y, width, height } = await (await guest.$('>>> .trigger')).boundingBox();
      const fire = () => guest.frame.page().touchscreen.tap(x + width / 2, y + height / 2);
      await host.evaluate((element) => element.remove());
      while (!(await guest.$('>>> .dialog'))) await fire();
      for (let taps = 0; taps < 3; taps++) await fire();
      await choose(guest, 'Go on with a bot');
    });
  }),
);
