// How the elements go through an online game's interruptions: leaving, coming back, a rematch.
import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { Store } from '../../../components/platform/storage/store.ts';
import { progressFile } from '../../../components/features/statistics/backup.ts';
import {
  buttonOf,
  choose,
  expectAccessible,
  find,
  findAll,
  heard,
  mount,
  press,
  textOf,
  until,
} from '../../support/element.js';
import {
  activate,
  banner,
  clock,
  finish,
  FLEET,
  invite,
  network,
  pair,
  pass,
  SEA_BATTLE,
} from '../../support/online-elements.js';

const TANKS = '<tank-arena lives="9"></tank-arena>';
const LEAVE = 'Leave the online game';
const labels = (element, within) =>
  findAll(element, `${within} button:not(.tool)`).map((button) => button.textContent.trim());
const storedSeats = () => Object.keys(localStorage).filter((key) => key.includes(':online:'));

/** Frames come in real time, and packets on the tests' clock. */
const passUntil = (condition) =>
  until(() => {
    void clock.run(20);
    return condition();
  }, condition);

async function startTanks() {
  const [host, guest, code] = await pair(TANKS, 'Arena together');
  await activate(guest, 'Play');
  await choose(host, 'Play');
  return [host, guest, code];
}

describe('leaving an online game', () => {
  it('is asked about on Esc in tanks and on Exit, and a no changes nothing', async () => {
    const [host, guest] = await startTanks();
    await press('Escape');
    expect(textOf(host, '#title')).to.equal('Leave the online game?');
    await choose(host, 'Cancel');
    await activate(guest, 'Menu', 'Exit');
    expect(textOf(guest, '#title')).to.equal('Leave the online game?');
    await activate(guest, 'Cancel');
    await pass(100, host, guest);
    expect([network.members.length, heard(host, 'game-exit'), find(host, '.dialog')]).to.eql([
      2,
      [],
      null,
    ]);
    // Someone who is still firing stays.
    await press('Escape', ' ');
    expect(heard(host, 'game-exit')).to.eql([]);
    await press('Escape', 'Tab', 'Enter');
    await pass(100, guest);
    expect([banner(guest), heard(host, 'game-exit').length]).to.eql(['Your friend has left', 1]);
  });

  it('lets the friend wait or quit in Sea Battle, and the player change their mind', async () => {
    const [host, guest] = await pair();
    guest.play(FLEET);
    await activate(guest, LEAVE, LEAVE);
    await pass(100, host);
    expect(labels(host, '.dialog')).to.eql(['Wait', 'Quit']);
    await expectAccessible(host);
    await activate(host, 'Wait', 'Options');
    expect(banner(guest)).to.equal(undefined);
    await activate(guest, 'Menu', 'Back to the online game');
    await passUntil(() => banner(host) === 'Playing with a friend');
    expect([find(host, '.dialog'), guest.view.fleet]).to.eql([null, FLEET.fleet]);
  });

  it('lets the friend go on with a bot in tanks', async () => {
    const [host, guest] = await startTanks();
    guest.remove();
    await passUntil(() => find(host, '.dialog'));
    expect(labels(host, '.dialog')).to.eql(['Wait', 'Go on with a bot', 'Quit']);
    const { tick } = host.view;
    await choose(host, 'Go on with a bot');
    await until(() => host.view.tick > tick + 30);
    expect([banner(host), network.members]).to.eql(['A bot plays for your friend', []]);
    await activate(host, 'New game');
    expect(textOf(host, '.dialog')).to.include('will be lost');
  });

  it('offers the same when the friend only falls silent', async () => {
    const [host] = await startTanks();
    network.drop(network.members[1]);
    await pass(4000, host);
    await activate(host, 'Options');
    expect(labels(host, '.dialog')).to.eql(['Wait', 'Go on with a bot', 'Quit']);
  });

  it('leaves the notice up for a player who is still pressing Fire', async () => {
    const [host, guest] = await startTanks();
    await sendKeys({ down: ' ' });
    guest.remove();
    await passUntil(() => find(host, '.dialog'));
    await sendKeys({ up: ' ' });
    await press(' ', 'KeyF');
    find(host, '.backdrop').click();
    await pass(0, host);
    expect(textOf(host, '#title')).to.equal('Your friend has left');
  });
});

