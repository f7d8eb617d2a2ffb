// Two sides with no elements, of which one or both are killed and opened again from what they saved.
import { expect } from 'chai';
import { Random } from '../../../games/core/random.ts';
import { replay, seaBattle } from '../../../games/index.ts';
import { rules as sea } from '../../../games/sea-battle/rules.ts';
import { rules as tanks } from '../../../games/tanks/rules.ts';
import { Clock, editing, meet, Network, openParty } from '../../support/online-network.js';

const BAD_LINE = { delay: 60, jitter: 55, loss: 0.25, repeats: 0.2 };
const TINY = { size: 5, fleet: [1] };
const FLEET = { fleet: [{ x: 0, y: 0, length: 1, vertical: false }] };
const DUEL = { preset: 'duel', lives: 99, ticks: 200 };

let clock;
let network;
beforeEach(() => {
  clock = new Clock();
  network = new Network(clock);
});
afterEach(() => clock.restore());

const endings = (parties) => parties.map(({ ending }) => ending);
const areOver = (parties) => parties.every(({ session }) => session?.outcome);

/** Each plays its next move, if it has one. */
const STEPS = {
  'sea-battle': (session, side) => {
    const [player] = session.people;
    if (session.turn === player && !session.outcome)
      session.submit(seaBattle.bot('normal', side)(session.view(player)));
  },
  'tank-arena': (session, side, random) =>
    session.advance(() => ({ drive: random.pick(['up', 'left', null]), fire: !random.below(4) })),
};

/** Plays for whichever parties are in the list at the time. */
function play(parties, rules) {
  const random = Random.from('player');
  return clock.every(20, () =>
    parties.forEach(({ session }, side) => session && STEPS[rules.id](session, side, random)),
  );
}

async function placeBoth() {
  const parties = await meet(clock, network, sea, TINY);
  for (const { session } of parties) session.submit(FLEET);
  await clock.run(100);
  return parties;
}

describe('a side that comes back', () => {
  for (const [rules, options] of [
    [sea, { size: 5, fleet: [2, 1] }],
    [tanks, DUEL],
  ]) {
    it(`plays ${rules.id} to one record, whenever and however often it is killed`, async () => {
      for (let seed = 0; seed < 6; seed++) {
        const random = Random.from('killer', seed);
        network = new Network(clock, { ...BAD_LINE, seed });
        const parties = [openParty(network, rules, options), openParty(network, rules)];
        const timer = play(parties, rules);
        for (let kills = 0; kills < 12; kills++) {
          await clock.run(random.below(2000));
          const side = random.below(2);
          parties[side] = parties[side].reload();
        }
        await clock.until(() => areOver(parties) || endings(parties).some(Boolean));
        expect(endings(parties), `seed ${seed}`).to.eql([undefined, undefined]);
        const [host, guest] = parties.map(({ session }) => session);
        expect(guest.record).to.equal(host.record);
        expect(replay(host.record).outcome).to.eql(guest.outcome);
        clearInterval(timer);
        for (const party of parties) party.leave();
      }
    });
  }

  it('loses at most half a second of tanks, and none of what came before', async () => {
    const parties = await meet(clock, network, tanks, DUEL);
    const timer = play(parties, tanks);
    await clock.until(() => parties[0].session.state.tick === 115);
    clearInterval(timer);
    const early = structuredClone(parties[0].session.timeline.moveAt(170));
    parties[1] = parties[1].reload();
    await clock.run(1000);
    expect(parties.map(({ session }) => session.state.tick)).to.eql([90, 90]);
    expect(parties[1].session.timeline.moveAt(170)).to.eql(early);
  });

  it('hears the end of a tank game that it was killed just before agreeing on', async () => {
    const parties = await meet(clock, network, tanks, DUEL);
    play(parties, tanks);
    await clock.until(() => parties[1].session.timeline.outcome);
    parties[1] = parties[1].reload();
    expect(parties[1].session.outcome).to.equal(null);
    await clock.until(() => areOver(parties), 5000);
  });

  it('keeps its fleet secret, and is still bound by its hash', async () => {
    const parties = await placeBoth();
    const { salt } = JSON.parse(parties[1].stored).game.session.journal[0][1];
    parties[1] = parties[1].reload(parties[1].stored.replace('"x":0', '"x":3'));
    await clock.run(1000);
    expect(network.log.map(({ text }) => text).join()).not.to.include(salt);
    expect(parties[0].stored).not.to.include(salt);
    parties[0].session.submit({ x: 3, y: 0 });
    await clock.run(100);
    expect([parties[0].ending, parties[0].session.outcome]).to.eql(['swapped-fleet', null]);
  });

  it('stops the game if it has forgotten a shot that it made', async () => {
    const parties = await placeBoth();
    const { stored } = parties[0];
    parties[0].session.submit({ x: 4, y: 4 });
    await clock.run(100);
    parties[0] = parties[0].reload(stored);
    await clock.run(1000);
    expect(endings(parties)).to.eql(['mismatch', 'mismatch']);
  });

  it('names what it saved under another version, or damaged', async () => {
    const [host] = await placeBoth();
    const reopen = (...edit) => openParty(network, sea, TINY, host.stored.replace(...edit)).ending;
    expect(reopen('"version":"', '"version":"9')).to.equal('other-version');
    expect(reopen('"own"', '"mine"')).to.equal('mismatch');
  });

  it('takes the seat from an earlier visit that is still open', async () => {
    const [host, guest] = await placeBoth();
    const later = openParty(network, sea, undefined, guest.stored);
    await clock.run(1000);
    expect(endings([host, guest, later])).to.eql([undefined, 'elsewhere', undefined]);
    host.session.submit({ x: 0, y: 0 });
    await clock.until(() => areOver([host, later]), 1000);
  });
});

