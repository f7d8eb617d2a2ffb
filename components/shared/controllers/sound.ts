import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** One synthesised note that fades out. For `noise`, the pitch is that of a low-pass filter. */
export type Tone = readonly [
  wave: 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise',
  fromHz: number,
  toHz: number,
  seconds: number,
  volume: number,
  delaySeconds?: number,
];

/** Takes an audio context at the first sound, and gives it up when muted or removed. */
export class Sound implements ReactiveController {
  #on = false;
  #connected = false;
  #context: AudioContext | undefined;
  #noise: AudioBuffer | undefined;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  get on(): boolean {
    return this.#on;
  }

  set on(on: boolean) {
    this.#on = on;
    if (!on) this.#release();
  }

  play(tones: readonly Tone[]): void {
    // Before the first gesture a browser would hold the sounds, then play them all at once.
    if (!this.#on || !this.#connected || !navigator.userActivation.hasBeenActive) return;
    const context = (this.#context ??= new AudioContext());
    void context.resume().catch(() => undefined);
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