describe('a guest in tanks', () => {
  it('is shown both sets of keys, and drives with either', async () => {
    const [host, guest] = await pair(TANKS, 'Arena together');
    expect(textOf(guest, '.dialog .keys')).to.match(/↑←↓→ Drive Space Fire ?WASD Drive F Fire/);
    await activate(host, 'Play');
    await choose(guest, 'Play');
    const facing = () => host.view.tanks.find(({ player }) => player === 1)?.facing;
    for (const [key, way] of [
      ['KeyA', 'left'],
      ['ArrowRight', 'right'],
    ]) {
      await sendKeys({ down: key });
      await passUntil(() => facing() === way);
      await sendKeys({ up: key });
    }
  });
});

describe('an offer of a rematch', () => {
  it('is answered in the ending, and the wins are counted', async () => {
    const [host, guest] = await pair();
    await finish(host, guest);
    await activate(guest, 'Menu', 'Result');
    expect(textOf(guest, '.online small')).to.equal('Wins: you 0, friend 1');
    await activate(host, 'Menu', 'Result', 'Rematch');
    await pass(100, guest);
    await expectAccessible(guest);
    await choose(guest, 'Decline');
    await pass(100, host);
    expect([host, guest].map(banner)).to.eql(['Your friend has declined', 'Playing with a friend']);

    host.newGame();
    await pass(100, guest);
    await choose(guest, 'Accept');
    await pass(100, host, guest);
    await finish(guest, host);
    expect(textOf(host, '.online small')).to.equal('Wins: you 1, friend 1');
  });

  it('warns of no loss in mid-game, and can be withdrawn', async () => {
    const [host, guest] = await pair();
    host.play(FLEET);
    await activate(host, 'New game');
    await pass(100, guest);
    expect([find(host, '.dialog'), labels(guest, '.online')]).to.eql([null, ['Accept', 'Decline']]);
    await activate(host, 'Withdraw');
    await pass(100, guest);
    expect([banner(guest), host.view.fleet]).to.eql(['Playing with a friend', FLEET.fleet]);
  });
});

describe('a stored seat', () => {
  it('is not there at all with storage off, so closing the page tells the friend', async () => {
    const markup = '<sea-battle size="5" fleet="1" storage="off"></sea-battle>';
    const [host] = await pair(markup);
    host.play(FLEET);
    expect([localStorage.length, sessionStorage.length]).to.eql([0, 0]);
    dispatchEvent(new Event('pagehide'));
    expect(network.log.at(-1).text).to.include('"farewell":"left"');
  });

  it('stays out of the file of progress, and goes when nobody is left to play', async () => {
    const [host, guest] = await pair();
    expect(storedSeats()).to.have.length(2);
    expect(progressFile(Object.assign(new Store('any'), { enabled: true }))).not.to.include(
      'secret',
    );
    await finish(host, guest);
    await activate(host, LEAVE, LEAVE);
    await pass(100, guest);
    expect(storedSeats()).to.eql([]);
  });

  /** The host's element after its tab was killed, with `prepare` run before the page loads. */
  async function reloadHost(host, prepare) {
    const kept = [localStorage, sessionStorage].map((storage) => [storage, { ...storage }]);
    network.drop(network.members[0]);
    host.remove();
    await pass(0);
    for (const [storage, items] of kept) Object.assign(storage, items);
    prepare();
    return mount(SEA_BATTLE.replace(' ', ' id="host" '));
  }

  it('waits to be asked for while the page has yet to name its servers again', async () => {
    const settings = globalThis.recessOnline;
    const { RTCPeerConnection } = window;
    const [host] = await invite(SEA_BATTLE.replace(' ', ' id="host" '));
    const back = await reloadHost(host, () => {
      // Without this, a failure here would reach for the public relays.
      window.RTCPeerConnection = undefined;
      delete globalThis.recessOnline;
    });
    await until(() => banner(back) || find(back, '.dialog'));
    Object.assign(window, { RTCPeerConnection, recessOnline: settings });
    expect(banner(back)).to.equal('You have an online game');
    await activate(back, 'Close');
    expect(banner(back)).to.equal(undefined);
    await activate(back, 'Menu', 'Back to the online game');
    await until(() => banner(back) === 'Waiting for a friend…');
  });

  it('is forgotten after a day', async () => {
    const [host] = await pair();
    await activate(host, LEAVE, LEAVE);
    const key = storedSeats().find((name) => name.endsWith(':host'));
    const item = JSON.parse(localStorage[key]);
    item.data.savedAt -= 25 * 3_600_000;
    localStorage[key] = JSON.stringify(item);
    host.remove();
    const later = await mount(SEA_BATTLE);
    await activate(later, 'Menu');
    expect([buttonOf(later, 'Back to the online game'), localStorage[key]]).to.eql([
      undefined,
      undefined,
    ]);
  });
});
