import { finish } from '../../core/job.js';
import { Random } from '../../core/random.js';
import type { Verdict } from '../../core/review.js';
import { createExpert } from '../bots/expert.js';
import { createPlanner } from '../bots/plan.js';
import { Table } from '../bots/table.js';
import { puzzleLeft, solving, type Solution } from '../puzzles/solve.js';
import { rules } from '../rules.js';
import type { LinesMove, LinesOptions, LinesView } from '../types.js';

/** A move that costs this much more than the expert's has a loss of one half. */
const HALF_LOSS = 0.4;
/** The network sees further and the planner is steadier. Alone, either misjudges a short game. */
const PLANNERS_SAY = 0.6;
/** In the solver's slices. A position that needs more is not judged. */
const SOLVER_BUDGET = 30;

/** The move must be a legal one. */
type LinesCritic = (view: LinesView, played: LinesMove) => Verdict<LinesMove>;

/** With the game's seed, its choice is the very move that a hint shows. */
export function createCritic(options: LinesOptions, seed: string): LinesCritic {
  const table = new Table(options);
  const { position, shortlist } = table;
  const expert = createExpert(position, shortlist, options);
  const planner = createPlanner(position, shortlist);

  return (view, played) => {
    const turn = table.setUp(view);
    const search = expert(turn.movesLeft);
    const choice = search.choose(turn, Random.from(seed, view.moves));
    const best = table.moveOf(choice);
    if (puzzleLeft(view)) return judgeInPuzzle(view, played) ?? { best, loss: 0, hadChoice: false };
    const [cost, least] = [table.candidateOf(played), choice].map(
      (move) =>
        (1 - PLANNERS_SAY) * search.costOf(move, turn) + PLANNERS_SAY * planner.costOf(move, turn),
    );
    const gap = Math.max(0, cost - least);
    return { best, loss: gap / (gap + HALF_LOSS), hadChoice: shortlist(2, []).length > 1 };
  };
}

/** A puzzle's hints come from the solver. A wasted move loses a half, and a fatal one all. */
function judgeInPuzzle(view: LinesView, played: LinesMove): Verdict<LinesMove> | undefined {
  const before = solveFrom(view);
  if (before.status !== 'solved') return undefined;
  const step = rules.play(rules.setup({ ...view.rules, ...puzzleLeft(view) }, ''), played);
  if (!step.ok) return undefined;
  const verdict = { best: before.moves[0], hadChoice: true };
  const { outcome } = step.state;
  if (outcome) return { ...verdict, loss: outcome.winners.length > 0 ? 0 : 1 };
  const after = solveFrom(rules.view(step.state, 0));
  if (after.status === 'impossible') return { ...verdict, loss: 1 };
  // The solver would have found a way that is a move shorter with less work, so there is none.
  const wasted = after.status === 'solved' ? after.moves.length + 1 - before.moves.length : 1;
  return { ...verdict, loss: wasted / (wasted + 1) };
}

function solveFrom(view: LinesView): Solution {
  return finish(solving(puzzleLeft(view) ?? {}, SOLVER_BUDGET));
}
