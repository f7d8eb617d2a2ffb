import type { ReactiveControllerHost } from 'lit';
import type { GameTypes, Level } from '../../../games/core/rules.js';
import type { Timeline } from '../../../games/core/timeline.js';
import type { Definition } from '../../model/definition.js';
import { playOut } from '../../model/play-out.js';
import type { Score } from '../../model/score.js';
import { BackgroundJob } from '../../platform/background-job.js';

type Game<G extends GameTypes> = Pick<Timeline<G>, 'options' | 'seed' | 'notes'>;

/** What the bots make of a daily challenge. They play it here, in the background. */
export class Par<G extends GameTypes> {
  readonly #definition: Definition<G>;
  readonly #levels: readonly Level[];
  readonly #job: BackgroundJob<Score>;
  #seed: string | undefined;

  constructor(host: ReactiveControllerHost, definition: Definition<G>, levels: readonly Level[]) {
    this.#levels = levels;
    this.#definition = definition;
    this.#job = new BackgroundJob(host);
  }

  /** `undefined` until they have finished. */
  of(game: Game<G>): Score | undefined {
    if (game.seed !== this.#seed) this.#job.start(this.#mean(game));
    this.#seed = game.seed;
    return this.#job.result;
  }

  *#mean(game: Game<G>): Generator<void, Score> {
    const { rules, secondsOf } = this.#definition;
    const scores: Score[] = [];
    for (const level of this.#levels) {
      const { state } = yield* playOut(this.#definition, game, level);
      scores.push({ score: rules.score(state, 0), seconds: secondsOf?.(state) });
    }
    const mean = (pick: (score: Score) => number): number =>
      Math.round(scores.reduce((sum, score) => sum + pick(score), 0) / scores.length);
    return { score: mean(({ score }) => score), seconds: mean(({ seconds = 0 }) => seconds) };
  }
}
