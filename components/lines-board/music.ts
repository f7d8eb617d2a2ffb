import type { ReactiveController } from 'lit';
import { clamp } from '../../games/sprites/rect.js';
import { Alarm } from '../platform/alarm.js';
import type { Tone } from '../platform/sound.js';
import { pitch } from './sounds.js';
import type { Context } from './texts.js';

const BEAT_MS = 380;
const BEATS_A_BAR = 8;
/** The bass note of each bar. */
const BASS = [0, 4, 1, 3];

/** A quiet music box: a tune that wanders along the scale over a slow bass, never twice the same. */
export class Music implements ReactiveController {
  readonly #context: Context;
  readonly #alarm: Alarm;
  #wanted = false;
  #beat = 0;
  #degree = 5;

  constructor(context: Context) {
    this.#context = context;
    this.#alarm = new Alarm(context.host);
    context.host.addController(this);
  }

  get on(): boolean {
    return this.#wanted && this.#context.sound.on;
  }

  /** Asking for music turns the sound on. */
  toggle(): void {
    this.#wanted = !this.on;
    this.#context.sound.on ||= this.#wanted;
  }

  hostUpdated(): void {
    if (!this.on || !this.#context.running) this.#alarm.clear();
    else if (!this.#alarm.pending) this.#playBeat();
  }

  #playBeat(): void {
    const bar = this.#beat++ / BEATS_A_BAR;
    const note = (hertz: number, seconds: number): Tone => ['sine', hertz, hertz, seconds, 0.035];
    const tones = Number.isInteger(bar) ? [note(pitch(BASS[bar % BASS.length]) / 2, 3)] : [];
    // Every strong beat has a note, and some of the weak ones.
    if (this.#beat % 2 || Math.random() < 0.4) {
      this.#degree = clamp(this.#degree + Math.round(Math.random() * 4 - 2), 2, 10);
      tones.push(note(pitch(this.#degree), 1.4));
    }
    this.#context.sound.play(tones);
    this.#alarm.set(BEAT_MS, () => this.#playBeat());
  }
}
