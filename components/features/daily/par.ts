import type { ReactiveControllerHost } from 'lit';
import type { GameTypes, Level } from '../../../games/core/rules.js';
import { Timeline } from '../../../games/core/timeline.js';
import { BackgroundJob } from '../../platform/background-job.js';
import type { Definition } from '../../model/definition.js';
import type { Score } from '../statistics/results.js';

type Game<G extends GameTypes> = Pick<Timeline<G>, 'options' | 'seed' | 'notes'>;

/** What the bots make of a daily challenge. They play it here, in the background. */
export class Par<G extends GameTypes> {
  readonly #definition: Definition<G>;
  readonly #job: BackgroundJob<Score>;
  #seed: string | undefined;

  constructor(host: ReactiveControllerHost, definition: Definition<G>) {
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
    const { rules, daily, secondsOf } = this.#definition;
    const scores: Score[] = [];
    for (const level of daily?.parLevels ?? []) {
      const { state } = yield* playOut(this.#definition, game, level);
      scores.push({ score: rules.score(state, 0), seconds: secondsOf?.(state) });
    }
    const mean = (pick: (score: Score) => number): number =>
      Math.round(scores.reduce((sum, score) => sum + pick(score), 0) / scores.length);
    return { score: mean(({ score }) => score), seconds: mean(({ seconds = 0 }) => seconds) };
  }
}

/** A bot takes player 0's place in a new game like this one, and plays it out, a move a step. */
export function* playOut<G extends GameTypes>(
  { rules, bots }: Definition<G>,
  { options, seed, notes }: Game<G>,
  level: Level,
): Generator<void, Timeline<G>> {
  const timeline = new Timeline(rules, options, seed);
  const players = [level, ...notes.opponents.map((bot) => bot.level)].map((each) =>
    bots.create(each, seed),
  );
  while (!timeline.outcome) {
    timeline.play(players[timeline.turn](timeline.view(timeline.turn)));
    yield;
  }
  return timeline;
}
