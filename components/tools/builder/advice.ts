import type { ReactiveControllerHost } from 'lit';
import type { Job } from '../../../games/core/job.js';
import type { Level } from '../../../games/core/rules.js';
import { isPuzzle } from '../../../games/lines/options.js';
import { solving, type Solution } from '../../../games/lines/puzzles/solve.js';
import type { LinesOptions } from '../../../games/lines/types.js';
import { playOut, startGame, type Setup } from '../../model/index.js';
import { BackgroundJob } from '../../platform/index.js';
import { builtIn, measure, type Exercise } from '../bot-lab/engine/index.js';
import { without, type Embed } from '../site-page/index.js';
import { definitionOf, read } from './reading.js';

/** The bot whose score is the goal until the teacher chooses another. It plays first. */
export const SUGGESTED_LEVEL = 'normal';
const LEVELS_IN_TURN = [SUGGESTED_LEVEL, 'easy', 'expert'] as const;
/** A change of these leaves the bots' scores and the solution as they are. */
const BESIDE_THE_GAME =
  'heading instructions caption starter count goal code-language lang theme id'.split(' ');

/** What the solver and the bots make of the author's game. They work in the background. */
export class Advice {
  isPuzzle = false;
  isPlayed = false;
  /** Of the bots that have finished. `null` is a game that would meet no goal. */
  scores: Partial<Record<Level, number | null>> = {};
  readonly #host: ReactiveControllerHost;
  readonly #solver: BackgroundJob<Solution>;
  readonly #players: BackgroundJob<void>;
  #measuring = new AbortController();
  #taskKey: string | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.#solver = new BackgroundJob(host);
    this.#players = new BackgroundJob(host);
  }

  /** `undefined` while the solver is at work. */
  get solution(): Solution | undefined {
    return this.#solver.result;
  }

  /** `wantsGoal` sets the bots playing. */
  update(embed: Embed, wantsGoal: boolean): void {
    const task = without(embed, ...BESIDE_THE_GAME);
    const taskKey = JSON.stringify([task, wantsGoal]);
    if (taskKey === this.#taskKey) return;
    this.#taskKey = taskKey;
    const { game, rules, errors, page, lab } = read(task);
    const isGood = errors.length === 0;
    this.isPuzzle = isGood && isPuzzle(rules as LinesOptions);
    this.isPlayed = isGood && wantsGoal;
    this.scores = {};
    this.#solver.start(this.isPuzzle ? solving(rules as LinesOptions) : undefined);
    this.#players.start(this.isPlayed && page ? this.#play(game, page.setup) : undefined);
    this.#measuring.abort();
    if (this.isPlayed && lab) void this.#measure(game, lab.exercise);
  }

  *#play(game: string, setup: Setup): Job<void> {
    const definition = definitionOf(game);
    const start = startGame(definition, setup);
    for (const level of LEVELS_IN_TURN) {
      const { state, outcome } = yield* playOut(definition, start, level);
      const isLost = definition.lowerIsBetter && !outcome?.winners.includes(0);
      this.#setScore(level, isLost ? 0 : definition.rules.score(state, 0));
    }
  }

  async #measure(game: string, exercise: Exercise): Promise<void> {
    const { signal } = (this.#measuring = new AbortController());
    // So that the bot itself meets the goal.
    const round = definitionOf(game).lowerIsBetter ? Math.ceil : Math.floor;
    try {
      for (const level of LEVELS_IN_TURN) {
        const { mean } = await measure(exercise, builtIn(exercise, level, signal), () => {});
        signal.throwIfAborted();
        this.#setScore(level, round(mean));
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  #setScore(level: Level, score: number): void {
    this.scores[level] = score || null;
    this.#host.requestUpdate();
  }
}
