import { refuse } from '../../../games/core/rules.js';
import type { Outcome } from '../../../games/core/rules.js';
import type { Timeline } from '../../../games/core/timeline.js';
import { hashState } from '../../../games/tanks/hash.js';
import type { TanksMove, TanksTypes } from '../../../games/tanks/types.js';
import type { Answer, Change } from '../../shared/sessions/session.js';
import { TimelineSession } from '../../shared/sessions/timeline-session.js';
import type { Message } from '../protocol.js';
import type { Line, RemoteSession } from './remote-session.js';

type G = TanksTypes;

/** An input waits at least this many ticks, in which it travels to the other side. */
const DELAY = 4;
/** On a slow line it waits longer, up to this many. Beyond that the game slows down. */
const LONGEST_DELAY = 16;
/** Ticks played in one call, to make up for inputs that came late. */
const CATCH_UP = 2;
const LEAD_DECAY = 1 / 30;
const TICKS_PER_HASH = 30;
/** The game does not go on with more hashes than this uncompared. */
const MOST_HASHES = 2;
const WAITING_AFTER_MS = 500;

interface Checksum {
  tick: number;
  hash: number;
}

/**
 * The tank game in lockstep: each side runs the whole game, and plays a tick once it has both
 * inputs for it. Inputs are read and sent at a steady rate even while a tick is held up, so one
 * late packet does not make the other side late in turn.
 */
export class LockstepSession extends TimelineSession<G> implements RemoteSession<G> {
  readonly people: readonly number[];
  readonly due = false;
  waiting = false;
  readonly #player: number;
  readonly #line: Line;
  /** Inputs still to be played, and hashes still to be compared. */
  readonly #own = { inputs: [] as TanksMove[], hashes: [] as Checksum[] };
  readonly #their = { inputs: [] as TanksMove[], hashes: [] as Checksum[] };
  /** The most that the other side has lately reported, so that jitter causes no skipping. */
  #theirLead = 0;
  /** When `advance` first found nothing to play, if it has played nothing since. */
  #stalledAt: number | undefined;
  /** The last move, which is not told until both sides agree on how the game ended. */
  #finale: Change<G> | undefined;

  constructor(timeline: Timeline<G>, player: number, line: Line) {
    super(timeline);
    this.people = [player];
    this.#player = player;
    this.#line = line;
  }

  override get turn(): number {
    return this.#player;
  }

  override get outcome(): Outcome | null {
    return this.#finale ? null : this.timeline.outcome;
  }

  /** A move from the page counts as this side's input for one tick. */
  submit(value: unknown): Answer {
    if (this.timeline.outcome || !this.#line.open) return refuse('game-over');
    const move = this.timeline.rules.asMove(value);
    if (!move) return refuse('malformed');
    const taken = this.#wantsInput;
    this.advance(() => move);
    return taken ? { ok: true } : refuse('not-your-turn');
  }

  advance(input?: (player: number) => TanksMove): void {
    const { position } = this;
    if (input && this.#wantsInput) this.#give(input(this.#player));
    for (let ticks = 0; ticks < CATCH_UP && this.#canTick; ticks++) this.#tick();
    this.#noteProgress(this.position > position || !!this.outcome);
  }

  restart(): void {
    this.#line.rematch();
  }

  receive(message: Message): void {
    const { rules } = this.timeline;
    const { inputs, hashes } = this.#their;
    if (message.type === 'hash' && hashes.length <= MOST_HASHES) {
      hashes.push(message);
      return this.#compare();
    }
    const move = message.type === 'input' && rules.asMove(rules.read(message.move));
    if (!move || this.#lead < -LONGEST_DELAY) return this.#line.fail('bad-message');
    inputs.push(move);
    this.#theirLead = Math.max(message.lead, this.#theirLead - LEAD_DECAY);
  }

  /** How many more inputs this side has given than it has received. */
  get #lead(): number {
    return this.#own.inputs.length - this.#their.inputs.length;
  }

  get #playing(): boolean {
    return this.#line.open && !this.timeline.outcome;
  }

  /**
   * The two leads add up to the round trip. The side with more than its share skips a beat, which
   * keeps the two clocks together and the delay as short as the line allows.
   */
  get #wantsInput(): boolean {
    const fair = this.#lead <= Math.max(DELAY, this.#theirLead + 1);
    return this.#playing && fair && this.#own.inputs.length < LONGEST_DELAY;
  }

  get #canTick(): boolean {
    const { inputs, hashes } = this.#own;
    const ready = inputs.length > DELAY && this.#their.inputs.length > 0;
    return this.#playing && ready && hashes.length < MOST_HASHES;
  }

  #noteProgress(made: boolean): void {
    const now = performance.now();
    this.#stalledAt = made ? undefined : (this.#stalledAt ?? now);
    const waiting = now - (this.#stalledAt ?? now) > WAITING_AFTER_MS;
    if (waiting === this.waiting) return;
    this.waiting = waiting;
    this.#line.changed();
  }

  #give(input: TanksMove): void {
    const lead = Math.max(0, this.#lead);
    this.#own.inputs.push({ ...input });
    this.#line.send({ type: 'input', move: this.timeline.rules.write(input), lead });
  }

  #tick(): void {
    const { timeline } = this;
    for (const player of [0, 1]) {
      const [move] = (player === this.#player ? this.#own : this.#their).inputs.splice(0, 1);
      const played = timeline.play(move);
      const events = played.ok ? played.events : [];
      const change: Change<G> = { type: 'move', player, move, events };
      if (timeline.outcome) this.#finale = change;
      else this.listener?.(change);
    }
    const { tick, outcome } = timeline.state;
    if (outcome || tick % TICKS_PER_HASH === 0) {
      const checksum = { tick, hash: hashState(timeline.state) };
      this.#own.hashes.push(checksum);
      this.#line.send({ type: 'hash', ...checksum });
    }
    this.#compare();
  }

  #compare(): void {
    const [own, their] = [this.#own.hashes, this.#their.hashes];
    // A hash for a tick that has none here means that the game has ended on their side alone.
    while (their.length > 0 && (own.length > 0 || their[0].tick <= this.state.tick)) {
      if (own.shift()?.hash !== their.shift()?.hash) return this.#line.fail('mismatch');
    }
    const finale = this.#finale;
    if (!finale || own.length > 0) return;
    this.#finale = undefined;
    this.#noteProgress(true);
    this.listener?.(finale);
  }
}
