// Two sides with no elements, over a network in memory and on a simulated clock.
import { expect } from 'chai';
import { commitmentTo } from '../../../components/sea-battle/online/sealed-fleet.ts';
import { Random } from '../../../games/core/random.ts';
import { replay, seaBattle } from '../../../games/index.ts';
import { write } from '../../../games/sea-battle/notation.ts';
import { rules as sea } from '../../../games/sea-battle/rules.ts';
import { rules as tanks } from '../../../games/tanks/rules.ts';
import {
  Clock,
  drive,
  editing,
  forge,
  meet,
  Network,
  openParty,
} from '../../support/online-network.js';

const BAD_LINE = { delay: 60, jitter: 55, loss: 0.25, repeats: 0.2 };
const TINY = { size: 5, fleet: [2, 1] };
const ship = (x, y, length) => ({ x, y, length, vertical: false });
const FLEET = [ship(0, 0, 2), ship(4, 4, 1)];
const DECKS = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 4, y: 4 },
];

let clock;
beforeEach(() => (clock = new Clock()));
afterEach(() => clock.restore());

/** Makes the guest's messages pass through `change`, as from a modified page. */
function alterGuest(network, change) {
  const alter = (post) => ({
    ...post,
    messages: post.messages.map(([round, message]) => [round, change(message) ?? message]),
  });
  network.tamper = (text, sender) => (sender === 1 ? forge(text, alter) : text);
}

/** Lets bots play both sides of the present Sea Battle to its end. */
async function playBattle(parties) {
  const sessions = parties.map(({ session }) => session);
  const timer = clock.every(100, () =>
    sessions.forEach((session, side) => {
      const [player] = session.people;
      if (session.turn === player && !session.outcome)
        session.submit(seaBattle.bot('normal', side)(session.view(player)));
    }),
  );
  await clock.until(() => sessions.every(({ outcome }) => outcome));
  clearInterval(timer);
  return sessions;
}

async function placeBoth(network) {
  const parties = await meet(clock, network, sea, TINY);
  for (const { session } of parties) session.submit({ fleet: FLEET });
  await clock.run(100);
  return parties;
}

async function shoot({ session }, cells) {
  for (const cell of cells) {
    session.submit(cell);
    await clock.run(100);
  }
}