describe('the seat of a side that is away', () => {
  it('goes to no stranger, even one who repeats all that its owner said', async () => {
    const [host, guest] = await placeBoth();
    const overheard = network.log.filter(({ sender }) => sender === 1).map(({ text }) => text);
    guest.leave();
    const stranger = openParty(network, sea);
    await clock.run(1000);
    for (const text of overheard) {
      network.members[0].events.receive(text, 'stranger');
      network.members[0].events.receive(text.replace('"visits":[', '"visits":[9'), 'stranger');
      await clock.run(100);
    }
    expect([stranger.ending, host.absence]).to.eql(['full', 'left']);
    expect(overheard.join()).not.to.include(guest.saved.link.secret);
    openParty(network, sea, undefined, guest.stored);
    await clock.until(() => !host.absence && host.inSync, 1000);
  });

  it('goes to a bot in tanks, which plays on through a reload to a sound record', async () => {
    const [host, guest] = await meet(clock, network, tanks, DUEL);
    const parties = [host, guest];
    play(parties, tanks);
    await clock.run(1000);
    parties.shift().leave();
    await clock.run(100);
    guest.seatBot();
    await clock.until(() => guest.session.state.tick > 100);
    parties[0] = guest.reload();
    await clock.until(() => areOver(parties), 3000);
    const { record, notes, timeline } = parties[0].session;
    expect([replay(record).view().tick, notes.assisted, network.members]).to.eql([200, true, []]);
    const lastMoves = Array.from({ length: 100 }, (_, tick) => timeline.moveAt(200 + 2 * tick));
    expect(lastMoves.some(({ drive }) => drive)).to.equal(true);
  });
});

describe('a rematch', () => {
  async function finished() {
    const parties = await placeBoth();
    parties[0].session.submit({ x: 0, y: 0 });
    await clock.run(100);
    return parties;
  }

  it('reaches a guest who was killed as it began, with the wins so far', async () => {
    const parties = await finished();
    parties[1].rematch.offer();
    await clock.run(100);
    parties[1] = parties[1].reload();
    parties[0].rematch.offer();
    await clock.run(1000);
    expect(parties.map(({ session }) => session.outcome)).to.eql([null, null]);
    expect(parties.map(({ wins }) => wins.join())).to.eql(['1,0', '0,1']);
  });

  it('is still on offer to a friend who has reloaded', async () => {
    const [host, guest] = await finished();
    host.rematch.offer();
    await clock.run(100);
    const back = guest.reload();
    await clock.run(1000);
    expect(back.rematch.theirs).to.equal(true);
  });

  it('begins for both if its withdrawal crosses its acceptance', async () => {
    const [host, guest] = await finished();
    guest.rematch.offer();
    await clock.run(100);
    guest.rematch.withdraw();
    host.rematch.offer();
    await clock.run(100);
    expect([...endings([host, guest]), guest.session.outcome]).to.eql([undefined, undefined, null]);
  });

  it('cannot be forced on a guest who has offered none', async () => {
    const [host, guest] = await placeBoth();
    network.tamper = editing((text) => text.replace('"withdraw"', '"offer"'));
    guest.rematch.withdraw();
    host.rematch.offer();
    await clock.run(100);
    expect(guest.ending).to.equal('bad-message');
  });
});

describe('a peer with another version', () => {
  it('is refused as a guest, and the host is told', async () => {
    const host = openParty(network, sea, TINY);
    const from = '0123456789abcdef';
    const hello = { type: 'hello', from, game: 'sea-battle', version: '2.1', key: '0'.repeat(66) };
    network.members[0].events.receive(JSON.stringify(hello));
    await clock.run(100);
    const sent = network.log.map(({ text }) => JSON.parse(text));
    expect(sent).to.eql([{ type: 'refusal', to: from, cause: 'other-version' }]);
    expect(host.problem).to.equal('other-version');
  });

  it('does not cost a seat that release 1.1 has saved', () => {
    expect(openParty(network, sea, TINY).saved.version).to.equal('2.1');
  });
});
