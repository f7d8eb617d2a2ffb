import { measure, type Exercise, type Failure, type Measurement } from '../bot-lab/engine/index.js';
import { asFailure, withPlayers, type Player, type RunContext } from './players.js';

/** Measures each player alone on the same seeds: a class's grading, or its tournament in Lines. */
export class Measuring {
  readonly exercise: Exercise;
  readonly players: Player[];
  readonly results = new Map<Player, Measurement | Failure>();
  /** From 0 to 1. */
  done: number;

  constructor(exercise: Exercise, players: Player[]) {
    this.exercise = exercise;
    this.players = players;
    this.done = players.length === 0 ? 1 : 0;
  }

  async run(context: RunContext): Promise<void> {
    const { exercise, players, results } = this;
    const advance = (share: number): void => {
      this.done = (results.size + share) / players.length;
      context.onChange();
    };
    for (const player of players) {
      context.signal.throwIfAborted();
      await withPlayers([player], context, async () => {
        const result = player
          .start(exercise, context)
          .then((bot) => measure(exercise, bot, advance));
        results.set(player, await result.catch(asFailure));
      });
      advance(0);
    }
  }
}
