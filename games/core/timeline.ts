import { GameError, quote } from './errors.js';
import { readSeed, resolveOptions } from './options.js';
import { damaged, MOST_STEPS, MOST_WORK, newer, tooLarge, writeRecord } from './record.js';
import type { Notes, ParsedRecord } from './record.js';
import { refuse } from './rules.js';
import type { GameTypes, Outcome, Played, Rules } from './rules.js';

/** Checkpoints are at least this many moves apart, and at most this many in number. */
const CHECKPOINTS = 256;

/**
 * One game as options, seed and moves, with the state at one position among those moves.
 * Playing, undoing, replaying and scrubbing are all movements along it.
 */
export class Timeline<G extends GameTypes> {
  readonly rules: Rules<G>;
  readonly options: G['options'];
  readonly seed: string;
  readonly notes: Notes = { assisted: false, opponents: [] };
  /** The moves in a step: all seats' in a game of ticks, otherwise 1. */
  readonly stride: number;
  #moves: string[] = [];
  #position = 0;
  #state: G['state'];
  /** Laid only while seeking, so that plain play keeps nothing but its moves. */
  #checkpoints: { position: number; state: G['state'] }[];

  constructor(rules: Rules<G>, options: object, seed: unknown) {
    this.rules = rules;
    this.options = resolveOptions(rules, options);
    this.seed = readSeed(seed);
    this.stride = rules.tick?.(this.options).moves ?? 1;
    this.#state = rules.setup(this.options, this.seed);
    this.#checkpoints = [{ position: 0, state: rules.copy(this.#state) }];
  }

  /** A record's game at its start. Each move is checked when the timeline first passes it. */
  static open<G extends GameTypes>(rules: Rules<G>, record: ParsedRecord): Timeline<G> {
    const { game, edition, runs, notes } = record;
    if (game !== rules.id) {
      throw new GameError('wrong-game', `The record is of ${quote(game)}, not of ${rules.id}.`);
    }
    if (edition > rules.edition) throw newer(`edition ${edition} of the rules`);
    if (edition < rules.edition) throw damaged(`the rules have no edition ${edition}`);
    const steps = runs.reduce((total, run) => total + run.count, 0);
    if (steps > MOST_STEPS) throw tooLarge(`${MOST_STEPS} moves or ticks`);

    let timeline: Timeline<G>;
    try {
      timeline = new Timeline(rules, record.options, record.seed);
    } catch (error) {
      throw illegal((error as Error).message);
    }
    if (steps * (rules.tick?.(timeline.options).work ?? 1) > MOST_WORK) {
      throw tooLarge(`${MOST_WORK} for ticks times atOnce`);
    }
    for (const { step, count } of runs) {
      const moves = step.split('_');
      if (moves.length > timeline.stride) throw damaged('a step has too many moves');
      for (let repeat = 0; repeat < count; repeat++) timeline.#moves.push(...moves);
    }
    Object.assign(timeline.notes, { assisted: notes.assisted, opponents: notes.opponents });
    return timeline;
  }

  get state(): G['state'] {
    return this.#state;
  }

  /** How many moves lead to the present state. */
  get position(): number {
    return this.#position;
  }

  get length(): number {
    return this.#moves.length;
  }

  get turn(): number {
    return this.rules.turn(this.#state);
  }

  get outcome(): Outcome | null {
    return this.rules.outcome(this.#state);
  }

  /** Holds all the moves, wherever the timeline stands. */
  get record(): string {
    const { rules, options, seed, notes } = this;
    const header = { game: rules.id, edition: rules.edition, options, seed, notes };
    return writeRecord(header, this.#moves, this.stride);
  }

  view(player: number): G['view'] {
    return this.rules.view(this.#state, player);
  }

  /** The move that leads on from a position, if there is a well-formed one. */
  moveAt(position: number): G['move'] | undefined {
    const token = this.#moves[position];
    return token ? this.rules.asMove(this.rules.read(token)) : undefined;
  }

  /** Adds a move at the present position, in place of any that followed. */
  play(value: unknown): Played<G> {
    const move = this.rules.asMove(value);
    const played = this.#apply(move);
    if (played.ok) {
      this.#cut(this.#position - 1);
      this.#moves.push(this.rules.write(move));
    }
    return played;
  }

  undo(): boolean {
    if (this.#position === 0) return false;
    this.seek(this.#position - 1);
    this.#cut(this.#position);
    this.notes.assisted = true;
    return true;
  }

  /** Plays the next move already held. Throws a `GameError` if the rules refuse it. */
  forward(): G['event'][] {
    const played = this.#apply(this.moveAt(this.#position));
    if (!played.ok) throw illegal(`move ${this.#position + 1} is refused (${played.reason}).`);
    return played.events;
  }

  /** Goes toward a position from 0 to `length`, by `mostMoves` at most. Throws as `forward` does. */
  seek(target: number, mostMoves = Infinity): void {
    const checkpoints = this.#checkpoints;
    const nearest = checkpoints.findLast(({ position }) => position <= target) ?? checkpoints[0];
    if (target < this.#position || nearest.position > this.#position) {
      this.#position = nearest.position;
      this.#state = this.rules.copy(nearest.state);
    }
    const spacing = Math.max(CHECKPOINTS, this.length / CHECKPOINTS);
    const stop = Math.min(target, this.#position + mostMoves);
    while (this.#position < stop) {
      this.forward();
      if (this.#position >= checkpoints[checkpoints.length - 1].position + spacing) {
        checkpoints.push({ position: this.#position, state: this.rules.copy(this.#state) });
      }
    }
  }

  #apply(move: G['move'] | undefined): Played<G> {
    if (this.outcome) return refuse('game-over');
    if (move === undefined) return refuse('malformed');
    const step = this.rules.play(this.#state, move);
    if (!step.ok) return step;
    this.#state = step.state;
    this.#position++;
    return { ok: true, events: step.events };
  }

  #cut(length: number): void {
    if (length === this.#moves.length) return;
    this.#moves.length = length;
    this.#checkpoints = this.#checkpoints.filter(({ position }) => position <= length);
  }
}

function illegal(cause: string): GameError {
  return new GameError('illegal-record', `The record breaks the rules: ${cause}`);
}
