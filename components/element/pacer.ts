import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import { Alarm } from '../platform/alarm.js';
import type { Pacing } from '../model/pacing.js';
import type { Play } from '../model/controller.js';
import type { Answer, Change } from '../model/sessions/session.js';

/** A real-time replay moves its slider this many moves apart, not at every frame. */
const MOVES_PER_SLIDE = 12;

export interface PacerParts<G extends GameTypes> {
  readonly host: ReactiveElement;
  readonly pacing: Pacing;
  readonly play: Play<G>;
  isRunning(): boolean;
  /** How long the last change takes to show, in ms. */
  pace(): number;
  showEnding(): void;
}

/** Times whatever happens by itself: a bot's move, a replay's next step, the ending. */
export class Pacer<G extends GameTypes> implements ReactiveController {
  readonly #parts: PacerParts<G>;
  readonly #nextMove: Alarm;
  readonly #nextSlice: Alarm;
  readonly #ending: Alarm;

  constructor(parts: PacerParts<G>) {
    const { host } = parts;
    this.#parts = parts;
    this.#nextMove = new Alarm(host);
    this.#nextSlice = new Alarm(host);
    this.#ending = new Alarm(host);
    host.addController(this);
  }

  /** A move from the page, which should not have to wait for a reply that has nothing to show. */
  submit(move: unknown): Answer {
    const { play, pace } = this.#parts;
    const { session } = play;
    const answer = session.submit(move);
    if (answer.ok && session.due && pace() === 0) session.advance();
    return answer;
  }

  changed(change: Change<G>): void {
    const { host, play, pace, showEnding } = this.#parts;
    const { replay, session } = play;
    this.#nextMove.clear();
    this.#ending.clear();
    if (replay) {
      if (!replay.playing || replay.position % MOVES_PER_SLIDE === 0) host.requestUpdate();
    } else if (session.outcome) this.#ending.set(change.type === 'move' ? pace() : 0, showEnding);
  }

  hostUpdated(): void {
    const { pacing, play, isRunning, pace } = this.#parts;
    const { session, replay } = play;
    if (session.seeking) this.#nextSlice.set(0, () => play.seekSlice());
    else this.#nextSlice.clear();
    if (!pacing.showsEachMove || !isRunning() || !session.due) this.#nextMove.clear();
    else if (!this.#nextMove.pending) {
      this.#nextMove.set(pace() / (replay?.speed ?? 1), () => session.advance());
    }
  }
}
