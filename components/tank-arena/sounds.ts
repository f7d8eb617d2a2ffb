import type { BossKind } from '../../games/tanks/pieces.js';
import type { TanksEvent } from '../../games/tanks/types.js';
import type { Tone } from '../platform/sound.js';

const tune = (...pitches: number[]): Tone[] =>
  pitches.map((hz, index) => ['square', hz, hz, 0.16, 0.05, index * 0.09]);
const blast = (seconds: number): Tone[] => [
  ['noise', 1800, 60, seconds, 0.4],
  ['sine', 130, 30, seconds, 0.35],
];

const SOUNDS: Partial<Record<TanksEvent['type'] | BossKind | 'enemy-fired' | 'brick', Tone[]>> = {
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
  blast: blast(0.3),
  // Each boss warns in its own voice: a falling whistle, a revving engine, a siren.
  mortar: [['sine', 1900, 500, 1.2, 0.12]],
  ram: [['sawtooth', 45, 190, 1.2, 0.14]],
  storm: tune(740, 523, 740, 523, 740, 523, 740),
  'pickup-appeared': tune(880, 1175),
  'pickup-taken': tune(659, 880, 1319),
  'stage-cleared': tune(392, 523, 659, 587, 784, 1047),
};

/** What one tick sounds like: each sound once, however many things make it. A chain rises in pitch. */
export function tonesOf(events: TanksEvent[], chain: number): Tone[] {
  const sounds = events.map((event) => {
    if (event.type === 'fired' && event.player === null) return SOUNDS['enemy-fired'];
    if (event.type === 'boss-warned') return SOUNDS[event.kind];
    if (event.type !== 'shell-hit') return SOUNDS[event.type];
    if (event.target === 'edge') return undefined;
    return SOUNDS[event.target === 'brick' ? 'brick' : event.type];
  });
  if (chain > 1 && sounds.includes(SOUNDS['enemy-destroyed']))
    sounds.push(tune(400 + 100 * Math.min(chain, 10)));
  return [...new Set(sounds)].flatMap((tones) => tones ?? []);
}
