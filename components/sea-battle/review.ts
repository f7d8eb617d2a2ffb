import { Timeline } from '../../games/core/timeline.js';
import { bots } from '../../games/sea-battle/bots/index.js';
import { rules } from '../../games/sea-battle/rules.js';
import type { SeaBattleOptions, SeaBattleView, Ship } from '../../games/sea-battle/types.js';
import type { Ending } from '../element/view.js';
import { BackgroundJob } from '../platform/background-job.js';
import type { Context } from './texts.js';

/** After a game: a player's shots and accuracy, beside the expert's shots at the same fleet. */
export class Review {
  readonly #context: Context;
  readonly #expert: BackgroundJob<number>;

  constructor(context: Context) {
    this.#context = context;
    this.#expert = new BackgroundJob(context.host);
  }

  /** Drops any earlier review. */
  begin(fleet: Ship[] | null): void {
    const { options, seed } = this.#context.session;
    this.#expert.start(fleet ? expertShots(options, seed, fleet) : undefined);
  }

  of(name: string, view: SeaBattleView): Pick<Ending, 'figures' | 'praise' | 'remark'> {
    const { t, isNewBest } = this.#context;
    const { player, history, sunk, afloat, rules: options } = view;
    const shots = history.filter((shot) => shot.player === player);
    const hits = shots.filter(({ result }) => result !== 'miss').length;
    const expert = this.#expert.result;
    const won = afloat.length === 0;
    const beatExpert = won && shots.length < (expert ?? 0);
    return {
      figures: [
        [t('score'), shots.length],
        [t('accuracy'), `${Math.round((100 * hits) / (shots.length || 1))}%`],
        [t('expert'), expert ?? '…'],
      ],
      praise: [isNewBest && t('newBest'), beatExpert && t('beatExpert')].filter(Boolean).join(' '),
      remark: won
        ? undefined
        : `${name}: ${t('tally', { count: sunk.length, all: options.fleet.length })}`,
    };
  }
}

function* expertShots(
  options: SeaBattleOptions,
  seed: string,
  fleet: Ship[],
): Generator<void, number> {
  const hunt = new Timeline(rules, { ...options, solo: true }, seed);
  const expert = bots.create('expert', seed);
  hunt.play({ fleet });
  while (!hunt.outcome) {
    hunt.play(expert(hunt.view(0)));
    yield;
  }
  return hunt.outcome.score;
}
