// The elements with the online bundle, two on one page, over a network in memory.
import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../components/online/index.ts';
import { readCode } from '../../components/online/invitation.ts';
import { SeaBattle } from '../../components/sea-battle/index.ts';
import '../../components/tank-arena/index.ts';
import {
  buttonOf,
  choose,
  expectAccessible,
  find,
  heard,
  mount,
  settled,
  textOf,
  unmount,
  until,
} from '../support/element.js';
import { Clock, Network } from '../support/online-network.js';

const SEA_BATTLE = '<sea-battle size="5" fleet="1"></sea-battle>';
const FLEET = { fleet: [{ x: 0, y: 0, length: 1, vertical: false }] };

let clock;
let network;
beforeEach(() => {
  clock = new Clock();
  network = new Network(clock);
  globalThis.recessOnline = { transport: network.transport };
});
afterEach(async () => {
  unmount();
  await clock.run(0);
  clock.restore();
});

async function pass(ms, ...elements) {
  await clock.run(ms);
  for (const element of elements) await settled(element);
}

/** Presses buttons without the mouse, which is quicker where the test is not about input. */
async function activate(element, ...labels) {
  for (const label of labels) {
    (await until(() => buttonOf(element, label), `the button "${label}"`)).click();
    await settled(element);
  }
}

const banner = (element) => textOf(element, '.online span');
const errors = (element) => heard(element, 'game-error').map(({ code }) => code);

async function invite(markup = SEA_BATTLE, ...mode) {
  const host = await mount(markup);
  await activate(host, 'Menu', 'Invite a friend', ...mode);
  return [host, readCode(textOf(host, '.online-code'))];
}

/** Opens a page, as it were, at the address of an invitation. */
async function follow(code, markup = SEA_BATTLE) {
  const id = `guest${document.querySelectorAll('[id^=guest]').length}`;
  history.replaceState(null, '', `#in=${id}&join=${code}`);
  const guest = await mount(markup.replace(/[ >]/, ` id="${id}"$&`));
  await pass(500, guest);
  return guest;
}

async function pair(markup, ...mode) {
  const [host, code] = await invite(markup, ...mode);
  return [host, await follow(code, markup), code];
}

async function finish(host, guest) {
  for (const element of [host, guest]) element.play(FLEET);
  await pass(100);
  host.play({ x: 0, y: 0 });
  await pass(100, host, guest);
}

