// How the elements go through an online game's interruptions: leaving, coming back, a rematch.
import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  buttonOf,
  choose,
  expectAccessible,
  find,
  findAll,
  heard,
  mount,
  press,
  progressFile,
  reload,
  textOf,
  until,
} from '../../support/element.js';
import {
  activate,
  banner,
  clock,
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

const TANKS = '<tank-arena lives="9"></tank-arena>';
const LEAVE = 'Leave the online game';
const FOR_GOOD = 'The game cannot be continued after you leave.';
const SILENT = 'No word from your friend';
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

/** Kills an element's tab, and opens its page again with what it had stored. */
async function reloadTab(element, member, prepare) {
  const kept = [localStorage, sessionStorage].map((storage) => [storage, { ...storage }]);
  const { href } = location;
  network.drop(member);
  element.remove();
  await pass(0);
  // The lock of a seat has the name that marks its tab, and is given back a moment later.
  for (const name of Object.keys(kept[1][1]))
    if (!sessionStorage[name]) await navigator.locks.request(name, () => {});
  for (const [storage, items] of kept) Object.assign(storage, items);
  history.replaceState(null, '', href);
  prepare?.();
  return mount(SEA_BATTLE.replace(' ', ` id="${element.id}" `));
}

describe('leaving an online game', () => {
  it('says what it costs, to the friend and to the game', async () => {
    const costTo = async (element) => {
      await activate(element, LEAVE);
      const cost = textOf(element, '#body');
      await activate(element, 'Cancel');
      return cost;
    };
    const alone = 'Your friend will be left without a partner.';
    const [host, guest] = await pair();
    expect(await costTo(host)).to.equal(
      `${alone} You can come back to the game for as long as your friend waits.`,
    );
    await finish(host, guest);
    await activate(host, 'Menu', 'Close');
    expect(await costTo(host)).to.equal(alone);
    const [unsaved] = await pair(SEA_BATTLE.replace(' ', ' storage="off" '));
    expect(await costTo(unsaved)).to.equal(`${alone} ${FOR_GOOD}`);
  });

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
    expect(textOf(host, '#body')).to.contain('cannot be continued');
    await activate(host, 'New game', 'Menu', 'My games');
    await until(() => buttonOf(host, 'Review'));
    expect(textOf(host, '.games')).to.match(/Online unfinished/);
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

describe('a friend who does not answer', () => {
  it('may be gone, as a player who comes back is told, with a way out for good', async () => {
    const [host, guest] = await pair();
    await activate(guest, LEAVE, LEAVE);
    await pass(100, host);
    await activate(host, 'Quit');
    await activate(guest, 'Menu', 'Back to the online game');
    await until(() => banner(guest));
    await pass(5000, guest);
    expect(banner(guest)).to.equal('Connecting…');
    await pass(6000, guest);
    expect([banner(guest), labels(guest, '.dialog')]).to.eql([SILENT, ['Wait', 'Quit']]);
    expect(textOf(guest, '#body')).to.include('or left for good');
    await activate(guest, 'Wait', 'Options', 'Quit');
    expect([banner(guest), storedSeats()]).to.eql([undefined, []]);
  });

  it('can be replaced in tanks, and ends the question by coming back', async () => {
    const [host] = await startTanks();
    network.loss = 1;
    await pass(11_000, host);
    expect(labels(host, '.dialog')).to.eql(['Wait', 'Go on with a bot', 'Quit']);
    network.loss = 0;
    await pass(1000, host);
    expect(find(host, '.dialog')).to.equal(null);
  });
});

describe('a rematch with no friend to answer', () => {
  const expectBotGame = (element, rules) => {
    expect([banner(element), element.outcome, network.members]).to.eql([undefined, null, []]);
    expect(element.view.rules).to.eql(rules);
  };

  /** The guest's own page has other rules than the host's. */
  async function finishAsGuest() {
    const [host, code] = await invite();
    const guest = await follow(code, '<sea-battle></sea-battle>');
    await finish(host, guest);
    await showResult(guest);
    return [host, guest];
  }

  it('is the same game with the bot that took the seat, also after a reload', async () => {
    const [host, code] = await invite('<tank-arena preset="duel" ticks="20"></tank-arena>', 'Duel');
    const guest = await follow(code, TANKS);
    const { rules } = guest.view;
    host.remove();
    await passUntil(() => buttonOf(guest, 'Go on with a bot'));
    await activate(guest, 'Go on with a bot');
    guest.resume();
    await activate(guest, 'Rematch');
    expectBotGame(guest, rules);
    await until(() => guest.view.tick > 0);
    const later = await reload(TANKS.replace(' ', ` id="${guest.id}" `));
    expect(later.view.rules).to.eql(rules);
  });

  it('says that the friend has left, and offers a bot', async () => {
    const [host, guest] = await finishAsGuest();
    const { rules } = guest.view;
    host.remove();
    await passUntil(() => banner(guest) === 'Your friend has left');
    await activate(guest, 'Rematch');
    expect(labels(guest, '.dialog')).to.eql(['Play with a bot', 'Quit']);
    await activate(guest, 'Play with a bot');
    expectBotGame(guest, rules);
  });

  it('says that a closed tab is silent, and keeps the offer for its return', async () => {
    const [host, guest] = await finishAsGuest();
    network.loss = 1;
    await pass(4000, guest);
    expect(banner(guest)).to.equal(SILENT);
    await activate(guest, 'Rematch');
    expect(labels(guest, '.dialog')).to.eql(['Wait', 'Play with a bot', 'Quit']);
    await activate(guest, 'Wait');
    network.loss = 0;
    await pass(1000, host);
    expect(banner(host)).to.equal('Your friend wants a rematch');
  });

  for (const [way, part] of Object.entries({
    leaves: (host) => host.remove(),
    'closes the tab': () => network.drop(network.members[0]),
  })) {
    it(`says so when the friend ${way} during the offer`, async () => {
      const [host, guest] = await finishAsGuest();
      await activate(guest, 'Rematch');
      part(host);
      await pass(0);
      await pass(11_000, guest);
      expect(textOf(guest, '#body')).to.include('A rematch needs both of you');
    });
  }

  it('does not begin on the offer of a friend who has gone silent, until they are back', async () => {
    const [host, guest] = await finishAsGuest();
    await activate(guest, 'Rematch');
    await pass(100);
    network.loss = 1;
    await pass(4000);
    host.newGame();
    expect(host.outcome).not.to.equal(null);
    network.loss = 0;
    await pass(1000, host, guest);
    expect([host.outcome, guest.outcome]).to.eql([null, null]);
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
    await showResult(guest);
    expect(textOf(guest, '.online small')).to.equal('Wins: you 0, friend 1');
    await showResult(host);
    await activate(host, 'Rematch');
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

describe('a game that was played online', () => {
  it('is among the games of both, as won and as lost', async () => {
    const [host, guest] = await pair();
    await finish(host, guest);
    await activate(host, 'Menu', 'My games');
    await until(() => find(host, '.games'));
    const results = findAll(host, '.games .state').map(({ textContent }) => textContent.trim());
    expect(results).to.have.members(['won · 1 shot', 'lost · 0 shots']);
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
    expect(await progressFile()).not.to.include('secret');
    await finish(host, guest);
    await activate(host, LEAVE, LEAVE);
    await pass(100, guest);
    expect(storedSeats()).to.eql([]);
  });

  it('needs no second press after a reload, though the link is still in the address', async () => {
    const guest = await openLink('123456789012');
    await activate(guest, 'Join');
    const back = await reloadTab(guest, network.members[0]);
    await until(() => find(back, '.dialog'));
    expect([location.hash.includes('join='), banner(back)]).to.eql([true, 'Connecting…']);
  });

  it('waits to be asked for while the page has yet to name its servers again', async () => {
    const settings = globalThis.recessOnline;
    const { RTCPeerConnection } = window;
    const [host] = await invite(SEA_BATTLE.replace(' ', ' id="host" '));
    const back = await reloadTab(host, network.members[0], () => {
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
