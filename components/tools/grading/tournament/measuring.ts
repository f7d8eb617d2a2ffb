import type { Exercise } from '../../bot-lab/engine/index.js';
import type { Result } from '../bots/marks.js';
import { measureAlone, type Player, type RunContext } from '../bots/players.js';

/** The tournament of a game for one: each player is measured alone, on the same seeds. */
export class Measuring {
  readonly exercise: Exercise;
  readonly players: Player[];
  readonly results = new Map<Player, Result>();
  /** From 0 to 1. */
  done = 0;

  constructor(exercise: Exercise, players: Player[]) {
    this.exercise = exercise;
    this.players = players;
  }

  async run(context: RunContext, onChange: () => void): Promise<void> {
    const { exercise, players, results } = this;
    const advance = (share: number): void => {
      this.done = (results.size + share) / players.length;
      onChange();
    };
    for (const player of players) {
      results.set(player, await measureAlone(player, exercise, context, advance));
      advance(0);
    }
  }
}
