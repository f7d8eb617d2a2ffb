import { refuse, type Bots, type GameTypes } from '../../../games/core/rules.js';
import type { Timeline } from '../../../games/core/timeline.js';
import type { Answer } from './session.js';
import { TimelineSession } from './timeline-session.js';

export type PageBot<G extends GameTypes> = (view: G['view']) => G['move'] | Promise<G['move']>;

/** A game on this device, from the end of its timeline. The opponents are those in its notes. */
export class LocalSession<G extends GameTypes> extends TimelineSession<G> {
  readonly #bots: (PageBot<G> | undefined)[];
  readonly #onBotFailure: (message: string) => void;
  /** The promise of the move that a bot is working on. Any other is stale. */
  #awaited: unknown;

  constructor(timeline: Timeline<G>, bots: Bots<G>, onBotFailure: (message: string) => void) {
    super(timeline);
    this.#bots = Array.from({ length: timeline.rules.players(timeline.options) }, (_, index) => {
      const opponent = timeline.notes.opponents.find(({ player }) => player === index);
      return opponent && bots.create(opponent.level, timeline.seed);
    });
    this.#onBotFailure = onBotFailure;
    if (timeline.position < timeline.length) this.goals = [timeline.length];
  }

  get people(): number[] {
    return [...this.#bots.keys()].filter((player) => !this.#bots[player]);
  }

  get due(): boolean {
    return !this.outcome && !this.#awaited && !!this.#bots[this.turn];
  }

  /** Lets a bot play for a person, or with `undefined` lets the person play again. */
  standIn(player: number, bot: PageBot<G> | undefined): void {
    this.#bots[player] = bot;
    this.#awaited = undefined;
  }

  submit(move: unknown): Answer {
    while (this.seeking) this.seekSlice();
    if (!this.outcome && this.#bots[this.turn]) return refuse('not-your-turn');
    const answer = this.#play(move);
    if (this.midTick) this.advance();
    return answer;
  }

  advance(input?: (player: number) => G['move']): void {
    if (this.outcome || this.seeking || this.#awaited) return;
    const { position, turn } = this;
    const bot = this.#bots[turn];
    if (bot) this.#ask(bot, input);
    else if (input) this.#play(input(turn));
    if (this.position > position && this.midTick) this.advance(input);
  }

  undo(): boolean {
    if (!this.timeline.undo()) return false;
    this.#awaited = undefined;
    this.listener?.({ type: 'jump' });
    return true;
  }

  #play(move: unknown): Answer {
    const { turn: player, timeline } = this;
    const played = timeline.play(move);
    if (!played.ok) return played;
    const { events } = played;
    this.listener?.({ type: 'move', player, move: timeline.rules.asMove(move), events });
    return { ok: true };
  }

  #ask(bot: PageBot<G>, input?: (player: number) => G['move']): void {
    let answer: ReturnType<PageBot<G>>;
    try {
      answer = bot(this.view(this.turn));
    } catch (error) {
      return this.#dismissBot(`threw ${error}`);
    }
    // Not `instanceof`: the promise may come from another frame.
    if (typeof Object(answer).then !== 'function') return this.#playForBot(answer);

    const awaited = (this.#awaited = Promise.resolve(answer));
    const settle = (act: () => void): void => {
      if (this.#awaited !== awaited || !this.listener) return;
      this.#awaited = undefined;
      act();
      if (this.midTick) this.advance(input);
    };
    awaited.then(
      (move) => settle(() => this.#playForBot(move)),
      (error) => settle(() => this.#dismissBot(`threw ${error}`)),
    );
  }

  #playForBot(move: unknown): void {
    const { turn, notes, timeline } = this;
    if (!notes.opponents.some(({ player }) => player === turn)) notes.assisted = true;
    const { ok, reason } = this.#play(move);
    if (ok) return;
    const shown = JSON.stringify(timeline.rules.asMove(move)) ?? 'its answer';
    this.#dismissBot(`had ${shown} refused (${reason})`);
  }

  #dismissBot(fault: string): void {
    this.standIn(this.turn, undefined);
    const move = Math.floor(this.position / this.timeline.stride) + 1;
    this.#onBotFailure(`At move ${move} the bot ${fault}.`);
  }
}
