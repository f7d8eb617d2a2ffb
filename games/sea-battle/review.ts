/** Each shot beside the expert's, by what the player could see, and how the shots fell. */
import type { Cell } from '../core/grid.js';
import type { Job } from '../core/job.js';
import { judgeMoves, type Review, type ReviewedMove, type Verdict } from '../core/review.js';
import type { Timeline } from '../core/timeline.js';
import { believe } from './bots/belief.js';
import { cellsMarked, chartOf } from './bots/chart.js';
import { shotWorths } from './bots/expert.js';
import { heat } from './bots/heat.js';
import { bots } from './bots/index.js';
import { SHOOTING } from './bots/tuning.js';
import type { SeaBattleTypes, SeaBattleView } from './types.js';

/** Keeps one hit against very long odds from outweighing the rest of a game. */
const LONGEST_ODDS = 0.04;

interface Explanation {
  /** Why the expert's shot was the better one, if it was. */
  reason: 'noRoom' | 'wounded' | 'followOn' | 'likelier' | 'thriftier';
  /** Of a hit, for the player's shot and for the expert's. */
  chance: number;
  bestChance: number;
}

export type ExplainedShot = ReviewedMove<Cell> & Explanation;

export function* reviewing(timeline: Timeline<SeaBattleTypes>, player = 0): Job<Review<Cell>> {
  const review = yield* explainShots(timeline, player);
  const moves = review.moves.map(({ at, played, best, loss }) => ({ at, played, best, loss }));
  return { ...review, moves };
}

export function* explainShots(
  timeline: Timeline<SeaBattleTypes>,
  player: number,
): Job<Omit<Review<Cell>, 'moves'> & { moves: ExplainedShot[] }> {
  const expert = bots.create('expert', timeline.seed);
  const explanations: Explanation[] = [];
  const { skill, moves } = yield* judgeMoves(timeline, player, (view, played: Cell) => {
    if (view.phase !== 'shooting') return undefined;
    const best = expert(view) as Cell;
    explanations.push(explain(view, played, best));
    return judgeShot(view, played, best);
  });
  const shots = timeline.view(player).history.filter((shot) => shot.player === player);
  const falls = shots.map(({ result }, shot) => ({
    ...explanations[shot],
    isHit: result !== 'miss',
  }));
  // The expert places its fleet to defeat just these chances.
  const isFair = timeline.notes.opponents.every(
    (bot) => bot.player === player || bot.level !== 'expert',
  );
  return {
    skill,
    luck: isFair ? luckOf(falls) : null,
    moves: moves.map((move, shot) => ({ ...move, ...explanations[shot] })),
    savableAt: null,
  };
}

function explain(view: SeaBattleView, played: Cell, best: Cell): Explanation {
  const chances = heat(view);
  const { wounded } = believe(chartOf(view));
  const [chance, bestChance] = [played, best].map(({ x, y }) => chances[y][x]);
  const isOnWounded = ({ x, y }: Cell): boolean => wounded[y * view.rules.size + x] > 0;
  const because = (reason: Explanation['reason']): Explanation => ({ reason, chance, bestChance });
  if (chance === 0) return because('noRoom');
  if (isOnWounded(best) && !isOnWounded(played)) return because('wounded');
  // As the heat map shows them, in whole percent.
  const isLikelier = Math.round(100 * bestChance) > Math.round(100 * chance);
  if (!isLikelier) return because('thriftier');
  return because(isOnWounded(best) ? 'followOn' : 'likelier');
}

function judgeShot(view: SeaBattleView, played: Cell, best: Cell): Verdict<Cell> {
  const worths = shotWorths(view, true);
  const { size } = view.rules;
  const bar = worths[best.y * size + best.x];
  const lossAt = (cell: number): number =>
    worths[cell] * (1 + SHOOTING.jitter) >= bar ? 0 : 1 - worths[cell] / bar;
  const hadChoice = cellsMarked(chartOf(view), '.').some((cell) => lossAt(cell) > 0);
  return { best, loss: lossAt(played.y * size + played.x), hadChoice };
}

/**
 * The hits beyond their chances, in standard deviations, on a curve close to the normal
 * distribution's. A hit at a chance of p saves about 1/p shots, and weighs as much.
 */
function luckOf(falls: readonly { chance: number; isHit: boolean }[]): number {
  let [surplus, variance] = [0, 0];
  for (const { chance, isHit } of falls) {
    const weight = 1 / (chance + LONGEST_ODDS);
    surplus += weight * (Number(isHit) - chance);
    variance += weight * weight * chance * (1 - chance);
  }
  return Math.round(
    50 + (surplus && (50 * surplus) / Math.sqrt(surplus * surplus + 1.2 * variance)),
  );
}
