// The elements with the online bundle, two on one page, over a network in memory.
import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { encode } from 'uqr';
import { readCode } from '../../../components/features/online/lobby/invitation.ts';
import { SeaBattle } from '../../../components/sea-battle/index.ts';
import {
  buttonOf,
  choose,
  expectAccessible,
  find,
  findAll,
  heard,
  labelsOf,
  mount,
  settled,
  textOf,
  until,
} from '../../support/element.js';
import {
  activate,
  banner,
  clock,
  errors,
  finish,
  FLEET,
  follow,
  invite,
  network,
  openLink,
  pair,
  pass,
  SEA_BATTLE,
  showResult,
} from '../../support/online-elements.js';
import { editing } from '../../support/online-network.js';

describe('an invitation', () => {
  it('is made only on request, and joined by a typed code', async () => {
    const [host, guest] = [await mount(SEA_BATTLE), await mount(SEA_BATTLE)];
    expect([network.members.length, clock.intervals]).to.eql([0, 0]);
    await choose(host, 'Menu', 'Invite a friend');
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

  it('shows its link as a QR code, unless that is too long to scan', async () => {
    const [host] = await invite();
    const { data } = encode(find(host, '.dialog input').value, { border: 4 });
    const path = find(host, '.online-qr path');
    const isDark = (x, y) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5));
    expect(data.map((row, y) => row.map((_, x) => isDark(x, y)))).to.eql(data);
    const [long] = await invite(`<sea-battle id="${'x'.repeat(3000)}"></sea-battle>`);
    expect([find(long, '.online-qr'), !!find(long, '.online-code')]).to.eql([null, true]);
  });

  it('goes to the share sheet, or to the clipboard if that is barred', async () => {
    const shared = [];
    const errorNames = ['AbortError', 'NotAllowedError'];
    navigator.share = async (data) => {
      shared.push(data);
      throw new DOMException('', errorNames.shift());
    };
    const [host] = await invite();
    await activate(host, 'Send the link…');
    expect(shared).to.eql([{ url: find(host, '.dialog input').value }]);
    expect(textOf(host, '.online-note')).to.equal('Waiting for a friend…');
    await activate(host, 'Send the link…');
    await until(() => /copied|Copy the selected/.test(textOf(host, '.online-note')));
    delete navigator.share;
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
    await activate(guest, 'Join');
    await pass(500, guest);
    expect([banner(other), banner(guest)]).to.eql([undefined, 'Playing with a friend']);
    expect(guest.view.rules.size, 'the rules are the host’s').to.equal(5);
    expect(location.hash).to.equal('');
  });

  it('contacts nobody when its link is opened, and leaves the address on a no', async () => {
    const [, code] = await invite();
    const guest = await openLink(code);
    await pass(500, guest);
    expect(textOf(guest, '.dialog')).to.include('will see your IP address');
    expect(network.members).to.have.length(1);
    await expectAccessible(guest);
    await activate(guest, 'Cancel');
    expect([find(guest, '.dialog'), location.hash, network.members.length]).to.eql([null, '', 1]);
  });

  it('asks before its link ends a game with someone else', async () => {
    const [, guest] = await pair();
    const [other, code] = await invite();
    location.hash = `in=${guest.id}&join=${code}`;
    await activate(guest, 'Join');
    expect(textOf(guest, '#title')).to.equal('Leave the online game?');
    await activate(guest, 'Leave the online game');
    await pass(500, other);
    expect(banner(other)).to.equal('Playing with a friend');
  });

  it('asks for the code if its link was cut short, and keeps what it held as text', async () => {
    const guest = await openLink('<img>12');
    await pass(0, guest);
    expect(find(guest, '.dialog input').value).to.equal('<img>12');
    expect(textOf(guest, '.dialog')).to.include('A code has 12 digits');
    expect([find(guest, 'img'), network.members]).to.eql([null, []]);
  });

  it('that is full says so in a dialog with one Close', async () => {
    const [, code] = await invite();
    await follow(code);
    const third = await follow(code);
    await until(() => textOf(third, '.dialog')?.includes('This game is full'));
    expect(labelsOf(third, '.dialog .buttons button')).to.eql(['OK']);
    await activate(third, 'OK');
    expect(find(third, '.dialog')).to.equal(null);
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

  it('to the arena is to waves, as on the start screen', async () => {
    const [, partner] = await pair('<tank-arena></tank-arena>', 'Arena together');
    expect(partner.view.rules).to.include({ preset: 'waves', seats: 2 });
  });

  it('is neither offered nor followed in a graded game or a diagram', async () => {
    const [, code] = await invite();
    const graded = await openLink(code, '<sea-battle hints="off"></sea-battle>');
    await pass(500, graded);
    expect(find(graded, '.dialog')).to.equal(null);
    await activate(graded, 'Menu');
    expect(buttonOf(graded, 'Invite a friend')).to.equal(undefined);
    const diagram = await openLink(
      code,
      '<sea-battle diagram="x..../...../...../...../....."></sea-battle>',
    );
    await pass(500, diagram);
    expect([find(diagram, '.dialog'), network.members.length]).to.eql([null, 1]);
  });

  it('speaks the element’s language, and one that the page adds', async () => {
    SeaBattle.addLanguage('eo', { 'online.invite': 'Inviti amikon' });
    const labels = { ru: 'Пригласить друга', zh: '邀请好友', eo: 'Inviti amikon' };
    for (const [lang, label] of Object.entries(labels)) {
      const element = await mount(`<sea-battle lang="${lang}"></sea-battle>`);
      findAll(element, '[part=toolbar] button').at(-1).click();
      await settled(element);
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
    await showResult(guest);
    await activate(guest, 'Review');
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
    await activate(host, 'Menu', 'Invite a friend');
    await follow(readCode(textOf(host, '.online-code')));
    expect(host.view.phase).to.equal('placing');
    await activate(host, 'Leave the online game', 'Leave the online game');
    expect(host.record).to.equal(record);
  });

  const WAYS_OUT = {
    Exit: (element) => activate(element, 'Menu', 'Exit', 'Leave the online game'),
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
      await activate(host, 'Quit');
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
    network.tamper = editing((text, sender) =>
      sender ? text.replace(/(fleet":\[{"x":)0/, '$13') : text,
    );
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
      [{ iceServers: [] }, 'bad-settings', 'List your own in recessOnline.relays'],
      [{ relays, iceservers: [] }, 'bad-settings', 'recessOnline.iceservers'],
      [{ relays: ['relay.example'], iceServers: [] }, 'bad-settings', 'recessOnline.relays.0'],
    ]) {
      it(words, async () => {
        globalThis.recessOnline = settings;
        const host = await mount(SEA_BATTLE);
        await activate(host, 'Menu', 'Invite a friend');
        expectNamed(host, code, words);
      });
    }
  });
});
