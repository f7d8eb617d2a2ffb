// A Rollup plugin: moves a minified script's functions and data to where the same words are.
// Gzip writes a near repeat in fewer bits than a far one, and spells out one from beyond 32 kB.
import { toAscii } from './ascii-only.mjs';
import { topStatementsOf } from './top-statements.mjs';

/** For each statement. More would save little, and slow the build. */
const TRIES = 30;
const LONGEST_RUN = 20;
/** At first a move may lose up to this many bits, since it can lead to a better one. */
const SLACK = 3;
/** Distances are counted in steps of this many characters. */
const STEP = 64;
const WINDOW = 2 ** 15 / STEP;

/** By distance, the bits that it takes, and how likely it is to be too far: a word's place is rough. */
const byDistance = (value) => Float32Array.from({ length: 2 * WINDOW }, (_, steps) => value(steps));
const BITS = byDistance((steps) => Math.log2(Math.min(steps, WINDOW) + 1.5));
const TOO_FAR = byDistance((steps) => Math.min(1, Math.max(0, (steps - 420) / 150)));

/**
 * What gzip may find repeated: each word, alone and with the signs round it. A phrase has the
 * bits that it takes to `spell` anew.
 */
function phrasesIn(text) {
  // Names of one letter are yet to be chosen.
  const tokens = text.match(/[\w$]+|[^]/g).map((token) => token.replace(/^\w$/, 'e'));
  return tokens.flatMap((word, index) => {
    if (word.length < 2) return [];
    return [
      { text: word, spell: Math.max(2, 4.5 * word.length - 18) },
      { text: tokens.slice(index - 1, index + 2).join(' '), spell: 14 },
    ];
  });
}

/** The phrases that several statements have, with their `users`. */
function sharedPhrasesOf(texts) {
  const phrases = new Map();
  texts.forEach((text, index) => {
    for (const phrase of phrasesIn(text)) {
      if (!phrases.has(phrase.text)) phrases.set(phrase.text, { ...phrase, users: new Set() });
      phrases.get(phrase.text).users.add(index);
    }
  });
  return [...phrases.values()].filter(({ users }) => users.size > 1);
}

/** Guesses what gzip would make of an order, a few hundred times faster than asking it. */
class Likeness {
  #lengths;
  #spellings;
  /** The statements of each phrase, and the phrases of each statement. */
  #users;
  #phrases;

  constructor(texts) {
    const phrases = sharedPhrasesOf(texts);
    this.#lengths = texts.map((text) => toAscii(text).length / STEP);
    this.#spellings = Float32Array.from(phrases, ({ spell }) => spell);
    this.#users = phrases.map(({ users }) => [...users]);
    this.#phrases = texts.map((_, index) =>
      Int32Array.from(phrases.keys()).filter((phrase) => phrases[phrase].users.has(index)),
    );
  }

  bitsOf(order) {
    const spellings = this.#spellings;
    const lastSeen = new Int32Array(spellings.length).fill(-2 * WINDOW);
    let [bits, reached] = [0, 0];
    for (const statement of order) {
      const phrases = this.#phrases[statement];
      const middle = (reached + this.#lengths[statement] / 2) | 0;
      for (let index = 0; index < phrases.length; index++) {
        const phrase = phrases[index];
        const steps = Math.min(middle - lastSeen[phrase], 2 * WINDOW - 1);
        bits += BITS[steps] + spellings[phrase] * TOO_FAR[steps];
        lastSeen[phrase] = middle;
      }
      reached += this.#lengths[statement];
    }
    return bits;
  }

  /** One that shares a phrase with this, more likely a rare one. */
  fellowOf(statement, below) {
    const pick = (list) => list[below(list.length)];
    const [one, other] = [0, 1].map(() => this.#users[pick(this.#phrases[statement])] ?? []);
    return pick(one.length < other.length ? one : other);
  }
}

/** The same numbers in every build. */
function dice() {
  let state = 1;
  return (limit) => (state = (state * 48_271) % (2 ** 31 - 1)) % limit;
}

/** Takes a run of statements, usually a short one, and puts it beside a fellow of its first. */
function movedOnce(order, likeness, below) {
  const moved = [...order];
  const run = moved.splice(below(order.length), 1 + below(1 + below(1 + below(LONGEST_RUN))));
  const fellow = moved.indexOf(likeness.fellowOf(run[0], below));
  const place = fellow < 0 ? below(moved.length + 1) : fellow + below(2);
  moved.splice(place, 0, ...(below(2) ? run : run.reverse()));
  return moved;
}

function keeps(precedences, order) {
  const places = new Int32Array(order.length);
  order.forEach((statement, place) => (places[statement] = place));
  return precedences.every(([earlier, later]) => places[earlier] < places[later]);
}

export function withLikeBesideLike(code) {
  const { texts, precedences, inOrder } = topStatementsOf(code);
  const likeness = new Likeness(texts);
  const below = dice();
  const tries = TRIES * texts.length;
  let order = [...texts.keys()];
  let bits = likeness.bitsOf(order);
  for (let left = tries; left > 0; left--) {
    const moved = movedOnce(order, likeness, below);
    const movedBits = keeps(precedences, moved) ? likeness.bitsOf(moved) : Infinity;
    if (movedBits < bits + (SLACK * below(left)) / tries) [order, bits] = [moved, movedBits];
  }
  return inOrder(order);
}

export function likeBesideLike() {
  return { name: 'like-beside-like', renderChunk: withLikeBesideLike };
}
