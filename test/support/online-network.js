// For tests and benchmarks of online play: a network in memory, and a clock that costs no waiting.
import { onlineBattle } from '../../components/sea-battle/online/index.ts';
import { onlineTanks } from '../../components/tank-arena/online/index.ts';
import { Signer } from '../../components/features/online/lobby/network/signer.ts';
import { Party } from '../../components/features/online/lobby/party.ts';
import { Random } from '../../games/core/random.ts';
import { Timeline } from '../../games/core/timeline.ts';
import { bots } from '../../games/tanks/bots/index.ts';

export const TICK_MS = 1000 / 60;

/** Each seat's signer, by its public key. */
const signers = new Map();
const { sign } = Signer.prototype;
Signer.prototype.sign = function (post) {
  signers.set(post.from, this);
  return sign.call(this, post);
};

/** A post with other contents, as its sender could make with a modified page. */
export function forge(text, change) {
  const { seal, ...post } = JSON.parse(text);
  return seal ? JSON.stringify(sign.call(signers.get(post.from), change(post))) : text;
}

/** For `Network.tamper`: edits the text of each post before it is signed. */
export function editing(edit) {
  return (text, sender) => forge(text, (post) => JSON.parse(edit(JSON.stringify(post), sender)));
}

/** Stands in for `performance.now` and intervals until `restore`. Time passes only in `run`. */
export class Clock {
  now = 0;
  #tasks = new Set();
  #real = { setInterval: globalThis.setInterval, clearInterval: globalThis.clearInterval };

  constructor() {
    performance.now = () => this.now;
    globalThis.setInterval = (run, period) => this.every(period, run);
    globalThis.clearInterval = (task) => this.#tasks.delete(task);
  }

  restore() {
    delete performance.now;
    Object.assign(globalThis, this.#real);
  }

  /** How many intervals are set. */
  get intervals() {
    return [...this.#tasks].filter(({ period }) => period).length;
  }

  after(delay, run, period) {
    const task = { at: this.now + delay, run, period };
    this.#tasks.add(task);
    return task;
  }

  every(period, run, phase = period) {
    return this.after(phase, run, period);
  }

  /** Lets this much time pass, or less if `done` comes true first. */
  async run(duration, done) {
    const end = this.now + duration;
    while (!done?.()) {
      let next = { at: Infinity };
      for (const task of this.#tasks) if (task.at < next.at) next = task;
      this.now = Math.min(next.at, end);
      if (next.at > end) return;
      if (next.period) next.at += next.period;
      else this.#tasks.delete(next);
      next.run();
      await undefined;
    }
  }

  async until(done, limit = 600_000) {
    await this.run(limit, done);
    const last = done();
    if (!last) throw new Error(`Gave up waiting for ${done}\nThe last value was ${last}`);
  }
}

/**
 * Rooms that repeat what is said to all others in them. Each packet takes `delay` ms, give or take
 * up to `jitter`; the fractions `loss` and `repeats` of them go missing or arrive twice.
 */
export class Network {
  delay = 10;
  jitter = 0;
  loss = 0;
  repeats = 0;
  /** Keeps each sender's packets in order, as a data channel or a WebSocket does. */
  ordered = false;
  /** May rewrite a packet, given the number of its sender. */
  tamper = (text) => text;
  members = [];
  /** All that was sent, as `{ sender, text }`. */
  log = [];
  #clock;
  #random;
  #entries = 0;

  constructor(clock, { seed = 0, ...conditions } = {}) {
    this.#clock = clock;
    this.#random = Random.from('network', seed);
    Object.assign(this, conditions);
  }

  transport = (room, events) => {
    const member = { room, events, sender: this.#entries++, arrival: 0 };
    this.members.push(member);
    return {
      send: (text) => this.#send(member, text),
      close: () => this.drop(member),
    };
  };

  /** Cuts a member off without a word, as when a phone kills its tab. */
  drop(member) {
    this.members = this.members.filter((other) => other !== member);
  }

  #send(from, original) {
    if (!this.members.includes(from)) return;
    const { room, sender } = from;
    const random = this.#random;
    const text = this.tamper(original, sender);
    this.log.push({ sender, text });
    for (const to of this.members.filter((other) => other !== from && other.room === room)) {
      const copies = random.fraction() < this.loss ? 0 : random.fraction() < this.repeats ? 2 : 1;
      for (let copy = 0; copy < copies; copy++) {
        const { now } = this.#clock;
        const due = now + this.delay + this.jitter * (2 * random.fraction() - 1);
        from.arrival = this.ordered ? Math.max(from.arrival, due) : due;
        this.#clock.after(from.arrival - now, () => to.events.receive(text, `${sender}`));
      }
    }
  }
}

/**
 * One side with no element. With `options` it is the host. `stored` is what it last saved, and
 * `reload()` kills it and opens another from that.
 */
export function openParty(network, rules, options, saved) {
  const newGame = options && (() => new Timeline(rules, options, 'online'));
  const { transport } = network;
  const game = rules.id === 'tank-arena' ? onlineTanks : onlineBattle;
  const save = () => (party.stored = JSON.stringify(party.saved));
  const settings = { rules, bots, game, transport, code: '123456789012', newGame };
  const party = new Party({ ...settings, save, changed() {} }, saved && JSON.parse(saved));
  const member = network.members.at(-1);
  party.reload = (stored = party.stored) => {
    network.drop(member);
    party.giveWay();
    return openParty(network, rules, options, stored);
  };
  save();
  return party;
}

/** A host and a guest who have met. */
export async function meet(clock, network, rules, options) {
  const parties = [openParty(network, rules, options), openParty(network, rules)];
  await clock.until(() => parties.every(({ session }) => session));
  return parties;
}

/**
 * Calls a tank session 60 times a second, as its element does, on the frames of a display that
 * starts after `phase` ms. Setting `paused` stops it. `delays` lists, for each tick, how many calls
 * lay between reading its input and playing it.
 */
export function drive(clock, session, input, { phase, hertz = 60 }) {
  const driver = { paused: false, delays: [] };
  const readAt = [];
  let calls = 0;
  let owed = 0;
  session.subscribe(({ player }) => {
    if (session.people.includes(player)) driver.delays.push(calls - readAt.shift());
  });
  const read = (player) => {
    readAt.push(calls);
    return input(player);
  };
  const frame = () => {
    for (owed += driver.paused ? 0 : 60 / hertz; owed >= 1; owed--) {
      calls++;
      session.advance(read);
    }
  };
  clock.every(1000 / hertz, frame, phase);
  return driver;
}
