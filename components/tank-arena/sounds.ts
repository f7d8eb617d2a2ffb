import type { TanksEvent } from '../../games/tanks/types.js';
import type { Tone } from '../platform/sound.js';

const tune = (...pitches: number[]): Tone[] =>
  pitches.map((hz, index) => ['square', hz, hz, 0.16, 0.05, index * 0.09]);
const blast = (seconds: number): Tone[] => [
  ['noise', 1800, 60, seconds, 0.4],
  ['sine', 130, 30, seconds, 0.35],
];

const SOUNDS: Partial<Record<TanksEvent['type'] | 'enemy-fired' | 'brick', Tone[]>> = {
  fired: [
    ['square', 520, 90, 0.12, 0.06],
    ['noise', 4000, 400, 0.1, 0.15],
  ],
  'enemy-fired': [['triangle', 300, 80, 0.12, 0.09]],
  'shell-hit': [['triangle', 1500, 900, 0.07, 0.05]],
  brick: [['noise', 1400, 200, 0.14, 0.18]],
  'enemy-destroyed': blast(0.5),
  'player-lost': blast(1.1),
  'base-lost': blast(1.4),
  'pickup-appeared': tune(880, 1175),
  'pickup-taken': tune(659, 880, 1319),
  'stage-cleared': tune(392, 523, 659, 587, 784, 1047),
};

/** What one tick sounds like: each sound once, however many things make it. */
export function tonesOf(events: TanksEvent[]): Tone[] {
  const sounds = events.map((event) => {
    if (event.type === 'fired' && event.player === null) return SOUNDS['enemy-fired'];
    if (event.type !== 'shell-hit') return SOUNDS[event.type];
    if (event.target === 'edge') return undefined;
    return SOUNDS[event.target === 'brick' ? 'brick' : event.type];
  });
  return [...new Set(sounds)].flatMap((tones) => tones ?? []);
}
