// The plain way to solve a puzzle: the solver's baseline, and the check of its answers.
// It plays by the real rules, and shares no code with the solver.
import { cellAt } from '../../games/core/grid.ts';
import { resolveOptions } from '../../games/core/options.ts';
import { rules } from '../../games/lines/rules.ts';
import { ballsOf, freeCellsOf } from '../../.config/generators/puzzle-boards.js';

/**
 * Breadth-first search over every move. Answers a shortest solution as `[from, to]` pairs, null
 * if there is none within the option `moves`, or undefined once it has tried `mostTries` moves.
 */
export function bruteForce(options, mostTries = Infinity) {
  const start = rules.setup(resolveOptions(rules, options), '');
  const at = (cell) => cellAt(cell, start.board.columns);
  const queue = [{ state: start, steps: [] }];
  const seen = new Set();
  let tries = 0;
  for (const { state, steps } of queue) {
    const free = freeCellsOf(state.board);
    for (const from of ballsOf(state.board)) {
      for (const to of free) {
        if (++tries > mostTries) return undefined;
        const { ok, state: next } = rules.play(state, { from: at(from), to: at(to) });
        if (next?.outcome?.reason === 'board-empty') return [...steps, [from, to]];
        if (!ok || next.outcome) continue;
        const key = next.board.cells.join('');
        if (!seen.has(key)) queue.push({ state: next, steps: [...steps, [from, to]] });
        seen.add(key);
      }
    }
  }
  return null;
}
