import type { ReactiveController } from 'lit';
import { directionOf } from '../../../games/tanks/units.js';
import { Alarm } from '../../shared/controllers/alarm.js';
import { listen } from '../../shared/controllers/listener.js';
import type { TankTable } from '../definition.js';
import type { Controls } from './controls.js';

/** Buttons of the standard layout. All before Select fire. */
const [SELECT, START, UP, DOWN, LEFT, RIGHT] = [8, 9, 12, 13, 14, 15];
const DEAD_ZONE = 0.4;
const RESTING_POLL_MS = 50;

/** Gamepads send no events for their buttons, so they are asked at each tick. */
export class Gamepads implements ReactiveController {
  readonly #table: TankTable;
  readonly #controls: Controls;
  readonly #onStart: () => void;
  readonly #nextPoll: Alarm;
  /** Spares a game without gamepads the cost of asking. */
  #present = false;
  #startHeld = false;

  constructor(table: TankTable, controls: Controls, onStart: () => void) {
    const { host } = table;
    this.#table = table;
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
    const pads = this.#pads;
    const people = this.#table.session.people.length;
    pads.forEach(({ axes: [x = 0, y = 0], buttons }, index) => {
      const down = (button: number): number => Number(buttons[button]?.pressed ?? 0);
      const dx = down(RIGHT) - down(LEFT) || x;
      const dy = down(DOWN) - down(UP) || y;
      const drive = Math.hypot(dx, dy) > DEAD_ZONE ? directionOf(dx, dy) : undefined;
      const fires = buttons.slice(0, SELECT).some(({ pressed }) => pressed);
      // With one gamepad between two people, the first keeps the arrows.
      const person = Math.min(pads.length > 1 ? index : 1, people - 1);
      this.#controls.hold(`stick${index}`, person, drive);
      this.#controls.hold(`trigger${index}`, person, fires ? 'fire' : undefined);
    });
    const wasHeld = this.#startHeld;
    this.#startHeld = pads.some(({ buttons }) => buttons[START]?.pressed);
    if (this.#startHeld && !wasHeld) this.#onStart();
  }

  /** A resting game waits for Start, but only while it has both the focus and a gamepad. */
  hostUpdated(): void {
    const { running, visibility } = this.#table;
    this.#present = this.#pads.length > 0;
    if (running || !visibility.visible || !this.#present) return;
    this.#nextPoll.set(RESTING_POLL_MS, () => {
      this.poll();
      this.hostUpdated();
    });
  }

  get #pads(): Gamepad[] {
    if (!this.#table.host.shadowRoot?.activeElement) return [];
    try {
      return navigator.getGamepads().filter((pad) => !!pad);
    } catch {
      // An insecure page, or a frame's permissions policy, bars them.
      return [];
    }
  }
}
