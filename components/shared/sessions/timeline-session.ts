import type { Notes } from '../../../games/core/record.js';
import type { GameTypes, Outcome } from '../../../games/core/rules.js';
import type { Timeline } from '../../../games/core/timeline.js';
import type { Answer, Change, Session } from './session.js';

/** The reading half of a session whose whole game is known here. */
export abstract class TimelineSession<G extends GameTypes> implements Session<G> {
  readonly timeline: Timeline<G>;
  protected listener: ((change: Change<G>) => void) | undefined;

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

  get outcome(): Outcome | null {
    return this.timeline.outcome;
  }

  get record(): string {
    return this.timeline.record;
  }

  get state(): G['state'] {
    return this.timeline.state;
  }

  view(player: number): G['view'] {
    return this.timeline.view(player);
  }

  subscribe(listener: ((change: Change<G>) => void) | undefined): void {
    this.listener = listener;
  }

  protected get midTick(): boolean {
    return this.position % this.timeline.stride > 0;
  }
}
