import { dispatch } from './events.js';

/** Something for the page's author to put right. Its message is in English. */
export interface PageError {
  code: string;
  message: string;
}

/** The errors that an element shows. The page hears of each once, in `game-error`. */
export class PageErrors {
  readonly #host: Element;
  #ofOptions: readonly PageError[] = [];
  #ofGame: PageError | undefined;

  constructor(host: Element) {
    this.#host = host;
  }

  get all(): PageError[] {
    return [...this.#ofOptions, ...(this.#ofGame ? [this.#ofGame] : [])];
  }

  /** These stand until the page corrects its options. */
  setOptionErrors(errors: readonly PageError[]): void {
    const known = this.#ofOptions.map(({ message }) => message);
    this.#ofOptions = errors;
    for (const error of errors) if (!known.includes(error.message)) tellError(this.#host, error);
  }

  /** A bad record or bot. It stands until the next, or `undefined`. */
  report(error: PageError | undefined): void {
    this.#ofGame = error;
    if (error) tellError(this.#host, error);
  }
}

/** Alone, this is for an error that the player is shown in other words. */
export function tellError(element: Element, { code, message }: PageError): void {
  dispatch(element, 'game-error', { code, message });
}
