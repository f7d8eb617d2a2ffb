import type { Job } from '../../core/job.js';
import { cellAt } from '../../core/grid.js';
import { FREE, linesThrough, type Board } from '../board.js';
import { findPath } from '../path.js';
import type { LinesMove, LinesOptions } from '../types.js';
import { ANYWHERE, planTargets, type Targets } from './plans.js';
import { Runs } from './runs.js';
import { Work } from './work.js';

/** The balls of one colour. It is met again on many boards, so it keeps what its plans showed. */
interface Group {
  readonly balls: readonly number[];
  /** It is known to need at least this many moves. */
  fewest: number;
  /** By the number of moves that it may take. */
  readonly targets: Targets[];
}

/** A move between cells given by their indexes. */
type Step = readonly [from: number, to: number];

/**
 * Iterative deepening: it looks for a solution as short as the plans allow, then for one a move
 * longer, and so on. It tries only the moves that some plan has a use for. Many balls of one colour
 * have many plans, and are the slow case. One search serves one puzzle.
 */
export class Search {
  readonly #line: number;
  readonly #runs: Runs;
  readonly #work = new Work();
  readonly #groups = new Map<string, Group>();
  /** The most moves with which each board has been tried. Trying it with no more is futile. */
  readonly #tried = new Map<string, number>();

  constructor(options: LinesOptions) {
    this.#line = options.line;
    this.#runs = new Runs(options);
  }

  /** A shortest way to empty the board, or null if there is none within `limit` moves. */
  *shortest(board: Board, limit: number): Job<LinesMove[] | null> {
    const fewest = yield* this.#fewestMoves(this.#groupsOn(board), limit);
    if (fewest === Infinity) return null;
    for (let moves = fewest; moves <= limit; moves++) {
      const solution = yield* this.#within(board, moves);
      if (solution) return solution;
    }
    return null;
  }

  /** Legal moves, among them the first of every solution of up to `moves` moves. */
  *candidates(board: Board, moves: number): Job<Step[]> {
    const { cells, columns } = board;
    const groups = this.#groupsOn(board);
    // The moves beyond the bound. Any one colour may use them all.
    const slack = moves - (yield* this.#fewestMoves(groups, moves));
    const steps: Step[] = [];
    for (const group of slack < 0 ? [] : groups) {
      for (const [from, targets] of yield* this.#targets(group, group.fewest + slack)) {
        for (const to of targets.has(ANYWHERE) ? cells.keys() : targets) {
          if (cells[to] !== FREE) continue;
          if (this.#work.spend(cells.length)) yield;
          if (findPath(board, cellAt(from, columns), cellAt(to, columns))) steps.push([from, to]);
        }
      }
    }
    return steps;
  }

  /** The board after a legal move, less the lines that it makes. */
  after({ columns, cells }: Board, [from, to]: Step): Board {
    const board = { columns, cells: [...cells] };
    board.cells[to] = cells[from];
    board.cells[from] = FREE;
    for (const cell of linesThrough(board, [to], this.#line)) board.cells[cell] = FREE;
    return board;
  }

  /** A way to empty the board in up to `moves` moves, or null. */
  *#within(board: Board, moves: number): Job<LinesMove[] | null> {
    if (this.#work.spend(2 * board.cells.length)) yield;
    if (board.cells.every((color) => color === FREE)) return [];
    const key = String.fromCharCode(...board.cells);
    if ((this.#tried.get(key) ?? 0) >= moves) return null;
    this.#tried.set(key, moves);
    for (const step of yield* this.candidates(board, moves)) {
      const rest = yield* this.#within(this.after(board, step), moves - 1);
      if (!rest) continue;
      const [from, to] = step.map((cell) => cellAt(cell, board.columns));
      return [{ from, to }, ...rest];
    }
    return null;
  }

  /**
   * A lower bound on the moves needed, which is not refined once it is above `limit`.
   * A move moves one ball and clears only its colour, so the colours' own bounds add up.
   */
  *#fewestMoves(groups: Group[], limit: number): Job<number> {
    let total = groups.reduce((sum, { fewest }) => sum + fewest, 0);
    if (total === Infinity) return total;
    for (const group of groups) {
      while (total <= limit && (yield* this.#targets(group, group.fewest)).size === 0) {
        group.fewest++;
        total++;
      }
    }
    return total;
  }

  *#targets(group: Group, moves: number): Job<Targets> {
    const { balls, fewest, targets } = group;
    // With two moves in hand any ball can step aside and come back, so plans rule nothing out.
    if (moves >= fewest + 2) return new Map(balls.map((ball) => [ball, new Set([ANYWHERE])]));
    return (targets[moves] ??= yield* planTargets(balls, moves, this.#runs, this.#work));
  }

  #groupsOn({ cells }: Board): Group[] {
    const byColor: number[][] = [];
    cells.forEach((color, cell) => {
      if (color !== FREE) (byColor[color] ??= []).push(cell);
    });
    return byColor.filter(Boolean).map((balls) => {
      const key = String.fromCharCode(...balls);
      let group = this.#groups.get(key);
      if (!group) {
        group = { balls, fewest: this.#runs.canHold(balls.length) ? 1 : Infinity, targets: [] };
        this.#groups.set(key, group);
      }
      return group;
    });
  }
}
