import { digest } from '../../../../games/core/text.js';
import { Timeline } from '../../../../games/core/timeline.js';
import {
  Failure,
  illegalMove,
  type Contender,
  type Exercise,
  type Fault,
} from '../../bot-lab/engine/index.js';
import {
  asFailure,
  StudentBot,
  withPlayers,
  type Player,
  type RunContext,
} from '../bots/players.js';

/** Any other fault costs seconds each time, so it forfeits the bot's later matches too. */
const ONE_MATCH_FAULTS: Fault['type'][] = ['threw', 'illegal', 'no-bot'];

export interface Match {
  /** By seat. */
  players: Player[];
  /** Empty for a draw, or if both forfeit. */
  winners: number[];
  /** By seat: why that player forfeited. */
  failures: (Failure | undefined)[];
  /** Absent if it never began. */
  record: string | undefined;
}

interface Fixture {
  /** From 1. It picks the match's seed, and seeds the bots' own chance. */
  number: number;
  players: Player[];
}

/** Everyone plays everyone twice, once from each seat. */
export class RoundRobin {
  readonly exercise: Exercise;
  readonly players: Player[];
  /** Indexed by number, with gaps for those still to be played. */
  readonly #matches: Match[] = [];
  readonly #count: number;
  readonly #seed: string;
  /** Whether the bots only shoot, and so need their fleets placed for them. */
  readonly #solo: boolean;
  readonly #disqualified = new Map<Player, Failure>();

  constructor(exercise: Exercise, players: Player[], solo: boolean) {
    const [seed] = exercise.seeds;
    this.#count = players.length * (players.length - 1);
    const seeds = Array.from({ length: this.#count }, (_, index) => digest([seed, index]));
    this.exercise = { ...exercise, seeds };
    this.players = players;
    this.#seed = seed;
    this.#solo = solo;
  }

  get matches(): Match[] {
    return this.#matches.filter(Boolean);
  }

  /** From 0 to 1. */
  get done(): number {
    return this.matches.length / this.#count;
  }

  /** Nobody plays twice in a round, so each bot meets its matches in one order on any machine. */
  run(context: RunContext, onChange: () => void): Promise<void> {
    const atOnce = Math.min(4, navigator.hardwareConcurrency);
    return withPlayers(this.players, context, async () => {
      for (const round of roundsOf(this.players, this.#seed)) {
        const queue = round.values();
        const playFromQueue = async (): Promise<void> => {
          for (const fixture of queue) {
            context.signal.throwIfAborted();
            this.#addResult(fixture, await this.#play(fixture, context));
            onChange();
          }
        };
        await Promise.all(Array.from({ length: atOnce }, playFromQueue));
      }
    });
  }

  async #play({ number, players }: Fixture, context: RunContext): Promise<Match> {
    const { subject, options, seeds, level } = this.exercise;
    const seed = seeds[number - 1];
    const start = async (player: Player): Promise<Contender | Failure> =>
      this.#disqualified.get(player) ?? player.start(this.exercise, context).catch(asFailure);
    const started = await Promise.all(players.map(start));
    const failures = started.map((one) => (one instanceof Failure ? one : undefined));
    const survivors = (): number[] => [0, 1].filter((seat) => !failures[seat]);
    const contenders = started.map((one) => (one instanceof Failure ? undefined : one));
    const bots = contenders.map((one) => one?.bot(number, 0));
    const game = new Timeline(subject.rules, options, seed);
    const moves = [0, 0];
    const hasMoved = [false, false];
    const isForfeited = (): boolean => failures.some(Boolean);
    let recordAtForfeit: string | undefined;
    game.notes.assisted = true;
    // A bot that cannot move wins nothing, so after a forfeit the computer plays on until it has.
    while (!game.outcome && !(isForfeited() && survivors().every((seat) => hasMoved[seat]))) {
      const seat = game.turn;
      const view = game.view(seat);
      const needsFleet = this.#solo && (view as { phase?: string }).phase === 'placing';
      const own = needsFleet || failures[seat] ? undefined : bots[seat];
      try {
        const answer = await (own ?? subject.bots.create(level, `${seed} ${seat}`))(view);
        const played = game.play(answer);
        moves[seat]++;
        if (!played.ok) {
          const returned = contenders[seat]?.returned?.(number);
          throw illegalMove(answer, played.reason, number, moves[seat], returned);
        }
        hasMoved[seat] ||= !!own;
      } catch (error) {
        if (!isForfeited()) recordAtForfeit = game.record;
        failures[seat] = asFailure(error);
      }
    }
    return game.outcome && !isForfeited()
      ? { players, failures, winners: game.outcome.winners, record: game.record }
      : { players, failures, winners: survivors(), record: recordAtForfeit };
  }

  #addResult({ number }: Fixture, match: Match): void {
    this.#matches[number] = match;
    for (const [seat, player] of match.players.entries()) {
      const failure = match.failures[seat];
      if (!failure || !(player instanceof StudentBot)) continue;
      player.endRun();
      if (!ONE_MATCH_FAULTS.includes(failure.fault.type)) this.#disqualified.set(player, failure);
    }
  }
}

/** The circle method: one place stays, the rest turn, and each pair meets again with seats swapped. */
function roundsOf(players: Player[], seed: string): Fixture[][] {
  const lot = (player: Player): number => parseInt(digest([seed, players.indexOf(player)]), 36);
  const circle: (Player | undefined)[] = players.toSorted((a, b) => lot(a) - lot(b));
  if (circle.length % 2) circle.push(undefined);
  const rounds: Player[][][] = [];
  while (rounds.length < 2 * (circle.length - 1)) {
    const pairs = circle
      .slice(0, circle.length / 2)
      .map((player, index) => [player, circle.at(-1 - index)].filter((one) => !!one))
      .filter((pair) => pair.length === 2);
    rounds.push(
      pairs,
      pairs.map((pair) => pair.toReversed()),
    );
    circle.splice(1, 0, circle.pop());
  }
  let number = 0;
  return rounds.map((pairs) => pairs.map((pair) => ({ number: ++number, players: pair })));
}
