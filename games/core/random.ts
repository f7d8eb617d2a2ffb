import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { digest } from './text.js';

/** A seeded stream of numbers, the same on every platform. Drawing advances it in place. */
export class Random {
  readonly #generator: RandomGenerator;

  private constructor(generator: RandomGenerator) {
    this.#generator = generator;
  }

  /** Different parts give unrelated streams: `Random.from(seed, 'placing', player)`. */
  static from(...parts: (string | number)[]): Random {
    const generator = xoroshiro128plus(parseInt(digest(parts.map(String)), 36) | 0);
    // Without a jump, the first draws would show the pattern of the seed's bits.
    generator.jump();
    return new Random(generator);
  }

  /** A whole number from 0 to `limit - 1`. The remainder's bias, `limit` in 2³², is too small to see. */
  below(limit: number): number {
    return (this.#generator.next() + 2 ** 31) % limit;
  }

  /** A number from 0 up to, but never, 1. */
  fraction(): number {
    return (this.#generator.next() >>> 0) / 2 ** 32;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: Iterable<Item>): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  /** An independent stream that will draw what this one would. */
  copy(): Random {
    return new Random(this.#generator.clone());
  }
}