describe('online Sea Battle', () => {
  for (const options of [{}, { preset: 'classic' }, { size: 7, fleet: [3, 2], shots: 'salvo' }]) {
    it(`ends with one ordinary record on a bad line: ${JSON.stringify(options)}`, async () => {
      const parties = await meet(clock, new Network(clock, BAD_LINE), sea, options);
      const [host, guest] = await playBattle(parties);
      expect(guest.record).to.equal(host.record);
      const match = replay(host.record);
      expect(match.outcome).to.eql(host.outcome);
      expect([host.view(0), guest.view(1)]).to.eql([match.view(0), match.view(1)]);
      expect(host.view(0).revealed).to.eql(guest.view(1).fleet);
    });
  }

  it('keeps a fleet in its browser until the last shot', async () => {
    const network = new Network(clock);
    const [host, guest] = await placeBoth(network);
    await shoot(host, DECKS.slice(0, 1));
    const said = () => network.log.map(({ text }) => text).join();
    for (const secret of ['"fleet":[{', 'vertical', 'salt', write({ fleet: FLEET })]) {
      expect(said()).not.to.include(secret);
    }
    const commitments = new Set(said().match(/"[\da-f]{64}"/g));
    expect(commitments.size, 'the same fleet looks different').to.equal(2);
    expect(host.session.view(1).fleet).to.eql([]);
    expect(guest.session.record).not.to.include(write({ fleet: FLEET }));
    await shoot(host, DECKS.slice(1));
    expect(said()).to.include('salt');
    expect(guest.session.outcome).to.eql({ winners: [0], score: 3, reason: 'fleet-sunk' });
  });

  it('lets both place at once, and refuses what the rules refuse', async () => {
    const [host, guest] = (await meet(clock, new Network(clock), sea, TINY)).map((p) => p.session);
    expect([host.turn, guest.turn, guest.view(1).turn]).to.eql([0, 1, 1]);
    expect(guest.submit(DECKS[0]).reason).to.equal('fleet-expected');
    expect(guest.submit({ fleet: FLEET.slice(1) }).reason).to.equal('incomplete-fleet');
    expect(guest.submit('a1').reason).to.equal('malformed');
    expect(guest.submit({ fleet: FLEET }).ok).to.equal(true);
    await clock.run(100);
    expect([host.turn, guest.turn, guest.view(1).phase]).to.eql([0, 0, 'placing']);
    host.submit({ fleet: FLEET });
    expect(host.submit({ fleet: FLEET }).reason).to.equal('already-placed');
    expect(host.submit(DECKS[0]).ok).to.equal(true);
    expect(host.submit(DECKS[1]).reason, 'before the answer').to.equal('not-your-turn');
    await clock.run(100);
    expect(host.submit(DECKS[0]).reason).to.equal('already-open');
    expect(guest.submit(DECKS[0]).reason).to.equal('not-your-turn');
  });

  const salt = '0'.repeat(64);
  const sealedAs = (fleet) => (message) =>
    ({
      commit: { type: 'commit', commitment: commitmentTo({ fleet, salt }, 1) },
      reveal: { type: 'reveal', fleet, salt },
    })[message.type];
  const ELSEWHERE = [ship(0, 2, 2), ship(4, 4, 1)];
  const CHEATS = [
    ['false-answer', 'answers for another fleet', sealedAs(ELSEWHERE)],
    ['illegal-fleet', 'placed touching ships', sealedAs([ship(0, 0, 2), ship(2, 0, 1)])],
    ['swapped-fleet', 'reveals another fleet', (m) => m.fleet && { ...m, fleet: ELSEWHERE }],
    ['false-answer', 'never sinks', (m) => m.answer && { ...m, answer: { result: 'hit' } }],
    ['bad-message', 'shoots out of turn', (m) => m.answer && { type: 'shot', cell: DECKS[0] }],
    ['bad-message', 'commits twice', (m) => m.answer && { type: 'commit', commitment: salt }],
    ['bad-message', 'reveals early', (m) => m.answer && { type: 'reveal', fleet: FLEET, salt }],
    ['bad-message', 'deals', (m) => m.answer && { type: 'start', options: {}, seed: '' }],
    ['bad-message', 'sends markup', (m) => m.answer && { ...m, answer: { result: '<b>' } }],
  ];
  for (const [fault, deed, change] of CHEATS) {
    it(`reports ${fault}, and no result, if the other side ${deed}`, async () => {
      const network = new Network(clock);
      alterGuest(network, change);
      const [host, guest] = await placeBoth(network);
      await shoot(host, DECKS);
      expect([host.ending, guest.ending]).to.eql([fault, 'mismatch']);
      expect(host.session.outcome).to.equal(null);
    });
  }

  it('starts a rematch once both want it, with the first shot changing hands', async () => {
    const parties = await meet(clock, new Network(clock, BAD_LINE), sea, TINY);
    const [host, guest] = parties;
    const first = await playBattle(parties);
    guest.session.restart();
    await clock.until(() => host.rematch.theirs);
    expect(host.session).to.equal(first[0]);
    host.session.restart();
    await clock.until(() => guest.session !== first[1]);
    const second = await playBattle(parties);
    expect([...first, ...second].flatMap(({ people }) => people)).to.eql([0, 1, 1, 0]);
    expect(second[0].record).to.equal(second[1].record);
  });
});

