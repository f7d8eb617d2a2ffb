import * as v from 'valibot';
import { Mailbox } from './mailbox.js';
import {
  count,
  hex,
  readPacket,
  type Farewell,
  type Hello,
  type Packet,
  type Post,
  type Refusal,
} from './packet.js';
import { RateLimit } from './rate-limit.js';
import { newSecret, publicKeyOf, Signer } from './signer.js';
import type { Connection, Obstacle, Transport } from './transport.js';

const HEARTBEAT_MS = 250;
const LOST_AFTER_MS = 3000;
/** Long enough for a reload, and for two browsers to find each other again. */
const SILENT_AFTER_MS = 10_000;
const UNANSWERED_AFTER_MS = 20_000;
/** A game of ticks sends 60 a second. Any beyond the limit are dropped unread. */
const PACKETS_A_SECOND = 200;
const STRANGERS_PACKETS_A_SECOND = 40;

/** Why two sides have not met yet. They go on trying. */
export type Problem = Obstacle | 'no-answer' | 'other-version';
/**
 * Why the partner is not heard: the line has just been `lost`, they have been `silent` for so long
 * that they may be gone, or they said that they have `left`. Their seat is kept in each case.
 */
export type Absence = 'lost' | 'silent' | 'left';
/** `elsewhere` is for a seat that a later visit has taken up. */
export type CloseReason = Refusal | 'mismatch' | 'elsewhere';

export const savedLink = v.object({
  secret: hex(64),
  partner: v.optional(v.string()),
  visit: count,
});
export type SavedLink = v.InferOutput<typeof savedLink>;

export interface LinkSettings {
  transport: Transport;
  code: string;
  /** The host made the invitation, and admits the first guest of the same game and version. */
  hosting: boolean;
  game: string;
  version: string;
}

export interface LinkEvents {
  /** For the first time, or after either side has come back. Earlier messages may have been lost. */
  met(): void;
  /** As the other side sent it: unchecked. */
  message(message: unknown): void;
  /** `absence`, `problem` or `saved` has changed. */
  changed(): void;
  ended(cause: CloseReason): void;
}

/**
 * Pairs two seats in a room, carries messages between them, and notices when one falls silent.
 * Each time that a page takes up a seat is a visit, with a higher number than the last.
 */
export class Link {
  absence: Absence | undefined;
  problem: Problem | undefined;
  readonly #settings: LinkSettings;
  readonly #events: LinkEvents;
  readonly #secret: string;
  readonly #key: string;
  readonly #visit: number;
  readonly #partnerLimit = new RateLimit(PACKETS_A_SECOND);
  readonly #strangersLimit = new RateLimit(STRANGERS_PACKETS_A_SECOND);
  readonly #timer: ReturnType<typeof setInterval>;
  #connection: Connection | undefined;
  #mailbox = new Mailbox();
  /** Present once the other seat is taken. */
  #signer: Signer | undefined;
  /** The partner's visit, and the transport's name for them. Present once they have been heard. */
  #partner: { visit: number; sender: string | undefined } | undefined;
  #heardAt = performance.now();
  #postedAt = 0;

  /** Throws what the transport throws. */
  constructor(settings: LinkSettings, events: LinkEvents, saved?: SavedLink) {
    this.#settings = settings;
    this.#events = events;
    this.#secret = saved?.secret ?? newSecret();
    this.#key = publicKeyOf(this.#secret);
    this.#signer = saved?.partner ? Signer.between(this.#secret, saved.partner) : undefined;
    // By the clock too, since a browser that crashes may not have stored the last number.
    this.#visit = Math.max(Date.now(), (saved?.visit ?? 0) + 1);
    // A turn later, so that even a transport that calls back at once finds the link ready.
    this.#connection = settings.transport(settings.code, {
      receive: (text, sender) => queueMicrotask(() => this.#receive(text, sender)),
      report: (obstacle) => queueMicrotask(() => this.#setProblem(obstacle)),
    });
    this.#timer = setInterval(() => this.#heartbeat(), HEARTBEAT_MS);
  }

