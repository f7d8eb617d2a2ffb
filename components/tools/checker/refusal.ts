import type { Phrase } from './texts.js';

/** Input that cannot be used, with what to tell the teacher. */
export class Refusal extends Error {
  readonly phrase: Phrase;

  constructor(...phrase: Phrase) {
    super(phrase[0]);
    this.phrase = phrase;
  }
}
