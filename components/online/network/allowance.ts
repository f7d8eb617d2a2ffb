/** Lets so many things through in each second. */
export class Allowance {
  readonly #perSecond: number;
  #second = 0;
  #spent = 0;

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  spend(): boolean {
    const second = Math.floor(performance.now() / 1000);
    if (second !== this.#second) [this.#second, this.#spent] = [second, 0];
    return ++this.#spent <= this.#perSecond;
  }
}
