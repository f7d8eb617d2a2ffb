/** What the reviews of all games have in common: each of a player's moves beside the expert's. */
import type { Job } from './job.js';
import type { GameTypes } from './rules.js';
import type { Timeline } from './timeline.js';

export interface ReviewedMove<Move> {
  /** The replay's step before it. */
  at: number;
  played: Move;
  /** The expert's choice, which is what a hint would have shown. */
  best: Move;
  /** From 0, for a move that is as good as the expert's, to 1. */
  loss: number;
}

export interface Review<Move> {
  /** From 0 to 100. `null` if the player made no move that had a choice. */
  skill: number | null;
  /** From 0 to 100, in a game whose moves have known chances. 50 is as expected. */
  luck: number | null;
  moves: ReviewedMove<Move>[];
  /** After a loss that can be put off for good: the last step from which the expert survives. */
  savableAt: number | null;
}

export type Judged<Move> = Pick<Review<Move>, 'skill' | 'moves'>;

/** Of player 0. It needs a timeline of its own. */
export type Judge<G extends GameTypes> = (timeline: Timeline<G>) => Job<Judged<G['move']>>;

export interface Verdict<Move> extends Pick<ReviewedMove<Move>, 'best' | 'loss'> {
  /** A move that could not have been worse says nothing of skill. */
  hadChoice: boolean;
}

/** It gets the player's view, and so cannot judge by hindsight. It may pass a move over. */
type Critic<G extends GameTypes, Move> = (
  view: G['view'],
  played: Move,
) => Verdict<Move> | undefined;

/** Takes the timeline from its start to its end. Throws a `GameError` at an illegal move. */
export function* judgeMoves<G extends GameTypes, Move extends G['move']>(
  timeline: Timeline<G>,
  player: number,
  critic: Critic<G, Move>,
): Job<Judged<Move>> {
  const moves: ReviewedMove<Move>[] = [];
  let [choices, lost] = [0, 0];
  timeline.seek(0);
  for (let at = 0; at < timeline.length; at++) {
    const view = timeline.turn === player && timeline.view(player);
    timeline.forward();
    const played = timeline.moveAt(at) as Move;
    const verdict = view && critic(view, played);
    if (!verdict) continue;
    const { best, loss, hadChoice } = verdict;
    moves.push({ at, played, best, loss });
    choices += Number(hadChoice);
    lost += loss;
    yield at / timeline.length;
  }
  return { skill: choices > 0 ? Math.round(100 * (1 - lost / choices)) : null, moves };
}
