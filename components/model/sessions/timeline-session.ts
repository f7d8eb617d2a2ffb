import type { Header, Notes } from '../../../games/core/record.js';
import type { GameTypes, Outcome } from '../../../games/core/rules.js';
import type { Timeline } from '../../../games/core/timeline.js';
import { openingMoves } from '../setup.js';
import type { Answer, Change, Session } from './session.js';

/** Long enough that most records open in one go, short enough that the page stays alive. */
const SLICE_MS = 30;
const MOVES_PER_LOOK_AT_CLOCK = 8;

/** The reading half of a session whose whole game is known here. */
export abstract class TimelineSession<G extends GameTypes> implements Session<G> {
  readonly timeline: Timeline<G>;
  protected listener: ((change: Change<G>) => void) | undefined;
  /** The positions still to reach, in order. */
  protected goals: number[] = [];

  constructor(timeline: Timeline<G>) {
    this.timeline = timeline;
  }

  abstract readonly people: readonly number[];
  abstract readonly due: boolean;
  abstract submit(move: unknown): Answer;
  abstract advance(input?: (player: number) => G['move']): void;

  get options(): G['options'] {
    return this.timeline.options;
  }

  get seed(): string {
    return this.timeline.seed;
  }

  get notes(): Notes {
    return this.timeline.notes;
  }

  get turn(): number {
    return this.timeline.turn;
  }

  get position(): number {
    return this.timeline.position;
  }

  get begun(): boolean {
    return this.seeking || this.position > openingMoves(this.timeline);
  }

  get outcome(): Outcome | null {
    return this.timeline.outcome;
  }

  get header(): Header {
    return this.timeline.header;
  }

  get record(): string {
    return this.timeline.record;
  }

  get state(): G['state'] {
    return this.timeline.state;
  }

  get seeking(): boolean {
    return this.goals.length > 0;
  }

  view(player: number): G['view'] {
    return this.timeline.view(player);
  }

  score(player: number): number {
    return this.timeline.rules.score(this.state, player);
  }

  seekSlice(): void {
    const deadline = performance.now() + SLICE_MS;
    while (this.seeking && performance.now() < deadline) {
      this.timeline.seek(this.goals[0], MOVES_PER_LOOK_AT_CLOCK);
      if (this.position === this.goals[0]) this.goals.shift();
    }
    if (!this.seeking) this.listener?.({ type: 'jump', arrived: true });
  }

  subscribe(listener: ((change: Change<G>) => void) | undefined): void {
    this.listener = listener;
  }

  protected get midTick(): boolean {
    return this.position % this.timeline.stride > 0;
  }
}
