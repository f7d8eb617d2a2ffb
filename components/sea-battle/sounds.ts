import type { Tone } from '../platform/sound.js';

const tune = (...notes: number[]): Tone[] =>
  notes.map((hz, index) => ['triangle', hz, hz, 0.5, 0.2, 0.9 + index * 0.15]);

export const SOUNDS = {
  placed: [['triangle', 420, 240, 0.09, 0.2]],
  refused: [['square', 150, 110, 0.15, 0.06]],
  miss: [
    ['sine', 240, 720, 0.12, 0.2],
    ['noise', 5000, 600, 0.6, 0.16, 0.04],
  ],
  hit: [
    ['sine', 150, 40, 0.4, 0.5],
    ['noise', 2200, 90, 0.7, 0.5],
  ],
  sunk: [
    ['noise', 1800, 50, 1.8, 0.6],
    ['sawtooth', 130, 35, 1.4, 0.12, 0.1],
  ],
  won: tune(392, 494, 587, 784),
  lost: tune(330, 294, 220),
} satisfies Record<string, Tone[]>;
