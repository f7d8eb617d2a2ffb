import type { Random } from '../../core/random.js';
import { FREE } from '../board.js';
import type { LinesOptions } from '../types.js';
import { createReader, type Features } from './features.js';
import type { Goal } from './goals.js';
import { createLureFinder } from './lures.js';
import { Network } from './network.js';
import { UNKNOWN, type Coming, type Position } from './position.js';
import type { Candidate, Shortlist } from './shortlist.js';

/** What the player knows beside the board. */
export interface Turn {
  coming: Coming[];
  /** With this one. */
  movesLeft: number;
}

/** A move that has been played as far as the view can tell. */
interface Played {
  cost: number;
  clears: boolean;
  /** The balls that are yet to land, on cells that nobody knows. */
  pending: Coming[];
}

/** One guess at all that chance decides in a turn. Rival moves meet the same. */
export interface Luck {
  /** Balls take the first of these that are free. */
  cells: number[];
  hiddenColors: number[];
  nextColors: number[];
}

export interface Ranked extends Candidate {
  value: number;
  clears: boolean;
}

/** Plays moves on the position and says what they cost. The search and the tuner share it. */
export interface Judge {
  play(move: Candidate, turn: Turn): Played;
  /** The costs that follow a move that ended the game; otherwise undefined. */
  ending(played: Played, turn: Turn): number | undefined;
  describe(played: Played, turn: Turn): Features;
  /** The move's own cost, and the network's estimate of all that follow. */
  weigh(move: Candidate, turn: Turn): Ranked;
  /** Evaluates `count` promising moves, and sorts them, best first. */
  rank(count: number, turn: Turn): Ranked[];
  /** The cells and traits that one evaluation of the present board reads. */
  workOfEvaluating(turn: Turn): number;
  drawLuck(random: Random): Luck;
  /** Lets chance finish a move, and answers the next turn and the cost of getting there. */
  finish(played: Played, turn: Turn, luck: Luck): { cost: number; next: Turn };
}

/** The shortlist is asked for this many times the moves that are wanted, to leave a choice. */
const SURPLUS = 3;

export function createJudge(
  position: Position,
  shortlist: Shortlist,
  goal: Goal,
  weights: Float64Array,
  { colors, spawn, preview }: Pick<LinesOptions, 'colors' | 'spawn' | 'preview'>,
): Judge {
  const { cells, field, totals } = position;
  const read = createReader(position);
  const findLures = goal.isFinite ? createLureFinder(position) : undefined;
  const network = new Network(weights, colors);

  /** Lands the balls whose cells are free, and answers the cost. */
  const land = (balls: Coming[]): number => {
    const free = totals[FREE];
    const landed = balls.length - position.land(balls);
    return goal.clearing(totals[FREE] - free + landed);
  };

  const play: Judge['play'] = ({ from, to }, { coming }) => {
    const free = totals[FREE];
    if (position.move(from, to))
      return { cost: goal.clearing(totals[FREE] - free), clears: true, pending: [] };
    const pending = coming.filter(({ cell }) => cells[cell] !== FREE);
    const cost = goal.landing(free / field.length) + land(coming);
    return { cost, clears: false, pending };
  };

  const ending: Judge['ending'] = ({ pending }, { movesLeft }) => {
    if (goal.isFinite && movesLeft === 1) return 0;
    return totals[FREE] > pending.length ? undefined : goal.loss(movesLeft - 1);
  };

  const describe: Judge['describe'] = ({ clears, pending }, { coming, movesLeft }) =>
    read({
      pending,
      waiting: clears ? coming : [],
      isBlind: preview !== 'board',
      movesLeft: goal.isFinite ? movesLeft - 1 : Infinity,
    });

  const weigh: Judge['weigh'] = (move, turn) =>
    position.attempt(() => {
      const played = play(move, turn);
      const later = ending(played, turn) ?? network.evaluate(describe(played, turn));
      const { from, to, gain } = move;
      return { from, to, gain, value: played.cost + later, clears: played.clears };
    });

  /** A good cell heads the shortlist once for each ball that can reach it. A few of them will do. */
  const promising = (count: number, coming: Coming[]): Candidate[] => {
    const mostAlike = Math.max(2, Math.floor(count / 5));
    const chosen: Candidate[] = [];
    for (const move of shortlist(count * SURPLUS, coming, findLures?.())) {
      let alike = 0;
      for (const { from, to } of chosen)
        alike += +(to === move.to && cells[from] === cells[move.from]);
      if (alike < mostAlike && chosen.push(move) === count) break;
    }
    return chosen;
  };

  return {
    play,
    ending,
    describe,
    weigh,

    rank: (count, turn) =>
      promising(count, turn.coming)
        .map((move) => weigh(move, turn))
        .sort((a, b) => a.value - b.value),

    workOfEvaluating(turn): number {
      const { starts, ends } = describe({ cost: 0, clears: false, pending: [] }, turn);
      return ends.reduce((work, end, color) => work + end - starts[color], field.length);
    },

    drawLuck(random): Luck {
      const draw = (): number[] => Array.from({ length: spawn }, () => 1 + random.below(colors));
      return { cells: random.shuffled(field), hiddenColors: draw(), nextColors: draw() };
    },

    finish({ clears, pending }, { coming, movesLeft }, luck): { cost: number; next: Turn } {
      let drawn = 0;
      const freeCell = (): number => {
        while (drawn < field.length && cells[luck.cells[drawn]] !== FREE) drawn++;
        return luck.cells[drawn++] ?? UNKNOWN;
      };
      const shown = (color: number): Coming => ({
        cell: preview === 'board' ? freeCell() : UNKNOWN,
        color: preview === 'off' ? 0 : color,
      });
      // The next preview draws first, so that a covered ball does not shift it for one rival alone.
      const next = {
        coming: clears ? coming : luck.nextColors.map(shown),
        movesLeft: movesLeft - 1,
      };
      const landing = land(
        pending.map(({ color }, at) => ({
          cell: freeCell(),
          color: color || luck.hiddenColors[at],
        })),
      );
      return { cost: landing + goal.turn(81 * (1 - totals[FREE] / field.length)), next };
    },
  };
}
