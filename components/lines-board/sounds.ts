import type { Tone } from '../platform/sound.js';

const PENTATONIC = [0, 2, 4, 7, 9];

/** In Hz, by degrees of one scale up from middle C: any of its notes sound well together. */
export function pitch(degree: number): number {
  return 261.6 * 2 ** (Math.floor(degree / 5) + PENTATONIC[degree % 5] / 12);
}

/** `at` is in ms from now. */
export const SOUNDS = {
  select: ['sine', 440, 660, 0.09, 0.1] satisfies Tone,
  refuse: ['triangle', 170, 120, 0.2, 0.2] satisfies Tone,
  roll: (ms: number): Tone[] => [
    ['noise', 900, 300, ms / 500, 0.08],
    ['sine', 300, 160, 0.08, 0.16, ms / 1000],
  ],
  land: (at: number): Tone => ['sine', 220, 440, 0.16, 0.07, at / 1000 + 0.08],
  /** Each ball of a line rings a note higher. */
  pop: (at: number, index: number): Tone => {
    const hertz = pitch(5 + (index % 10));
    return ['triangle', hertz, hertz, 0.35, 0.12, at / 1000];
  },
  ending: (at: number, won: boolean): Tone[] =>
    (won ? [5, 7, 8, 10] : [4, 3, 2, 0]).map((degree, index) => {
      const hertz = pitch(degree);
      return ['triangle', hertz, hertz, 0.6, 0.14, at / 1000 + index * 0.16];
    }),
};
