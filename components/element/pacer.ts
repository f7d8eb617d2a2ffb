import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import type { Controller } from '../model/controller.js';
import type { Answer, Change } from '../model/sessions/session.js';
import { Alarm } from '../platform/alarm.js';

/** A real-time replay moves its slider this many moves apart, not at every frame. */
const MOVES_PER_SLIDE = 12;

interface Timing {
  isRunning(): boolean;
  /** How long the last change takes to show, in ms. */
  pace(): number;
  showEnding(): void;
}

/** Times whatever happens by itself: a bot's move, a replay's next step, the ending. */
export class Pacer<G extends GameTypes> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #game: Controller<G>;
  readonly #timing: Timing;
  readonly #nextMove: Alarm;
  readonly #nextSlice: Alarm;
  readonly #ending: Alarm;

  constructor(host: ReactiveElement, game: Controller<G>, timing: Timing) {
    this.#host = host;
    this.#game = game;
    this.#timing = timing;
    this.#nextMove = new Alarm(host);
    this.#nextSlice = new Alarm(host);
    this.#ending = new Alarm(host);
    host.addController(this);
  }

  /** A move from the page, which should not have to wait for a reply that has nothing to show. */
  submit(move: unknown): Answer {
    const { session } = this.#game;
    const answer = session.submit(move);
    if (answer.ok && session.due && this.#timing.pace() === 0) session.advance();
    return answer;
  }

  changed(change: Change<G>): void {
    const { pace, showEnding } = this.#timing;
    const { replay, session } = this.#game;
    this.#nextMove.clear();
    this.#ending.clear();
    if (replay) {
      if (!replay.playing || replay.position % MOVES_PER_SLIDE === 0) this.#host.requestUpdate();
    } else if (session.outcome) this.#ending.set(change.type === 'move' ? pace() : 0, showEnding);
  }

  hostUpdated(): void {
    const { isRunning, pace } = this.#timing;
    const { session, replay, definition } = this.#game;
    if (session.seeking) this.#nextSlice.set(0, () => this.#game.seekSlice());
    else this.#nextSlice.clear();
    if (!definition.pacing.showsEachMove || !isRunning() || !session.due) this.#nextMove.clear();
    else if (!this.#nextMove.pending) {
      this.#nextMove.set(pace() / (replay?.speed ?? 1), () => session.advance());
    }
  }
}
