import { MOST_MESSAGES, type Post } from './packet.js';

type Contents = Pick<Post, 'received' | 'first' | 'messages'>;

/**
 * Delivers each message once and in order, over packets that may not be. Every packet repeats all
 * that is unconfirmed, so a lost one costs no more than the wait for the next.
 */
export class Mailbox {
  readonly #unconfirmed: unknown[] = [];
  #confirmed = 0;
  #received = 0;

  add(message: unknown): void {
    this.#unconfirmed.push(message);
  }

  /** What the next packet should carry. */
  get outgoing(): Contents {
    const messages = this.#unconfirmed.slice(0, MOST_MESSAGES);
    return { received: this.#received, first: this.#confirmed, messages };
  }

  /** Takes in a packet, and returns those of its messages that are new. */
  open({ received, first, messages }: Contents): unknown[] {
    this.#confirmed += this.#unconfirmed.splice(0, received - this.#confirmed).length;
    const unseen = first <= this.#received ? messages.slice(this.#received - first) : [];
    this.#received += unseen.length;
    return unseen;
  }
}
