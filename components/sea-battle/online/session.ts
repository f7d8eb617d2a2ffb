import * as v from 'valibot';
import type { Cell } from '../../../games/core/grid.js';
import { refuse } from '../../../games/core/rules.js';
import type { Timeline } from '../../../games/core/timeline.js';
import {
  answerShot,
  applyAnswer,
  applyPlacing,
  shotFault,
} from '../../../games/sea-battle/battle.js';
import { fleetFault } from '../../../games/sea-battle/ships.js';
import type {
  Answer as ShotAnswer,
  Battle,
  SeaBattleTypes,
  SeaBattleView,
  Ship,
} from '../../../games/sea-battle/types.js';
import { viewOf } from '../../../games/sea-battle/view.js';
import type { Channel, Fault, RemoteSession } from '../../features/online/lobby/index.js';
import type { Answer, Change } from '../../model/sessions/session.js';
import { TimelineSession } from '../../model/sessions/timeline-session.js';
import { battleMessage, type BattleMessage } from './messages.js';
import { commitmentTo, seal, type SealedFleet } from './sealed-fleet.js';

type G = SeaBattleTypes;

/** The player's own moves and the other side's messages, in order. The rest follows from them. */
const journal = v.array(v.tuple([v.picklist(['own', 'their']), battleMessage]));
const savedGame = v.object({ journal, draft: v.optional(v.unknown()) });

/**
 * Sea Battle with one fleet known. Both sides keep the public half of the game, and each answers
 * for its own ships. The timeline stays empty until the fleets are revealed; then the whole game
 * is played on it, which checks every answer and gives the outcome and the record.
 */
export class BattleSession extends TimelineSession<G> implements RemoteSession<G, BattleMessage> {
  readonly people: readonly number[];
  readonly due = false;
  draft: unknown;
  readonly #player: number;
  readonly #channel: Channel<BattleMessage>;
  readonly #journal: v.InferOutput<typeof journal> = [];
  /** All that has been sent to the other side, which may have missed the last of it. */
  readonly #sent: BattleMessage[] = [];
  #battle: Battle;
  #own: SealedFleet | undefined;
  #theirCommitment: string | undefined;
  #pendingShot: Cell | undefined;
  /** Not shown until the other fleet has been checked. */
  #lastShot: { battle: Battle; change: Change<G> } | undefined;

  constructor(timeline: Timeline<G>, player: number, channel: Channel<BattleMessage>) {
    super(timeline);
    this.people = [player];
    this.#player = player;
    this.#channel = channel;
    this.#battle = timeline.state.battle;
  }

  get waiting(): boolean {
    return !!this.#lastShot;
  }

