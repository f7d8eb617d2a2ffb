/** What a game makes of a record, for the review to show. */
import type { CSSResultGroup } from 'lit';
import type { Job } from '../../../games/core/job.js';
import type { ReviewedMove } from '../../../games/core/review.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Timeline } from '../../../games/core/timeline.js';
import type { EndingCard, FeatureContext } from '../../element/feature.js';
import type { Reviewed } from '../../element/view.js';
import type { Translate } from '../../platform/texts/texts.js';
import type { Action } from '../../ui/buttons.js';

/** More than this is a list of faults, and no longer a lesson. */
const MOST_MISTAKES = 3;
/** A smaller loss is not worth a word. */
const LEAST_LOSS = 0.25;

export interface Teacher<G extends GameTypes> {
  /** For lessons with ratings, a graph or a rival. An ending then shows the ratings, and a review opens at rest. */
  readonly assessment?: Assessment;
  /** The timeline is its own, and stands at the start. */
  teach(timeline: Timeline<G>, player: number): Job<Lesson<G>>;
}

/** It needs the game's texts `review.first`, which leads to its moments, and `review.none`. */
export interface Lesson<G extends GameTypes> {
  readonly ratings?: readonly Rating[];
  /** In the order of the game. */
  readonly moments: readonly Moment<G>[];
  /** A count at each step, from the start. Its text is `review.graph`. */
  readonly graph?: readonly number[];
  /** Whether the other player is a person too, and can be reviewed. It needs `name.player`. */
  readonly hasRival?: boolean;
  /** One true thing for the ending to say. */
  remark?(t: Translate<string>): string | undefined;
}

type Assessed = Pick<Lesson<GameTypes>, 'ratings' | 'graph' | 'hasRival' | 'remark'>;

/** A teacher brings the one in `assessment.ts`, so that a game with no ratings carries none of it. */
export interface Assessment {
  readonly styles: CSSResultGroup;
  /** `lesson` is `undefined` until it is made. */
  ending(card: EndingCard, lesson: Assessed | undefined, t: Translate<string>): EndingCard;
  summary(lesson: Assessed, player: number, t: Translate<string>): Line[];
  graph(lesson: Assessed, step: number, t: Translate<string>): unknown;
  switchSides(
    lesson: Assessed,
    player: number,
    t: Translate<string>,
    turnTo: (player: number) => void,
  ): Action | undefined;
}

export interface Line {
  readonly title: string;
  readonly text: string;
  /** What the board's marks say, for a screen reader. */
  readonly unseen?: string;
}

/** Its texts are `<name>`, and `<name>.<band>`, which is one plain sentence. */
export interface Rating {
  readonly name: string;
  readonly value: number | null;
  readonly band: 'none' | 'low' | 'usual' | 'high';
}

export interface Moment<G extends GameTypes> {
  readonly at: number;
  /** For one that is played and not held: the step at which it happens, and its last. */
  readonly span?: { readonly peak: number; readonly end: number };
  /** A gain or a chance, and no fault. Any action of its own is then the main button. */
  readonly isGood?: boolean;
  /** Called at each render, while the replay is there. */
  show(context: FeatureContext<G, string>): Shown<G>;
}

export interface Shown<G extends GameTypes> extends Line, Pick<Reviewed<G>, 'guess'> {
  readonly overBoard?: unknown;
  readonly action?: Action | undefined;
}

/** The `usual` band runs from `low` up to just under `high`. */
export function rate(name: string, value: number | null, low: number, high: number): Rating {
  if (value === null) return { name, value, band: 'none' };
  return { name, value, band: value < low ? 'low' : value < high ? 'usual' : 'high' };
}

/**
 * The few that lost most, in the order of the game. A better move that was missed again and again is
 * shown once, and of equal losses one of a new kind comes first.
 */
export function costliest<Move extends ReviewedMove<unknown>>(
  moves: readonly Move[],
  kindOf: (move: Move) => unknown = () => undefined,
): Move[] {
  const chosen: Move[] = [];
  let left = moves.filter(({ loss }) => loss >= LEAST_LOSS).sort((a, b) => b.loss - a.loss);
  while (left.length > 0 && chosen.length < MOST_MISTAKES) {
    const kinds = chosen.map(kindOf);
    const [first] = left;
    const next =
      left.find((move) => move.loss === first.loss && !kinds.includes(kindOf(move))) ?? first;
    chosen.push(next);
    left = left.filter(({ best }) => JSON.stringify(best) !== JSON.stringify(next.best));
  }
  return chosen.sort((a, b) => a.at - b.at);
}
