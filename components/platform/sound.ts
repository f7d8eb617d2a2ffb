import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { listen } from './listener.js';

/** One synthesised note that fades out. For `noise`, the pitch is that of a low-pass filter. */
export type Tone = readonly [
  wave: 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise',
  fromHz: number,
  toHz: number,
  seconds: number,
  volume: number,
  delaySeconds?: number,
];

/** The events inside which WebKit lets audio start. A finger's press counts only as it lifts. */
const GESTURES = ['keydown', 'mousedown', 'touchend', 'click'];

/** Takes an audio context at the first gesture or sound, and gives it up when muted or removed. */
export class Sound implements ReactiveController {
  #on = false;
  #connected = false;
  #context: AudioContext | undefined;
  #noise: AudioBuffer | undefined;

  constructor(host: ReactiveControllerHost & EventTarget) {
    host.addController(this);
    // Most sounds come later, from a frame or a timer. A call or a locked screen stops audio again.
    for (const type of GESTURES) listen(host, host, type, () => this.#wake(), { capture: true });
  }

  get on(): boolean {
    return this.#on;
  }

  set on(on: boolean) {
    this.#on = on;
    if (!on) this.#release();
    else if (navigator.userActivation.isActive) this.#wake();
  }

  play(tones: readonly Tone[]): void {
    const context = this.#wake();
    // A context that waits for a gesture would hold the sounds, then play them all at once.
    if (!context || (context.state !== 'running' && !navigator.userActivation.isActive)) return;
    for (const [wave, fromHz, toHz, seconds, volume, delay = 0] of tones) {
      const start = context.currentTime + delay;
      const end = start + seconds;
      const source =
        wave === 'noise'
          ? new AudioBufferSourceNode(context, { buffer: this.#noiseFor(context), loop: true })
          : new OscillatorNode(context, { type: wave });
      const pitched =
        'frequency' in source ? source : source.connect(new BiquadFilterNode(context));
      (pitched as OscillatorNode).frequency
        .setValueAtTime(fromHz, start)
        .exponentialRampToValueAtTime(toHz, end);
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(volume, start + 0.005)
        .exponentialRampToValueAtTime(0.0001, end);
      pitched.connect(envelope).connect(context.destination);
      source.start(start);
      source.stop(end);
    }
  }

  hostConnected(): void {
    this.#connected = true;
  }

  hostDisconnected(): void {
    this.#connected = false;
    this.#release();
  }

  /** Makes or resumes the context, if there may be sound. */
  #wake(): AudioContext | undefined {
    const allowed = this.#on && this.#connected && navigator.userActivation.hasBeenActive;
    if (!allowed || !globalThis.AudioContext) return undefined;
    const context = (this.#context ??= new AudioContext());
    if (context.state !== 'running') void context.resume().catch(() => undefined);
    return context;
  }

  #release(): void {
    void this.#context?.close();
    this.#context = undefined;
  }

  #noiseFor({ sampleRate }: AudioContext): AudioBuffer {
    if (!this.#noise) {
      this.#noise = new AudioBuffer({ length: sampleRate, sampleRate });
      const samples = Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1);
      this.#noise.copyToChannel(samples, 0);
    }
    return this.#noise;
  }
}
