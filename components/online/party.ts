import type { GameTypes, Rules } from '../../games/core/rules.js';
import { Timeline } from '../../games/core/timeline.js';
import type { OnlineGame } from './games.js';
import { Link } from './network/link.js';
import type { Hitch } from './network/link.js';
import type { Farewell, Refusal } from './network/packet.js';
import type { Transport } from './network/transport.js';
import { PROTOCOL, readMessage } from './protocol.js';
import type { Message } from './protocol.js';
import type { Fault, Line, RemoteSession } from './sessions/remote-session.js';

export type Ending = Refusal | Farewell | Fault;

export interface PartyPlan<G extends GameTypes> {
  rules: Rules<G>;
  game: OnlineGame<G>;
  transport: Transport;
  code: string;
  /** Only the host has this. It sets up each game. */
  deal?: (() => Timeline<G>) | undefined;
  /** Called whenever anything that can be read from the party has changed. */
  changed(): void;
  /** Called when a new game is asked for, and nobody is left to play it with. */
  dismissed(): void;
}

/** Two players from the invitation on: their games, one after another, until one of them leaves. */
export class Party<G extends GameTypes> {
  /** The latest game; none until the two have met. */
  session: RemoteSession<G> | undefined;
  ending: Ending | undefined;
  /** Who has asked for another game. */
  rematch = { own: false, theirs: false };
  readonly #plan: PartyPlan<G>;
  readonly #link: Link;
  #round = 0;

  /** Throws what the transport throws. */
  constructor(plan: PartyPlan<G>) {
    const { rules, transport, code, deal, changed } = plan;
    const version = `${PROTOCOL}.${rules.edition}`;
    this.#plan = plan;
    this.#link = new Link(
      { transport, code, hosting: !!deal, game: rules.id, version },
      {
        paired: () => this.#deal(),
        message: (data) => this.#receive(data),
        changed,
        ended: (cause) => this.#end(cause),
      },
    );
  }

  get code(): string {
    return this.#plan.code;
  }

  get hosting(): boolean {
    return !!this.#plan.deal;
  }

  get hitch(): Hitch | undefined {
    return this.#link.hitch;
  }

  get lost(): boolean {
    return this.#link.lost;
  }

  /** Offers another game, or accepts the offer of one. */
  askRematch(): void {
    if (this.ending) return this.#plan.dismissed();
    if (this.rematch.own) return;
    this.rematch.own = true;
    this.#send({ type: 'rematch' });
    this.#considerRematch();
  }

  leave(): void {
    this.ending ??= 'left';
    this.#link.close('left');
  }

  #receive(data: unknown): void {
    const [round, message] = readMessage(data) ?? [];
    if (!message) return this.#fail('bad-message');
    if (round !== this.#round) return;
    if (message.type === 'start') this.#accept(message);
    else if (!this.session) this.#fail('bad-message');
    else if (message.type !== 'rematch') this.session.receive(message);
    else if (!this.rematch.theirs) {
      this.rematch.theirs = true;
      this.#considerRematch();
    }
  }

  #considerRematch(): void {
    if (this.rematch.own && this.rematch.theirs) this.#deal();
    this.#plan.changed();
  }

  #deal(): void {
    const timeline = this.#plan.deal?.();
    if (!timeline) return;
    this.#send({ type: 'start', options: timeline.options, seed: timeline.seed });
    this.#begin(timeline);
  }

  #accept({ options, seed }: Extract<Message, { type: 'start' }>): void {
    const { rules, game } = this.#plan;
    if (this.hosting || (this.session && !this.rematch.own)) return this.#fail('bad-message');
    let timeline: Timeline<G>;
    try {
      timeline = new Timeline(rules, { ...options, ...game.forTwo }, seed);
    } catch {
      return this.#fail('bad-message');
    }
    this.#begin(timeline);
  }

  #begin(timeline: Timeline<G>): void {
    const { game, changed } = this.#plan;
    const round = ++this.#round;
    const isOpen = (): boolean => round === this.#round && !this.ending;
    const line: Line = {
      get open() {
        return isOpen();
      },
      send: (message) => this.#link.send([round, message]),
      fail: (fault) => this.#fail(fault),
      rematch: () => this.askRematch(),
      changed,
    };
    this.rematch = { own: false, theirs: false };
    this.session = game.seat(timeline, this.hosting ? 0 : 1, round, line);
    changed();
  }

  #send(message: Message): void {
    this.#link.send([this.#round, message]);
  }

  #fail(fault: Fault): void {
    this.#link.close('mismatch');
    this.#end(fault);
  }

  #end(cause: Ending): void {
    this.ending ??= cause;
    this.#plan.changed();
  }
}
