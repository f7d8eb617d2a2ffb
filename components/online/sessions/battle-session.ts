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
import type { Answer, Change } from '../../shared/sessions/session.js';
import { TimelineSession } from '../../shared/sessions/timeline-session.js';
import type { Message } from '../protocol.js';
import type { Fault, Line, RemoteSession } from './remote-session.js';
import { commitmentTo, seal } from './sealed-fleet.js';
import type { SealedFleet } from './sealed-fleet.js';

type G = SeaBattleTypes;

/**
 * Sea Battle with one fleet known. Both sides keep the public half of the game, and each answers
 * for its own ships. The timeline stays empty until the fleets are revealed; then the whole game
 * is played on it, which checks every answer and gives the outcome and the record.
 */
export class BattleSession extends TimelineSession<G> implements RemoteSession<G> {
  readonly people: readonly number[];
  readonly due = false;
  readonly #player: number;
  readonly #line: Line;
  #battle: Battle;
  #own: SealedFleet | undefined;
  #theirCommitment: string | undefined;
  /** The shot that awaits its answer. */
  #aimed: Cell | undefined;
  /** The last shot, which is not shown until the other fleet has been checked. */
  #finale: { battle: Battle; change: Change<G> } | undefined;

  constructor(timeline: Timeline<G>, player: number, line: Line) {
    super(timeline);
    this.people = [player];
    this.#player = player;
    this.#line = line;
    this.#battle = timeline.state.battle;
  }

  get waiting(): boolean {
    return !!this.#finale;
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
    if (this.outcome || !this.#line.open) return refuse('game-over');
    const move = this.timeline.rules.asMove(value);
    if (!move) return refuse('malformed');
    if (this.turn !== this.#player || this.#aimed || this.#finale) return refuse('not-your-turn');
    const fault = 'fleet' in move ? this.#place(move.fleet) : this.#shoot(move);
    return fault ? refuse(fault) : { ok: true };
  }

  /** The other side's moves come by themselves. */
  advance(): void {}

  restart(): void {
    this.#line.rematch();
  }

  receive(message: Message): void {
    const fault = this.#hear(message);
    if (fault) this.#line.fail(fault);
  }

  #place(fleet: Ship[]): string | undefined {
    const fault = this.#own ? 'already-placed' : fleetFault(this.options, fleet);
    if (fault) return fault;
    this.#own = seal(fleet);
    this.#line.send({ type: 'commit', commitment: commitmentTo(this.#own, this.#player) });
    this.#placed(this.#player, structuredClone(fleet));
    return undefined;
  }

  #shoot(cell: Cell): string | undefined {
    const fault = shotFault(this.#battle, cell);
    if (fault) return fault;
    this.#aimed = cell;
    this.#line.send({ type: 'shot', cell });
    return undefined;
  }

  #hear(message: Message): Fault | undefined {
    const own = this.#own;
    if (message.type === 'commit' && !this.#theirCommitment) {
      this.#theirCommitment = message.commitment;
      this.#placed(1 - this.#player, []);
      return undefined;
    }
    if (!own) return 'bad-message';
    if (this.#finale) {
      return message.type === 'reveal' ? this.#finish(own, message, this.#finale) : 'bad-message';
    }
    if (message.type === 'answer' && this.#aimed) {
      return this.#land(own, this.#aimed, message.answer);
    }
    const theirShot = message.type === 'shot' && this.turn !== this.#player;
    if (!theirShot || shotFault(this.#battle, message.cell)) return 'bad-message';
    const answer = answerShot(this.#battle, own.fleet, message.cell);
    this.#line.send({ type: 'answer', answer });
    return this.#land(own, message.cell, answer);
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

  #land(own: SealedFleet, cell: Cell, answer: ShotAnswer): Fault | undefined {
    const step = applyAnswer(this.#battle, cell, answer);
    if (!step.ok) return 'false-answer';
    const { battle, events } = step;
    const change: Change<G> = { type: 'move', player: this.turn, move: cell, events };
    this.#aimed = undefined;
    if (battle.outcome) {
      this.#finale = { battle, change };
      this.#line.send({ type: 'reveal', ...own });
      this.#line.changed();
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
    this.#finale = undefined;
    this.#line.changed();
    this.listener?.(change);
    return undefined;
  }
}
