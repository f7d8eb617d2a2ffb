import type { ReviewedMove } from '../../../games/core/review.js';
import { createCritic } from '../../../games/lines/review/critic.js';
import { rules } from '../../../games/lines/rules.js';
import type { LinesMove, LinesState, LinesTypes } from '../../../games/lines/types.js';
import type { FeatureContext } from '../../element/feature.js';
import type { Moment, Shown } from '../../features/review/index.js';
import type { Answer } from '../../model/sessions/session.js';
import { renderMarks } from '../../ui/marks/mark-art.js';
import { markOf } from '../../ui/marks/marks.js';
import { namePlace } from '../narration.js';
import type { Key, Translate } from '../texts.js';

/** A guess that loses no more than this is as good as the expert's move, for a person. */
const GOOD_ENOUGH = 0.25;
/** One that loses this much less than the move played is on the way. */
const CLEARLY_BETTER = 0.15;

/** A costly move. It asks for a better one before it shows the expert's. */
export class Quiz implements Moment<LinesTypes> {
  readonly at: number;
  readonly #state: LinesState;
  readonly #move: ReviewedMove<LinesMove>;
  #guess: { move: LinesMove; verdict: 'found' | 'warmer' | 'noBetter' } | undefined;
  #isRevealed = false;

  constructor(state: LinesState, move: ReviewedMove<LinesMove>) {
    this.at = move.at;
    this.#state = state;
    this.#move = move;
  }

  show({ host, locale }: FeatureContext<LinesTypes, string>): Shown<LinesTypes> {
    const t: Translate = locale.t;
    const { played, best } = this.#move;
    const isRevealed = this.#isRevealed;
    const guess = isRevealed ? undefined : this.#guess;
    const isFound = guess?.verdict === 'found';
    const arrows = [
      markOf(played, 'red'),
      ...(guess ? [markOf(guess.move, isFound ? 'green' : 'blue')] : []),
      ...(isRevealed ? [markOf(best, 'green')] : []),
    ];
    const toggle = (): void => {
      this.#isRevealed = !isRevealed;
      this.#guess = undefined;
      host.requestUpdate();
    };
    const inWords = ({ from, to }: LinesMove): string =>
      `${namePlace(t, from)} → ${namePlace(t, to)}`;
    return {
      title: t('review.move', { number: this.at + 1 }),
      text: t(isRevealed ? this.#reason : `review.${guess?.verdict ?? 'find'}`),
      unseen: inWords(isRevealed ? best : (guess?.move ?? played)),
      overBoard: renderMarks(arrows, this.#state.options),
      action: { label: t('review.reveal'), pressed: isRevealed, run: toggle },
      guess: isRevealed ? undefined : (move) => this.#try(move),
    };
  }

  #try(move: LinesMove): Answer {
    const state = this.#state;
    const step = rules.play(state, move);
    if (!step.ok) return step;
    const { loss } = createCritic(state.options, state.seed)(rules.view(state, 0), move);
    const isBetter = loss <= this.#move.loss - CLEARLY_BETTER;
    this.#guess = {
      move,
      verdict: !isBetter ? 'noBetter' : loss <= GOOD_ENOUGH ? 'found' : 'warmer',
    };
    return { ok: true };
  }

  /** The expert's network gives no reasons, so this is only what anyone can see. */
  get #reason(): Key {
    const [own, other] = [this.#move.played, this.#move.best].map((move) => {
      const step = rules.play(this.#state, move);
      return step.ok && step.events[1]?.type === 'cleared' ? step.events[1].balls.length : 0;
    });
    if (other > own) return 'review.clears';
    return own > other ? 'review.waits' : 'review.better';
  }
}