describe('an invitation', () => {
  it('is made only on request, and joined by a typed code', async () => {
    const [host, guest] = [await mount(SEA_BATTLE), await mount(SEA_BATTLE)];
    expect([network.members.length, clock.intervals]).to.eql([0, 0]);
    await choose(host, 'Invite a friend');
    const code = textOf(host, '.online-code');
    expect(code).to.match(/^\d{4} \d{4} \d{4}$/);
    expect(readCode(find(host, '.dialog input').value)).to.equal(readCode(code));
    await expectAccessible(host);

    await choose(guest, 'Menu', 'Join a friend');
    await sendKeys({ type: code.slice(0, 9) });
    await sendKeys({ press: 'Enter' });
    expect(textOf(guest, '.dialog')).to.include('A code has 12 digits');
    await expectAccessible(guest);
    await sendKeys({ type: code.slice(9) });
    await sendKeys({ press: 'Enter' });
    await pass(500, host, guest);
    expect([host, guest].map(banner)).to.eql(Array(2).fill('Playing with a friend'));
    expect([host.view.player, guest.view.player]).to.eql([0, 1]);
  });

  it('has a code that is read as people type it', () => {
    const typed = [
      ' 0123 4567 8901\n',
      '0123-4567-8901',
      '“0123\u00a04567\u200b8901”',
      '０１２３　４５６７　８９０１',
      'Код: 012 345 678 901.',
      '<https://example.org/week-3.html#in=sea-battle.2&join=012345\r\n678901>',
    ];
    expect(typed.map(readCode)).to.eql(typed.map(() => '012345678901'));
    const bad = ['', '0123 4567 890', '0123 4567 89012', '/2026#join=01234567', '1'.repeat(1e6)];
    expect(bad.map(readCode)).to.eql(bad.map(() => undefined));
  });

  it('is followed when the fragment changes, by its own element, and only once', async () => {
    const [, code] = await invite();
    const [other, guest] = [await mount(SEA_BATTLE), await mount('<sea-battle></sea-battle>')];
    location.hash = `in=sea-battle.3&join=${code}`;
    await until(() => network.members.length === 2);
    await pass(500, guest);
    expect([banner(other), banner(guest)]).to.eql([undefined, 'Playing with a friend']);
    expect(guest.view.rules.size, 'the rules are the host’s').to.equal(5);
    expect(location.hash).to.equal('');
  });

  it('asks for the code if its link was cut short, and keeps what it held as text', async () => {
    const guest = await follow('<img>12');
    expect(find(guest, '.dialog input').value).to.equal('<img>12');
    expect(textOf(guest, '.dialog')).to.include('A code has 12 digits');
    expect([find(guest, 'img'), network.members]).to.eql([null, []]);
  });

  it('stays open behind a closed dialog until it is cancelled', async () => {
    const [host] = await invite();
    await activate(host, 'Close');
    expect(banner(host)).to.equal('Waiting for a friend…');
    await activate(host, 'Show', 'Cancel');
    expect([banner(host), network.members, clock.intervals]).to.eql([undefined, [], 0]);
  });

  it('is for a tank mode of the host’s choice, and keeps the page’s options for its own', async () => {
    const [host, guest] = await pair('<tank-arena></tank-arena>', 'Duel');
    expect(guest.view.rules).to.include({ preset: 'duel', seats: 2 });
    expect(textOf(host, '.dialog')).to.include('tank 1');
    expect(textOf(guest, '.dialog')).to.include('tank 2');
    const [, partner] = await pair('<tank-arena lives="7"></tank-arena>', 'Arena together');
    expect(partner.view.rules).to.include({ preset: 'arena', seats: 2, lives: 7 });
  });

  it('is neither offered nor followed in a graded game', async () => {
    const [, code] = await invite();
    const graded = await follow(code, '<sea-battle hints="off"></sea-battle>');
    expect([buttonOf(graded, 'Invite a friend'), banner(graded)]).to.eql([undefined, undefined]);
  });

  it('speaks the element’s language, and one that the page adds', async () => {
    SeaBattle.addLanguage('eo', { 'online.invite': 'Inviti amikon' });
    const labels = { ru: 'Пригласить друга', zh: '邀请好友', eo: 'Inviti amikon' };
    for (const [lang, label] of Object.entries(labels)) {
      const element = await mount(`<sea-battle lang="${lang}"></sea-battle>`);
      expect(!!buttonOf(element, label), label).to.equal(true);
    }
  });
});

