import * as v from 'valibot';
import { openRecord } from '../../../games/core/open-record.js';
import { refuse, type Outcome } from '../../../games/core/rules.js';
import type { Timeline } from '../../../games/core/timeline.js';
import { hashState } from '../../../games/tanks/hash.js';
import type { TanksMove, TanksTypes, TanksView } from '../../../games/tanks/types.js';
import { count, type Channel, type RemoteSession } from '../../features/online/lobby/index.js';
import type { Answer, Change } from '../../model/sessions/session.js';
import { TimelineSession } from '../../model/sessions/timeline-session.js';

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

export const lockstepMessage = v.variant('type', [
  v.object({
    type: v.literal('input'),
    move: v.pipe(v.string(), v.length(1)),
    lead: v.pipe(count, v.maxValue(99)),
  }),
  v.object({ type: v.literal('hash'), tick: count, hash: count }),
]);
export type LockstepMessage = v.InferOutput<typeof lockstepMessage>;

const savedGame = v.object({ record: v.string(), position: count, isEndAgreed: v.boolean() });

interface Checksum {
  tick: number;
  hash: number;
}

function emptyQueues(): { inputs: TanksMove[]; hashes: Checksum[] } {
  return { inputs: [], hashes: [] };
}

/**
 * The tank game in lockstep: each side runs the whole game, and plays a tick once it has both
 * inputs for it. Inputs are read and sent at a steady rate even while a tick is held up, so one
 * late packet does not make the other side late in turn.
 */
