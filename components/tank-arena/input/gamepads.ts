import type { ReactiveController } from 'lit';
import { Alarm } from '../../platform/alarm.js';
import { listen } from '../../platform/listener.js';
import type { Context } from '../texts.js';
import type { Controls } from './controls.js';
import { readerFor, type PadReader, type PadReading } from './pad-layouts.js';

const RESTING_POLL_MS = 50;

/** Gamepads send no events for their buttons, so they are asked at each tick. */
export class Gamepads implements ReactiveController {
  readonly #context: Context;
  readonly #controls: Controls;
  readonly #onStart: () => void;
  readonly #nextPoll: Alarm;
  readonly #readers = new Map<string, PadReader>();
  /** Spares a game without gamepads the cost of asking. */
  #present = false;
  #startHeld = false;

  constructor(context: Context, controls: Controls, onStart: () => void) {
    const { host } = context;
    this.#context = context;
    this.#controls = controls;
    this.#onStart = onStart;
    this.#nextPoll = new Alarm(host);
    host.addController(this);
    listen(host, window, 'gamepadconnected', () => this.hostUpdated());
    listen(host, host, 'focusin', () => this.hostUpdated());
    listen(host, window, 'gamepaddisconnected', () => controls.releaseAll());
  }

  poll(): void {
    if (!this.#present) return;
    const readings = this.#pads.map((pad) => this.#read(pad));
    const people = this.#context.session.people.length;
    readings.forEach(({ drive, fire }, index) => {
      // With one gamepad between two people, the first keeps the arrows.
      const person = Math.min(readings.length > 1 ? index : 1, people - 1);
      this.#controls.hold(`stick${index}`, person, drive);
      this.#controls.hold(`trigger${index}`, person, fire ? 'fire' : undefined);
    });
    const wasHeld = this.#startHeld;
    this.#startHeld = readings.some(({ start }) => start);
    if (this.#startHeld && !wasHeld) this.#onStart();
  }

  /** A resting game has no ticks, so a timer watches for Start while it has the focus and a pad. */
  hostUpdated(): void {
    const { running, visible } = this.#context;
    this.#present = this.#pads.length > 0;
    if (running || !visible || !this.#present) return;
    this.#nextPoll.set(RESTING_POLL_MS, () => {
      this.poll();
      this.hostUpdated();
    });
  }

  #read(pad: Gamepad): PadReading {
    // Chrome hands out a new object at each poll, and another pad may take an index over.
    const key = `${pad.index} ${pad.id}`;
    const read = this.#readers.get(key) ?? readerFor(pad);
    this.#readers.set(key, read);
    return read(pad);
  }

  get #pads(): Gamepad[] {
    if (!this.#context.host.shadowRoot?.activeElement) return [];
    try {
      return navigator.getGamepads().filter((pad) => !!pad);
    } catch {
      // An insecure page, or a frame's permissions policy, bars them.
      return [];
    }
  }
}
