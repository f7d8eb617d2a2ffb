import type { ReactiveElement } from 'lit';
import { GameError } from '../../games/core/errors.js';
import { dispatch } from './events.js';

/** Something for the page's author to put right. Its message is in English. */
export interface PageError {
  code: string;
  message: string;
}

/** The errors that an element shows. The page hears of each once, in `game-error`. */
export class PageErrors {
  readonly #host: ReactiveElement;
  #ofOptions: readonly PageError[] = [];
  #ofGame: PageError | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  get all(): PageError[] {
    return [...this.#ofOptions, ...(this.#ofGame ? [this.#ofGame] : [])];
  }

  /** These stand until the page corrects its options. */
  setOptionErrors(errors: readonly PageError[]): void {
    const known = this.#ofOptions.map(({ message }) => message);
    this.#ofOptions = errors;
    for (const error of errors) if (!known.includes(error.message)) this.tell(error);
  }

  /** A bad record or bot. It stands until `clear`, or the next such error. */
  report(error: PageError): void {
    this.#ofGame = error;
    this.#host.requestUpdate();
    this.tell(error);
  }

  clear(): void {
    this.#ofGame = undefined;
  }

  /** For an error that the player is shown in other words. */
  tell({ code, message }: PageError): void {
    dispatch(this.#host, 'game-error', { code, message });
  }
}

/** Runs something that may meet bad input, and adds to `errors` if it does. */
export function attempt<Result>(errors: PageError[], run: () => Result): Result | undefined {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    errors.push(error);
    return undefined;
  }
}
