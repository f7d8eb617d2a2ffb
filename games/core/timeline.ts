import { readSeed, resolveOptions, withoutAddedDefaults } from './options.js';
import { illegal, RecordWriter, type Header, type Notes } from './record.js';
import { refuse, type GameTypes, type Outcome, type Played, type Rules } from './rules.js';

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
  readonly firstPlayer: number;
  readonly #writer: RecordWriter;
  readonly #moves: string[] = [];
  #position = 0;
  #state: G['state'];
  /** Laid only while seeking, so that plain play keeps nothing but its moves. */
  #checkpoints: { position: number; state: G['state'] }[];

  constructor(rules: Rules<G>, options: object, seed: unknown) {
    this.rules = rules;
    this.options = resolveOptions(rules, options);
    this.seed = readSeed(seed);
    this.stride = rules.tick?.(this.options).moves ?? 1;
    this.#writer = new RecordWriter(this.stride);
    this.#state = rules.setup(this.options, this.seed);
    this.firstPlayer = this.turn;
    this.#checkpoints = [{ position: 0, state: rules.copy(this.#state) }];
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

  get header(): Header {
    const { rules, seed, notes } = this;
    const options = withoutAddedDefaults(rules, this.options);
    return { game: rules.id, edition: rules.edition, options, seed, notes };
  }

  /** Holds all the moves, wherever the timeline stands. */
  get record(): string {
    return this.#writer.write(this.header, this.#moves);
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

  /** Adds moves in the game's notation at the end. Each is checked when it is first passed. */
  append(tokens: readonly string[]): void {
    this.#moves.push(...tokens);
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
    this.#writer.forget();
    this.#checkpoints = this.#checkpoints.filter(({ position }) => position <= length);
  }
}