describe('an online game', () => {
  it('ends on both sides with one record, survives watching it, and has a rematch', async () => {
    const [host, guest] = await pair();
    await finish(host, guest);
    expect(heard(host, 'game-end')).to.have.length(1);
    expect(heard(guest, 'game-end')).to.eql(heard(host, 'game-end'));
    await activate(guest, 'Menu', 'Result', 'Watch');
    host.newGame();
    await pass(100, host, guest);
    expect(banner(host)).to.equal('You have offered a rematch…');
    await expectAccessible(guest);
    await activate(guest, 'Accept');
    await pass(100, host, guest);
    expect([guest.view.player, guest.view.phase, host.outcome]).to.eql([0, 'placing', null]);
  });

  it('shows a lost friend, and goes on with the move made meanwhile', async () => {
    const [host, guest] = await pair();
    network.loss = 1;
    host.play(FLEET);
    await pass(5000, host);
    expect(banner(host)).to.equal('Connection lost. The game waits…');
    network.loss = 0;
    guest.play(FLEET);
    await pass(1000, host);
    expect([banner(host), guest.view.phase]).to.eql(['Playing with a friend', 'shooting']);
  });

  it('keeps the game against the computer for afterwards', async () => {
    const host = await mount(SEA_BATTLE);
    host.play(FLEET);
    const { record } = host;
    await activate(host, 'Invite a friend');
    await follow(readCode(textOf(host, '.online-code')));
    expect(host.view.phase).to.equal('placing');
    await activate(host, 'Leave the online game', 'Leave the online game');
    expect(host.record).to.equal(record);
  });

  const WAYS_OUT = {
    Exit: (element) => activate(element, 'Menu', 'Exit'),
    removal: (element) => element.remove(),
    'a change of options': (element) => (element.size = 6),
  };
  for (const [way, leave] of Object.entries(WAYS_OUT)) {
    it(`is left on ${way}, but not when the element is moved`, async () => {
      const [host, guest] = await pair();
      guest.parentNode.append(guest);
      await pass(100, host);
      expect(banner(host)).to.equal('Playing with a friend');
      await leave(guest);
      await settled(guest);
      await pass(100, host);
      expect(textOf(host, '.dialog')).to.include('Your friend has left');
      expect([network.members, clock.intervals, errors(host)]).to.eql([[], 0, []]);
    });
  }

  it('keeps its result when the friend leaves after the end', async () => {
    const [host, guest] = await pair();
    await finish(host, guest);
    guest.remove();
    await pass(0);
    await pass(100, host);
    expect([banner(host), host.outcome.winners]).to.eql(['Your friend has left', [0]]);
    host.newGame();
    await settled(host);
    expect([banner(host), host.outcome]).to.eql([undefined, null]);
  });
});

describe('a failure is named', () => {
  const expectNamed = (element, code, words) => {
    expect(errors(element)).to.eql([`online-${code}`]);
    expect(textOf(element, '.dialog')).to.include(words);
  };

  it('to a third person, and to one at the other game', async () => {
    const [, , code] = await pair();
    expectNamed(await follow(code), 'full', 'is full');
    expectNamed(await follow(code, '<tank-arena></tank-arena>'), 'other-game', 'another game');
  });

  it('to both sides when their versions differ', async () => {
    network.tamper = (text) => text.replace('"version":"', '"version":"9');
    for (const side of (await pair()).slice(0, 2)) {
      expectNamed(side, 'other-version', 'another version');
    }
  });

  it('when the friend cheats, with no result', async () => {
    network.tamper = (text, sender) => (sender ? text.replace(/(fleet":\[{"x":)0/, '$13') : text);
    const [host, guest] = await pair();
    await finish(host, guest);
    expectNamed(host, 'swapped-fleet', 'not the one placed');
    expect(heard(host, 'game-end')).to.eql([]);
  });

  it('when a transport reports one, until it takes that back', async () => {
    const [host] = await invite();
    const { report } = network.members[0].events;
    report('no-relay');
    await pass(0, host);
    expectNamed(host, 'no-relay', 'cannot be reached');
    report();
    await pass(0, host);
    expect(textOf(host, '.dialog')).not.to.include('cannot be reached');
  });

  describe('in a browser without WebRTC', () => {
    // These settings name no server but this machine, and nothing here can connect.
    const { RTCPeerConnection } = window;
    const relays = ['ws://127.0.0.1'];
    beforeEach(() => (window.RTCPeerConnection = undefined));
    afterEach(() => (window.RTCPeerConnection = RTCPeerConnection));

    for (const [settings, code, words] of [
      [{ relays, iceServers: [] }, 'no-webrtc', 'needs WebRTC'],
      [{ relays, iceservers: [] }, 'bad-settings', 'recessOnline.iceservers'],
      [{ relays: ['relay.example'], iceServers: [] }, 'bad-settings', 'recessOnline.relays.0'],
    ]) {
      it(words, async () => {
        globalThis.recessOnline = settings;
        const host = await mount(SEA_BATTLE);
        await activate(host, 'Invite a friend');
        expectNamed(host, code, words);
      });
    }
  });
});