export class LockstepSession
  extends TimelineSession<G>
  implements RemoteSession<G, LockstepMessage>
{
  readonly people: readonly number[];
  readonly due = false;
  waiting = false;
  readonly #player: number;
  readonly #channel: Channel<LockstepMessage>;
  /** Inputs still to be played, and hashes still to be compared. */
  #own = emptyQueues();
  #their = emptyQueues();
  /** The most that the other side has lately reported, so that jitter causes no skipping. */
  #theirLead = 0;
  /** When `advance` first found nothing to play, if it has played nothing since. */
  #stalledAt: number | undefined;
  /** Held back from the listener until both sides agree on how the game ended. */
  #lastMove: Change<G> | undefined;
  #bot: ((view: TanksView) => TanksMove) | undefined;

  constructor(timeline: Timeline<G>, player: number, channel: Channel<LockstepMessage>) {
    super(timeline);
    this.people = [player];
    this.#player = player;
    this.#channel = channel;
  }

  override get turn(): number {
    return this.#player;
  }

  override get outcome(): Outcome | null {
    return this.#lastMove ? null : this.timeline.outcome;
  }

  get saved(): v.InferOutput<typeof savedGame> {
    return { record: this.record, position: this.position, isEndAgreed: !!this.outcome };
  }

  /** The ticks played. */
  get progress(): number {
    return Math.floor(this.position / this.timeline.stride);
  }

  /** A move from the page counts as this side's input for one tick. */
  submit(value: unknown): Answer {
    if (this.timeline.outcome || !this.#channel.open) return refuse('game-over');
    const move = this.timeline.rules.asMove(value);
    if (!move) return refuse('malformed');
    const taken = this.#wantsInput;
    this.advance(() => move);
    return taken ? { ok: true } : refuse('not-your-turn');
  }

  advance(input?: (player: number) => TanksMove): void {
    const { position } = this;
    if (input && this.#wantsInput) this.#addOwnInput(input(this.#player));
    for (let ticks = 0; ticks < CATCH_UP && this.#canTick; ticks++) this.#tick();
    this.#noteProgress(this.position > position || !!this.outcome);
  }

  get hasFriend(): boolean {
    return this.#channel.hasFriend;
  }

  restart(): void {
    this.#channel.rematch();
  }

  restore(saved: unknown): void {
    const { record, position, isEndAgreed } = v.parse(savedGame, saved);
    const played = openRecord([this.timeline.rules], record);
    for (let at = 0; at < position && at < played.length; at++) this.#play(played.moveAt(at));
    if (isEndAgreed) this.#lastMove = undefined;
  }

  /** Inputs that were on their way are lost, so the side that is ahead goes back to the other. */
  resume(theirProgress: number): void {
    [this.#own, this.#their] = [emptyQueues(), emptyQueues()];
    if (theirProgress < this.progress) {
      if (this.outcome) return this.#channel.fail('mismatch');
      this.#lastMove = undefined;
      this.timeline.seek(theirProgress * this.timeline.stride);
      this.listener?.({ type: 'jump' });
    }
    this.#sendHash();
  }

  standIn(bot: (view: TanksView) => TanksMove): void {
    [this.#own, this.#their] = [emptyQueues(), emptyQueues()];
    this.#bot = bot;
    // Not one of the record's opponents, since the earlier moves in that seat are a person's.
    this.notes.assisted = true;
    this.#compareHashes();
  }

  receive(message: LockstepMessage): void {
    const { rules } = this.timeline;
    const { inputs, hashes } = this.#their;
    if (message.type === 'hash' && hashes.length <= MOST_HASHES) {
      hashes.push(message);
      return this.#compareHashes();
    }
    const move = message.type === 'input' && rules.asMove(rules.read(message.move));
    if (!move || this.#lead < -LONGEST_DELAY) return this.#channel.fail('bad-message');
    inputs.push(move);
    this.#theirLead = Math.max(message.lead, this.#theirLead - LEAD_DECAY);
  }

  /** How many more inputs this side has given than it has received. */
  get #lead(): number {
    return this.#own.inputs.length - this.#their.inputs.length;
  }

  get #playing(): boolean {
    return this.#channel.open && (this.#channel.inSync || !!this.#bot) && !this.timeline.outcome;
  }

  /**
   * The two leads add up to the round trip. The side with more than its share skips an input, which
   * keeps the two clocks together and the delay as short as the line allows.
   */
  get #wantsInput(): boolean {
    const fair = this.#lead <= Math.max(DELAY, this.#theirLead + 1);
    return this.#playing && fair && this.#own.inputs.length < LONGEST_DELAY;
  }

  get #canTick(): boolean {
    const { inputs, hashes } = this.#own;
    const ready = inputs.length > (this.#bot ? 0 : DELAY) && this.#their.inputs.length > 0;
    return this.#playing && ready && hashes.length < MOST_HASHES;
  }

  #noteProgress(made: boolean): void {
    const now = performance.now();
    this.#stalledAt = made ? undefined : (this.#stalledAt ?? now);
    const waiting = now - (this.#stalledAt ?? now) > WAITING_AFTER_MS;
    if (waiting === this.waiting) return;
    this.waiting = waiting;
    this.#channel.changed();
  }

  #addOwnInput(input: TanksMove): void {
    const lead = Math.max(0, this.#lead);
    this.#own.inputs.push({ ...input });
    if (this.#bot) this.#their.inputs.push(this.#bot(this.view(1 - this.#player)));
    else this.#channel.send({ type: 'input', move: this.timeline.rules.write(input), lead });
  }

  #tick(): void {
    for (const player of [0, 1]) {
      this.#play((player === this.#player ? this.#own : this.#their).inputs.shift());
    }
    const { tick, outcome } = this.state;
    if (outcome || tick % TICKS_PER_HASH === 0) this.#sendHash();
    this.#compareHashes();
  }

  #play(input: TanksMove | undefined): void {
    const { timeline } = this;
    const player = timeline.turn;
    const played = timeline.play(input);
    if (!input || !played.ok) return;
    const change: Change<G> = { type: 'move', player, move: input, events: played.events };
    if (timeline.outcome) this.#lastMove = change;
    else this.listener?.(change);
  }

  /** Saved first, so that a reload never takes back a tick on which the two sides have agreed. */
  #sendHash(): void {
    this.#channel.save();
    if (this.#bot) return;
    const checksum = { tick: this.state.tick, hash: hashState(this.state) };
    this.#own.hashes.push(checksum);
    this.#channel.send({ type: 'hash', ...checksum });
  }

  #compareHashes(): void {
    const [own, their] = [this.#own.hashes, this.#their.hashes];
    // A hash for a tick that has none here means that the game has ended on their side alone.
    while (their.length > 0 && (own.length > 0 || their[0].tick <= this.state.tick)) {
      if (own.shift()?.hash !== their.shift()?.hash) return this.#channel.fail('mismatch');
    }
    const lastMove = this.#lastMove;
    if (!lastMove || own.length > 0) return;
    this.#lastMove = undefined;
    this.#channel.save();
    this.#noteProgress(true);
    this.listener?.(lastMove);
  }
}