  get saved(): v.InferOutput<typeof savedGame> {
    return { journal: this.#journal, draft: this.draft };
  }

  /** The messages received. */
  get progress(): number {
    return this.#journal.filter(([whose]) => whose === 'their').length;
  }

  /** Both place at once, so until then each side has the turn that suits it. */
  override get turn(): number {
    if (this.#battle.phase !== 'placing') return this.#battle.turn;
    return this.#own ? 1 - this.#player : this.#player;
  }

  override get position(): number {
    return Number(!!this.#own) + Number(!!this.#theirCommitment) + this.#battle.history.length;
  }

  override get state(): G['state'] {
    const fleets = this.timeline.state.fleets.with(this.#player, this.#own?.fleet ?? []);
    return { battle: this.#battle, fleets };
  }

  override view(player: number): SeaBattleView {
    const { battle, fleets } = this.state;
    return { ...viewOf(battle, player, fleets[player], fleets[1 - player]), turn: this.turn };
  }

  submit(value: unknown): Answer {
    if (this.outcome || !this.#channel.open) return refuse('game-over');
    const move = this.timeline.rules.asMove(value);
    if (!move) return refuse('malformed');
    if (this.turn !== this.#player || this.#pendingShot || this.#lastShot)
      return refuse('not-your-turn');
    const fault = 'fleet' in move ? this.#placingFault(move.fleet) : shotFault(this.#battle, move);
    if (fault) return refuse(fault);
    this.#playOwn(
      'fleet' in move ? { type: 'reveal', ...seal(move.fleet) } : { type: 'shot', cell: move },
    );
    return { ok: true };
  }

  /** The other side's moves come by themselves. */
  advance(): void {}

  get hasFriend(): boolean {
    return this.#channel.hasFriend;
  }

  restart(): void {
    this.#channel.rematch();
  }

  keepDraft(draft: unknown): void {
    this.draft = draft;
    this.#channel.save();
  }

  restore(saved: unknown): void {
    const game = v.parse(savedGame, saved);
    this.draft = game.draft;
    for (const [whose, entry] of game.journal) {
      if (whose === 'own') this.#playOwn(entry);
      else this.receive(entry);
    }
  }

  resume(theirProgress: number): void {
    if (theirProgress > this.#sent.length) return this.#channel.fail('mismatch');
    for (const missed of this.#sent.slice(theirProgress)) this.#channel.send(missed);
  }

  receive(message: BattleMessage): void {
    this.#journal.push(['their', message]);
    this.#channel.save();
    const fault = this.#handle(message);
    if (fault) this.#channel.fail(fault);
  }

  #placingFault(fleet: Ship[]): string | undefined {
    return this.#own ? 'already-placed' : fleetFault(this.options, fleet);
  }

  /** The player's legal move: a shot, or a fleet in the form that will reveal it at the end. */
  #playOwn(move: BattleMessage): void {
    this.#journal.push(['own', move]);
    this.#channel.save();
    if (move.type === 'shot') {
      this.#pendingShot = move.cell;
      this.#send(move);
    } else if (move.type === 'reveal') {
      this.#own = move;
      this.#send({ type: 'commit', commitment: commitmentTo(move, this.#player) });
      this.#placed(this.#player, structuredClone(move.fleet));
    }
  }

  #send(message: BattleMessage): void {
    this.#sent.push(message);
    this.#channel.send(message);
  }

  #handle(message: BattleMessage): Fault | undefined {
    const own = this.#own;
    if (message.type === 'commit' && !this.#theirCommitment) {
      this.#theirCommitment = message.commitment;
      this.#placed(1 - this.#player, []);
      return undefined;
    }
    if (!own) return 'bad-message';
    if (this.#lastShot) {
      return message.type === 'reveal' ? this.#finish(own, message, this.#lastShot) : 'bad-message';
    }
    if (message.type === 'answer' && this.#pendingShot) {
      return this.#applyShot(own, this.#pendingShot, message.answer);
    }
    const theirShot = message.type === 'shot' && this.turn !== this.#player;
    if (!theirShot || shotFault(this.#battle, message.cell)) return 'bad-message';
    const answer = answerShot(this.#battle, own.fleet, message.cell);
    this.#send({ type: 'answer', answer });
    return this.#applyShot(own, message.cell, answer);
  }

  #placed(player: number, fleet: Ship[]): void {
    const step = applyPlacing(this.#battle);
    if (step.ok) this.#battle = step.battle;
    this.listener?.({
      type: 'move',
      player,
      move: { fleet },
      events: [{ type: 'placed', player }],
    });
  }

  #applyShot(own: SealedFleet, cell: Cell, answer: ShotAnswer): Fault | undefined {
    const step = applyAnswer(this.#battle, cell, answer);
    if (!step.ok) return 'false-answer';
    const { battle, events } = step;
    const change: Change<G> = { type: 'move', player: this.turn, move: cell, events };
    this.#pendingShot = undefined;
    if (battle.outcome) {
      this.#lastShot = { battle, change };
      this.#send({ type: 'reveal', ...own });
      this.#channel.changed();
    } else {
      this.#battle = battle;
      this.listener?.(change);
    }
    return undefined;
  }

  #finish(
    own: SealedFleet,
    theirs: SealedFleet,
    { battle, change }: { battle: Battle; change: Change<G> },
  ): Fault | undefined {
    const { timeline } = this;
    if (commitmentTo(theirs, 1 - this.#player) !== this.#theirCommitment) return 'swapped-fleet';
    if (fleetFault(this.options, theirs.fleet)) return 'illegal-fleet';
    const fleets = this.#player === 0 ? [own, theirs] : [theirs, own];
    const moves = [...fleets.map(({ fleet }) => ({ fleet })), ...battle.history];
    let truth = timeline.state;
    for (const move of moves) {
      const step = timeline.rules.play(truth, move);
      if (step.ok) truth = step.state;
    }
    if (JSON.stringify(truth.battle) !== JSON.stringify(battle)) return 'false-answer';

    for (const move of moves) timeline.play(move);
    this.#battle = battle;
    this.#lastShot = undefined;
    this.#channel.changed();
    this.listener?.(change);
    return undefined;
  }
}
