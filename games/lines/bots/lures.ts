import { FREE } from '../board.js';
import { COLORS, lowestBit, type Position } from './position.js';

/** A window that takes more moves than this to finish is not paired with another. */
const FAR = 3;
/** In the shortlist's units, by the balls that two windows have in common: the fewer, the more points. */
const LURES = [0, 24_000, 12_000, 5000];

/**
 * Window worths do not see that one ball could finish two windows. This gives the other cells of
 * such pairs a lure, a bonus to a move's gain, so that moves toward a cross or a long line get on
 * the shortlist.
 * At `cell * COLORS + color` is the lure of putting that colour there, and at `FREE` of lifting.
 */
export function createLureFinder({
  line,
  cells,
  windows,
  counts,
  pairs,
}: Position): () => Int32Array {
  const lures = new Int32Array(cells.length * COLORS);

  const markPair = (one: number[], other: number[], color: number): void => {
    const shared = one.filter((cell) => other.includes(cell));
    const last = shared.find((cell) => cells[cell] !== color);
    if (last === undefined || shared.length >= LURES.length) return;
    const needed = [...new Set([...one, ...other])].filter((cell) => cells[cell] !== color);
    const blockers = needed.filter((cell) => cells[cell] !== FREE);
    // Each further move halves it.
    const lure = (LURES[shared.length] * 4) >> (needed.length + blockers.length);
    for (const cell of needed) {
      if (cell === last && cells[cell] === FREE) continue;
      const at = cell * COLORS + (cells[cell] === FREE ? color : FREE);
      lures[at] = Math.max(lures[at], lure);
    }
  };

  return () => {
    lures.fill(0);
    const near = Array.from({ length: COLORS }, (): number[][] => []);
    for (let window = 0; window < windows.length; window++) {
      for (let rest = pairs[window] & ~1; rest; rest &= rest - 1) {
        const color = lowestBit(rest);
        const missing = line - counts[window * COLORS + color];
        const blockers = missing - counts[window * COLORS];
        if (missing + blockers > FAR) continue;
        for (const other of near[color]) markPair(windows[window], other, color);
        near[color].push(windows[window]);
      }
    }
    return lures;
  };
}