describe('online tanks', () => {
  const ENDLESS = { preset: 'duel', lives: 99 };

  async function start(network, options) {
    const parties = await meet(clock, network, tanks, { seats: 2, ...options });
    const drivers = parties.map(({ session }, side) => {
      const random = Random.from('driver', side);
      const drives = ['up', 'down', 'left', 'right', null];
      const input = () => ({ drive: random.pick(drives), fire: random.below(4) === 0 });
      return drive(clock, session, input, { phase: 3 + side * 207 });
    });
    const ticks = () => parties.map(({ session }) => session.state.tick);
    return { parties, drivers, ticks, sessions: parties.map(({ session }) => session) };
  }

  for (const preset of ['arena', 'campaign', 'duel', 'run', 'waves']) {
    // Long enough for a boss's first strike.
    const own = preset === 'run' ? { stage: 5, ticks: 450 } : {};
    it(`exchanges only inputs and ends with one record on a bad line: ${preset}`, async () => {
      const network = new Network(clock, BAD_LINE);
      const { sessions } = await start(network, { preset, ticks: 200, ...own });
      await clock.until(() => sessions.every(({ outcome }) => outcome));
      expect(sessions[0].record).to.equal(sessions[1].record);
      expect(replay(sessions[0].record).view(1)).to.eql(sessions[1].view(1));
      const messages = network.log.flatMap(({ text }) => JSON.parse(text).messages ?? []);
      const types = new Set(messages.map(([, { type }]) => type));
      expect([...types]).to.have.members(['resume', 'start', 'input', 'hash']);
    });
  }

  it('keeps full speed at a 100 ms round trip with jitter, and answers within 5 ticks', async () => {
    const network = new Network(clock, { delay: 50, jitter: 20, ordered: true });
    const { drivers } = await start(network, ENDLESS);
    await clock.run(1000);
    for (const { delays } of drivers) delays.length = 0;
    await clock.run(10_000);
    for (const { delays } of drivers) {
      expect(delays.length).to.be.within(599, 601);
      expect(Math.max(...delays)).to.be.at.most(5);
    }
  });

  it('waits for a side that has paused, says so, and goes on', async () => {
    const { drivers, sessions, ticks } = await start(new Network(clock), ENDLESS);
    await clock.run(1000);
    expect(sessions[0].waiting).to.equal(false);
    drivers[1].paused = true;
    await clock.run(1000);
    const [held] = ticks();
    await clock.run(1000);
    expect([sessions[0].waiting, ticks()[0]]).to.eql([true, held]);
    drivers[1].paused = false;
    await clock.run(1000);
    expect(sessions[0].waiting).to.equal(false);
    expect(ticks()[0] - held).to.be.within(55, 62);
  });

  it('shows a lost side within 5 s, and loses nothing in the drop', async () => {
    const network = new Network(clock);
    const { parties, sessions } = await start(network, { ...ENDLESS, ticks: 200 });
    await clock.run(1000);
    network.loss = 1;
    await clock.until(() => parties.every(({ absence }) => absence === 'lost'), 5000);
    await clock.run(10_000);
    network.loss = 0;
    await clock.until(() => sessions.every(({ outcome }) => outcome), 4000);
    expect(parties.map(({ absence }) => absence)).to.eql([undefined, undefined]);
    expect(sessions[0].record).to.equal(sessions[1].record);
  });

  for (const [when, ticks, upset] of [
    ['in mid-game', 0, (state) => state.score++],
    ['just before the end', 50, (state) => state.score++],
    ['that ends the game for one side', 0, (state) => (state.seats[0].lives = 0)],
  ]) {
    it(`stops at a mismatch ${when}`, async () => {
      const game = await start(new Network(clock), { ...ENDLESS, ticks });
      await clock.until(() => game.ticks()[1] >= 35);
      upset(game.sessions[1].state);
      await clock.run(3000);
      expect(game.parties.map(({ ending }) => ending)).to.eql(['mismatch', 'mismatch']);
      expect(game.sessions.map(({ outcome }) => outcome)).to.eql([null, null]);
      expect(Math.max(...game.ticks())).to.be.below(70);
    });
  }

  it('does not play on with a side that withholds its hashes', async () => {
    const network = new Network(clock);
    alterGuest(network, ({ tick }) => (tick > 0 ? { type: 'withdraw' } : undefined));
    const { ticks } = await start(network, ENDLESS);
    await clock.run(5000);
    expect(ticks()[0]).to.equal(60);
  });

  it('refuses inputs from the far future', async () => {
    const network = new Network(clock);
    const [host] = await meet(clock, network, tanks, ENDLESS);
    const messages = Array(32).fill([1, { type: 'input', move: 'u', lead: 0 }]);
    network.tamper = (text, sender) =>
      sender === 1 ? forge(text, (post) => ({ ...post, messages })) : text;
    await clock.run(1000);
    expect(host.ending).to.equal('bad-message');
  });

  it('carries the largest map, and ignores late inputs after a rematch', async () => {
    const map = Array.from({ length: 64 }, (_, y) => ['1', '2'][y] ?? '').map((row) =>
      row.padEnd(64, '.'),
    );
    const network = new Network(clock, { delay: 80 });
    const { parties, sessions } = await start(network, { preset: 'duel', map });
    await clock.run(500);
    for (const session of sessions) session.restart();
    await clock.run(1000);
    for (const [side, { session, ending }] of parties.entries()) {
      expect(session).not.to.equal(sessions[side]);
      expect([ending, session.options.map]).to.eql([undefined, map]);
    }
  });
});

