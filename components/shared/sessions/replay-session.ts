import { refuse } from '../../../games/core/rules.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Answer } from './session.js';
import { TimelineSession } from './timeline-session.js';

/** Long enough that most records open in one go, short enough that the page stays alive. */
const SLICE_MS = 30;

/** A record being watched. A step is one move, or one tick. */
export class ReplaySession<G extends GameTypes> extends TimelineSession<G> {
  readonly people: readonly number[] = [];
  playing = false;
  speed = 1;
  /** The positions still to reach. The first is the end, so that every move is checked. */
  #goals: number[] = [this.timeline.length];
  #checked = false;

  get steps(): number {
    return Math.ceil(this.timeline.length / this.timeline.stride);
  }

  get step(): number {
    return Math.ceil((this.#goals.at(-1) ?? this.position) / this.timeline.stride);
  }

  /** Whether `work` has more to do before the wanted position is shown. */
  get busy(): boolean {
    return this.#goals.length > 0;
  }

  get due(): boolean {
    return this.playing && !this.busy;
  }

  submit(): Answer {
    return refuse('replay');
  }

  advance(): void {
    if (this.due) this.stepForward();
  }

  stepForward(): void {
    const { timeline } = this;
    while (!this.busy && this.position < timeline.length) {
      const player = this.turn;
      const move = timeline.moveAt(this.position);
      const events = timeline.forward();
      this.playing &&= this.position < timeline.length;
      this.listener?.({ type: 'move', player, move, events });
      if (!this.midTick) return;
    }
  }

  goTo(step: number): void {
    const { length, stride } = this.timeline;
    const goal = Math.max(0, Math.min(step * stride, length));
    this.#goals = this.#checked ? [goal] : [length, goal];
    this.playing &&= goal < length;
  }

  /** Moves toward the wanted position for a moment. Throws a `GameError` at an illegal move. */
  work(): void {
    const deadline = performance.now() + SLICE_MS;
    while (this.busy && performance.now() < deadline) {
      this.timeline.seek(this.#goals[0], 8);
      if (this.position !== this.#goals[0]) continue;
      this.#checked = true;
      this.#goals.shift();
    }
    if (!this.busy) this.listener?.({ type: 'jump' });
  }
}
