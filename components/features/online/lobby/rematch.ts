export type RematchMessage = 'offer' | 'withdraw' | 'decline';

/** The offers of another game during one round. Two offers make a rematch. */
export class Rematch {
  own = false;
  theirs = false;
  /** Whether the friend has declined, and the player has yet to take note. */
  declined = false;
  /** An offer holds for an acceptance that crosses its withdrawal. */
  wasOffered = false;
  readonly #send: (message: RematchMessage) => void;

  constructor(send: (message: RematchMessage) => void) {
    this.#send = send;
  }

  /** Also accepts the friend's offer. */
  offer(): void {
    this.own = this.wasOffered = true;
    this.declined = false;
    this.#send('offer');
  }

  withdraw(): void {
    this.own = this.declined = false;
    this.#send('withdraw');
  }

  decline(): void {
    this.theirs = false;
    this.#send('decline');
  }

  receive(message: RematchMessage): void {
    this.theirs = message === 'offer';
    if (message !== 'decline') this.declined = false;
    else if (this.own) {
      // The friend is told, in case a later offer has crossed the refusal.
      this.withdraw();
      this.declined = true;
    }
  }
}
