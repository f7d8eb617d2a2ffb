import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { Allowance } from './allowance.js';
import { Mailbox } from './mailbox.js';
import { readPacket } from './packet.js';
import type { Farewell, Hello, Packet, Post, Refusal } from './packet.js';
import type { Connection, Obstacle, Transport } from './transport.js';

const BEAT_MS = 250;
const LOST_AFTER_MS = 3000;
const UNANSWERED_AFTER_MS = 20_000;
/** A game of ticks sends 60 a second. Any beyond the limit are dropped unread. */
const PACKETS_A_SECOND = 200;
const STRANGERS_PACKETS_A_SECOND = 40;

/** Why two sides have not met yet. They go on trying. */
export type Hitch = Obstacle | 'no-answer' | 'other-version';

export interface Meeting {
  transport: Transport;
  code: string;
  /** The host made the invitation, and admits the first guest of the same game and version. */
  hosting: boolean;
  game: string;
  version: string;
}

export interface LinkEvents {
  paired(): void;
  /** As the other side sent it: unchecked. */
  message(message: unknown): void;
  /** `lost` or `hitch` has changed. */
  changed(): void;
  /** The other side has turned this one away, or has gone. */
  ended(cause: Refusal | Farewell): void;
}

/** Pairs two sides in a room, carries messages between them, and notices when one falls silent. */
export class Link {
  lost = false;
  hitch: Hitch | undefined;
  readonly #meeting: Meeting;
  readonly #events: LinkEvents;
  readonly #id = bytesToHex(randomBytes(8));
  readonly #mailbox = new Mailbox();
  readonly #allowance = new Allowance(PACKETS_A_SECOND);
  readonly #strangersAllowance = new Allowance(STRANGERS_PACKETS_A_SECOND);
  readonly #timer: ReturnType<typeof setInterval>;
  #connection: Connection | undefined;
  #partner: { id: string; sender: string | undefined } | undefined;
  #heardAt = performance.now();
  #postedAt = 0;

  /** Throws what the transport throws. */
  constructor(meeting: Meeting, events: LinkEvents) {
    this.#meeting = meeting;
    this.#events = events;
    // A turn later, so that even a transport that calls back at once finds the link ready.
    this.#connection = meeting.transport(meeting.code, {
      receive: (text, sender) => queueMicrotask(() => this.#receive(text, sender)),
      report: (obstacle) => queueMicrotask(() => this.#note(obstacle)),
    });
    this.#timer = setInterval(() => this.#beat(), BEAT_MS);
  }

  send(message: unknown): void {
    this.#mailbox.add(message);
    this.#post();
  }

  close(farewell?: Farewell): void {
    if (farewell) this.#post(farewell);
    clearInterval(this.#timer);
    this.#connection?.close();
    this.#connection = undefined;
  }

  #beat(): void {
    const { hosting, game, version } = this.#meeting;
    const silence = performance.now() - this.#heardAt;
    if (this.#partner) {
      this.#post();
      if (silence > LOST_AFTER_MS) this.#setLost(true);
    } else if (!hosting) {
      this.#transmit({ type: 'hello', from: this.#id, game, version });
      if (silence > UNANSWERED_AFTER_MS) this.#note(this.hitch ?? 'no-answer');
    }
  }

  #receive(text: string, sender: string | undefined): void {
    const trusted = !!this.#partner && sender === this.#partner.sender;
    const allowance = trusted ? this.#allowance : this.#strangersAllowance;
    const packet = this.#connection && allowance.spend() ? readPacket(text) : undefined;
    const { hosting } = this.#meeting;
    if (packet?.type === 'hello') {
      if (hosting) this.#greet(packet, sender);
    } else if (packet?.to !== this.#id) return;
    else if (packet.type === 'refusal') {
      if (!hosting && !this.#partner) this.#end(packet.cause);
    } else if (!hosting && !this.#partner) {
      this.#pair(packet.from, sender);
      this.#take(packet);
    } else if (trusted && packet.from === this.#partner?.id) this.#take(packet);
  }

  #greet(hello: Hello, sender: string | undefined): void {
    if (hello.from === this.#partner?.id) return;
    const cause = this.#objectionTo(hello);
    if (!cause) return this.#pair(hello.from, sender);
    this.#transmit({ type: 'refusal', to: hello.from, cause });
    if (cause === 'other-version') this.#note(cause);
  }

  #objectionTo({ game, version }: Hello): Refusal | undefined {
    if (game !== this.#meeting.game) return 'other-game';
    if (version !== this.#meeting.version) return 'other-version';
    return this.#partner && 'full';
  }

  #pair(id: string, sender: string | undefined): void {
    this.#partner = { id, sender };
    this.#heardAt = performance.now();
    this.hitch = undefined;
    this.#events.paired();
  }

  #take(post: Post): void {
    this.#heardAt = performance.now();
    this.#setLost(false);
    for (const message of this.#mailbox.open(post)) {
      if (this.#connection) this.#events.message(message);
    }
    if (post.farewell) this.#end(post.farewell);
    // A hidden tab's timers may run only once a minute, but it still hears.
    else if (this.#heardAt - this.#postedAt > 2 * BEAT_MS) this.#post();
  }

  #post(farewell?: Farewell): void {
    if (!this.#partner) return;
    this.#postedAt = performance.now();
    const { outgoing } = this.#mailbox;
    this.#transmit({ type: 'post', from: this.#id, to: this.#partner.id, ...outgoing, farewell });
  }

  #transmit(packet: Packet): void {
    try {
      this.#connection?.send(JSON.stringify(packet));
    } catch {
      // As from a socket that is not open yet: one more lost packet.
    }
  }

  #note(hitch: Hitch | undefined): void {
    if (this.#partner || !this.#connection || hitch === this.hitch) return;
    this.hitch = hitch;
    this.#events.changed();
  }

  #setLost(lost: boolean): void {
    if (lost === this.lost) return;
    this.lost = lost;
    this.#events.changed();
  }

  #end(cause: Refusal | Farewell): void {
    if (!this.#connection) return;
    this.close();
    this.#events.ended(cause);
  }
}