describe('the link between two sides', () => {
  it('turns away a third person, another game and another version', async () => {
    const network = new Network(clock, BAD_LINE);
    const host = openParty(network, sea, TINY);
    const strangers = [openParty(network, tanks), openParty(network, { ...sea, edition: 99 })];
    await clock.until(() => strangers.every(({ ending }) => ending));
    expect(host.problem).to.equal('other-version');
    const guest = openParty(network, sea);
    await clock.until(() => guest.session);
    strangers.push(openParty(network, sea));
    await playBattle([host, guest]);
    expect(strangers.map(({ ending }) => ending)).to.eql(['other-game', 'other-version', 'full']);
  });

  it('says when nobody answers, and still meets a host who comes late', async () => {
    const network = new Network(clock);
    const guest = openParty(network, sea);
    await clock.run(21_000);
    expect(guest.problem).to.equal('no-answer');
    openParty(network, sea, TINY);
    await clock.until(() => guest.session);
    expect(guest.problem).to.equal(undefined);
  });

  it('tells the other side of leaving, and leaves no timer or connection', async () => {
    const network = new Network(clock);
    const [host, guest] = await placeBoth(network);
    guest.leave();
    await clock.run(100);
    expect([host.absence, host.ending]).to.eql(['left', undefined]);
    host.leave();
    expect([clock.intervals, network.members]).to.eql([0, []]);
    expect(host.session.submit(DECKS[0]).ok).to.equal(false);
  });

  it('refuses options that the rules refuse', async () => {
    const network = new Network(clock);
    network.tamper = editing((text) => text.replace('"size":5', '"size":5000'));
    const [, guest] = [openParty(network, sea, TINY), openParty(network, sea)];
    await clock.run(1000);
    expect([guest.ending, guest.session]).to.eql(['bad-message', undefined]);
  });

  /** The guest's packet of farewell, which ends the game if the host takes it in. */
  function farewellOf(network, length = 0) {
    const { text } = network.log.findLast(({ sender }) => sender === 1);
    const padded = (padding) => forge(text, (post) => ({ ...post, farewell: 'mismatch', padding }));
    return padded(' '.repeat(Math.max(0, length - padded('').length)));
  }

  it('ignores junk, a packet that is too long, and one from an impostor', async () => {
    const network = new Network(clock);
    const [host] = await placeBoth(network);
    const { receive } = network.members[0].events;
    for (const junk of [null, 7, '', '{', 'null', '[]', '{"type":"post"}', '['.repeat(9000)]) {
      receive(junk, '1');
    }
    receive(farewellOf(network, 10_001), '1');
    const { text } = network.log.findLast(({ sender }) => sender === 1);
    receive(JSON.stringify({ ...JSON.parse(text), farewell: 'mismatch' }), '1');
    await clock.run(100);
    expect(host.ending).to.equal(undefined);
    receive(farewellOf(network, 10_000), '1');
    await clock.run(100);
    expect(host.ending).to.equal('mismatch');
  });

  it('reads only so many packets a second, with strangers counted apart', async () => {
    const network = new Network(clock);
    const [host] = await placeBoth(network);
    const { receive } = network.members[0].events;
    const flood = async (sender) => {
      for (let packet = 0; packet < 200; packet++) receive('{}', sender);
      receive(farewellOf(network), '1');
      await clock.run(1000);
    };
    await flood('1');
    expect(host.ending).to.equal(undefined);
    await flood('stranger');
    expect(host.ending).to.equal('mismatch');
  });

  it('survives any one value of a real exchange being replaced', async () => {
    const ODD = ['null', '-1', '1e99', '0.5', '"<img>"', '[]', '{}', '{"toString":1}', '98'];
    const endings = new Set();
    for (let seed = 0; seed < 120; seed++) {
      const random = Random.from('odd', seed);
      const network = new Network(clock);
      network.tamper = editing((text) => {
        const { index, 0: value } = random.pick([...text.matchAll(/(?<=[:[])(\w+|"\w*")/g)]);
        const odd = text.slice(0, index) + random.pick(ODD) + text.slice(index + value.length);
        return random.below(4) ? text : odd;
      });
      const parties = [openParty(network, sea, TINY), openParty(network, sea)];
      for (const move of [undefined, { fleet: FLEET }, ...DECKS]) {
        for (const { session } of parties) session?.submit(move);
        await clock.run(600);
      }
      for (const party of parties) {
        endings.add(party.ending ?? party.session?.outcome?.reason);
        party.leave();
      }
    }
    expect([...endings]).to.include.members(['bad-message', 'fleet-sunk']);
  });
});
