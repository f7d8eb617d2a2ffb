// What each letter would cost gzip in each slot of a script. A slot holds one letter of a name.
import { bitsOfRepeat, gzipBitsOf, WINDOW } from './gzip-bits.mjs';

/** How much of the code on each side of a slot counts, and how many earlier slots it may repeat. */
const [CONTEXT, MODELS] = [24, 80];
/** Bits in favour of each character of a repeat: a long one helps the next names too. */
const FOR_LENGTH = 0.6;
/** How much it counts that later code could repeat a slot, since its names may yet change. */
const FORESIGHT = 0.5;

/** For how many characters a text is the same beside two places, going one way. */
function likeness(text, here, there, way) {
  let length = 0;
  while (length < CONTEXT && text[(here += way)] === text[(there += way)]) length++;
  return length;
}

/** For each slot, the earlier ones whose code is most like its own, but for the names. */
function modelsOf(text, places) {
  const shape = text.slice();
  for (const place of places) shape[place] = 0;
  return places.map((here, slot) => {
    const byLength = Array.from({ length: 2 * CONTEXT + 1 }, () => []);
    for (let earlier = slot - 1; here - places[earlier] < WINDOW; earlier--) {
      const there = places[earlier];
      if (shape[here - 1] !== shape[there - 1] && shape[here + 1] !== shape[there + 1]) continue;
      const alike = byLength[likeness(shape, here, there, -1) + likeness(shape, here, there, 1)];
      if (alike.length < MODELS) alike.push(earlier);
    }
    return [].concat(...byLength.slice(2).reverse()).slice(0, MODELS);
  });
}

export class Rhymes {
  #text;
  #places;
  /** For each slot, those that it may repeat, and those that may repeat it. */
  #models;
  #followers;
  #bits;
  /** For each slot, the `model` that it repeats, its `bits`, and those `otherwise`. */
  #present;

  /** `places` are those of the slots in the code, which is ASCII. */
  constructor(code, places) {
    this.#text = Uint8Array.from(code, (character) => character.charCodeAt(0));
    this.#places = places;
    this.#models = modelsOf(this.#text, places);
    this.#followers = places.map(() => []);
    this.#models.forEach((models, slot) =>
      models.forEach((one) => this.#followers[one].push(slot)),
    );
  }

  /** Takes stock of the letters as they now are. */
  measure() {
    this.#bits = gzipBitsOf(this.#text);
    this.#present = this.#models.map((models, slot) => {
      const letter = this.#letterIn(slot);
      const alone = this.#bits.letters[letter];
      let present = { bits: alone, otherwise: alone };
      for (const model of models) {
        const bits = this.#letterIn(model) === letter ? this.#bitsOf(slot, model) : Infinity;
        if (bits < present.bits) present = { model, bits, otherwise: present.bits };
        else present.otherwise = Math.min(present.otherwise, bits);
      }
      return present;
    });
  }

  /** `slots` are those of one variable: a list for each letter of its name. */
  write(slots, name) {
    slots.forEach((ofLetter, index) => {
      for (const slot of ofLetter) this.#text[this.#places[slot]] = name.charCodeAt(index);
    });
  }

  /** For any name, the bits that writing it in those slots would save. */
  savingsOf(slots) {
    const savings = slots.map((ofLetter) => {
      const costs = this.#costsIn(ofLetter);
      return costs.map((cost) => costs[this.#letterIn(ofLetter[0])] - cost);
    });
    return (name) =>
      savings.reduce((sum, byCode, index) => sum + byCode[name.charCodeAt(index)], 0);
  }

  /** By character code, the bits that a letter would cost in all of these slots. */
  #costsIn(slots) {
    const costs = new Float32Array(128);
    for (const slot of slots) {
      const own = this.#bits.letters.slice();
      const saved = new Float32Array(128);
      let inAnyCase = Infinity;
      for (const model of this.#models[slot]) {
        const other = this.#letterIn(model);
        if (slots.includes(model)) inAnyCase = Math.min(inAnyCase, this.#bitsOf(slot, model));
        else own[other] = Math.min(own[other], this.#bitsOf(slot, model));
      }
      for (const follower of this.#followers[slot]) {
        if (slots.includes(follower)) continue;
        const other = this.#letterIn(follower);
        const { model, bits, otherwise } = this.#present[follower];
        const without = slots.includes(model) ? otherwise : bits;
        saved[other] = Math.max(saved[other], without - this.#bitsOf(follower, slot));
      }
      for (let code = 0; code < 128; code++)
        costs[code] += Math.min(own[code], inAnyCase) - FORESIGHT * saved[code];
    }
    return costs;
  }

  #letterIn(slot) {
    return this.#text[this.#places[slot]];
  }

  /** Of a slot that repeats a model: the repeat's, less those of the code round it that it covers. */
  #bitsOf(slot, model) {
    const [here, there] = [this.#places[slot], this.#places[model]];
    const left = likeness(this.#text, here, there, -1);
    const right = likeness(this.#text, here, there, 1);
    if (left + right < 2) return Infinity;
    const { before, from } = this.#bits;
    const covered = before[here] - before[here - left] + from[here + 1] - from[here + 1 + right];
    return bitsOfRepeat(here - there, left + right + 1) - covered - FOR_LENGTH * (left + right);
  }
}