  get saved(): SavedLink {
    return { secret: this.#secret, partner: this.#signer?.partner, visit: this.#visit };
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

  #heartbeat(): void {
    const { hosting, game, version } = this.#settings;
    const silence = performance.now() - this.#heardAt;
    if (this.#signer) {
      this.#post();
      if (this.absence === 'left') return;
      if (silence > SILENT_AFTER_MS) this.#setAbsence('silent');
      // A side that has just come back has had no line to lose.
      else if (silence > LOST_AFTER_MS && this.#partner) this.#setAbsence('lost');
    } else if (!hosting) {
      this.#transmit({ type: 'hello', from: shortId(this.#key), game, version, key: this.#key });
      if (silence > UNANSWERED_AFTER_MS) this.#setProblem(this.problem ?? 'no-answer');
    }
  }

  #receive(text: string, sender: string | undefined): void {
    const isPartner = !!this.#partner && sender === this.#partner.sender;
    const limit = isPartner ? this.#partnerLimit : this.#strangersLimit;
    const packet = this.#connection && limit.allowsOneMore() ? readPacket(text) : undefined;
    const { hosting } = this.#settings;
    const isJoining = !hosting && !this.#signer;
    if (packet?.type === 'hello') {
      if (hosting) this.#answerHello(packet);
    } else if (packet?.to !== shortId(this.#key)) return;
    else if (packet.type === 'refusal') {
      if (isJoining) this.#end(packet.cause);
    } else {
      const signer = isJoining ? Signer.between(this.#secret, packet.from) : this.#signer;
      if (!signer?.verifies(packet, text)) return;
      this.#signer = signer;
      this.#receivePost(packet, sender);
    }
  }

  #answerHello(hello: Hello): void {
    if (this.#signer && hello.key === this.#signer.partner) return;
    const cause = this.#refusalFor(hello);
    if (cause) {
      this.#transmit({ type: 'refusal', to: hello.from, cause });
      if (cause === 'other-version' && !this.#signer) this.#setProblem(cause);
      return;
    }
    this.#signer = Signer.between(this.#secret, hello.key);
    this.#heardAt = performance.now();
    this.#events.changed();
    this.#post();
  }

  #refusalFor({ game, version }: Hello): Refusal | undefined {
    if (game !== this.#settings.game) return 'other-game';
    if (version !== this.#settings.version) return 'other-version';
    return this.#signer && 'full';
  }

  #receivePost(post: Post, sender: string | undefined): void {
    const [visit, ownVisit] = post.visits;
    const known = this.#partner?.visit ?? 0;
    if (ownVisit > this.#visit) return this.#end('elsewhere');
    // A late packet from a visit that is over.
    if (visit < known || (visit === known && this.absence === 'left')) return;
    this.#partner = { visit, sender };
    this.#heardAt = performance.now();
    if (visit > known) this.#meet();
    if (!post.farewell) this.#setAbsence(undefined);
    for (const message of ownVisit === this.#visit ? this.#mailbox.open(post) : []) {
      if (this.#connection) this.#events.message(message);
    }
    if (post.farewell === 'left') this.#setAbsence('left');
    else if (post.farewell) this.#end(post.farewell);
    // A hidden tab's timers may run only once a minute, but it still hears.
    else if (this.#heardAt - this.#postedAt > 2 * HEARTBEAT_MS) this.#post();
  }

  #meet(): void {
    this.#mailbox = new Mailbox();
    this.absence = this.problem = undefined;
    this.#events.met();
  }

  #post(farewell?: Farewell): void {
    const signer = this.#signer;
    if (!signer) return;
    this.#postedAt = performance.now();
    this.#transmit(
      signer.sign({
        type: 'post',
        from: this.#key,
        to: shortId(signer.partner),
        visits: [this.#visit, this.#partner?.visit ?? 0],
        ...this.#mailbox.outgoing,
        farewell,
      }),
    );
  }

  #transmit(packet: Packet): void {
    try {
      this.#connection?.send(JSON.stringify(packet));
    } catch {
      // As from a socket that is not open yet: one more lost packet.
    }
  }

  #setProblem(problem: Problem | undefined): void {
    if (this.#partner || !this.#connection || problem === this.problem) return;
    this.problem = problem;
    this.#events.changed();
  }

  #setAbsence(absence: Absence | undefined): void {
    if (!this.#connection || absence === this.absence) return;
    this.absence = absence;
    this.#events.changed();
  }

  #end(cause: CloseReason): void {
    if (!this.#connection) return;
    this.close();
    this.#events.ended(cause);
  }
}

/** Short enough for every version to read. */
function shortId(key: string): string {
  return key.slice(-16);
}
