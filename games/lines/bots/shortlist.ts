import { FREE } from '../board.js';
import { COLORS, lowestBit, sideStep, type Coming, type Position } from './position.js';

/** The stride of the table of worths: more than the longest line. */
const ROW = 32;

/** A move between two of the position's cells, and its gain in hundredths of the weights. */
export interface Candidate {
  from: number;
  to: number;
  gain: number;
}

export interface WindowWeights {
  /** A window's worth with 0, 1/5, … 5/5 of its cells in one colour and the rest free. */
  filled: number[];
  /** The percentage of that worth that is left after each ball of another colour. */
  blocked: number;
  /** The gain for each area that a ball borders: lifting it joins them. */
  joining: number;
}

/** The best `count` moves, best first, judged as if the coming balls had landed. Lures add to gains. */
export type Shortlist = (count: number, coming: Coming[], lures?: Int32Array) => Candidate[];

/**
 * Ranks every legal move by its gain: what it adds to the worth of all the windows, plus `joining`.
 * A gain splits into a part for lifting the ball and a part for dropping it, so each of the many
 * moves costs only a few additions. A ball can reach every cell of each area that it touches.
 */
export function createShortlist(
  position: Position,
  { filled, blocked, joining }: WindowWeights,
): Shortlist {
  const { line, down, cells, field, windows, windowsAt, counts, areas } = position;
  /** At `most * ROW + gaps`: a window's worth by its commonest colour's count and free cells. */
  const worth = new Int32Array(ROW * ROW);
  /** For each window, the count of its commonest colour, and a bit for each colour with as many. */
  const mosts = new Uint8Array(windows.length);
  const leading = new Uint16Array(windows.length);
  /**
   * At `cell * COLORS + color`: the gain from a ball there, on top of that at `FREE` for any.
   * A ball's own cell has only a lure at `FREE`, for lifting it.
   */
  const drops = new Int32Array(cells.length * COLORS);
  /** For one ball: what a lift plus a drop counts wrongly, as a move within a window is no change. */
  const overlaps = new Int32Array(cells.length);
  for (let most = 0; most <= line; most++) {
    const fifths = (5 * most) / line;
    const low = filled[Math.floor(fifths)];
    let value = 100 * (low + (filled[Math.ceil(fifths)] - low) * (fifths % 1));
    for (let gaps = line - most; gaps >= 0; gaps--, value *= blocked / 100)
      worth[most * ROW + gaps] = value;
  }

  const findLeaders = (cell: number): void => {
    const color = cells[cell];
    const through = windowsAt[cell];
    for (let index = 0; index < through.length; index++) {
      const window = through[index];
      const count = counts[window * COLORS + color];
      if (count > mosts[window]) leading[window] = 0;
      if (count < mosts[window]) continue;
      leading[window] |= 1 << color;
      mosts[window] = count;
    }
  };

  /** Sets a free cell's drops. A ball put on a coming ball's cell takes that ball's place. */
  const weighDrops = (cell: number): void => {
    const covered = cells[cell];
    const through = windowsAt[cell];
    for (let index = 0; index < through.length; index++) {
      const window = through[index];
      let gaps = counts[window * COLORS];
      let most = mosts[window];
      let leaders = leading[window];
      const before = worth[most * ROW + gaps];
      if (covered === FREE) gaps--;
      else if (leaders === 1 << covered) most--;
      else leaders &= ~(1 << covered);
      const after = worth[(most || 1) * ROW + gaps];
      drops[cell * COLORS] += after - before;
      for (; leaders; leaders &= leaders - 1) {
        drops[cell * COLORS + lowestBit(leaders)] += worth[(most + 1) * ROW + gaps] - after;
      }
    }
  };

  /** Answers the gain from taking this ball away, and sets the overlaps for it. */
  const weighLift = (cell: number): number => {
    overlaps.fill(0);
    const color = cells[cell];
    const through = windowsAt[cell];
    let lift = 0;
    for (let index = 0; index < through.length; index++) {
      const window = through[index];
      const gaps = counts[window * COLORS];
      const most = mosts[window];
      const leaders = leading[window];
      const before = worth[most * ROW + gaps];
      const lifted = worth[(most - +(leaders === 1 << color)) * ROW + gaps + 1] - before;
      lift += lifted;
      if (gaps === 0) continue;
      const dropped = worth[(most + ((leaders >> color) & 1)) * ROW + gaps - 1] - before;
      const members = windows[window];
      for (let at = 0; at < line; at++) overlaps[members[at]] += lifted + dropped;
    }
    return lift;
  };

  return (count, coming, lures) =>
    position.attempt(() => {
      const cellsOf = position.findAreas().map((): number[] => []);
      for (const cell of field) cellsOf[areas[cell]].push(cell);
      for (const { cell, color } of coming) if (cells[cell] === FREE) position.set(cell, color);
      mosts.fill(0);
      leading.fill(0);
      if (lures) drops.set(lures);
      else drops.fill(0);
      for (const cell of field) if (cells[cell] !== FREE) findLeaders(cell);
      for (const cell of field) if (areas[cell]) weighDrops(cell);

      const best: Candidate[] = [];
      let bar = -Infinity;
      for (const from of cellsOf[0]) {
        const exits: number[] = [];
        for (let side = 0; side < 4; side++) {
          const area = areas[from + sideStep(side, down)];
          if (area && !exits.includes(area)) exits.push(area);
        }
        if (exits.length === 0) continue;
        const color = cells[from];
        const lift = weighLift(from) + drops[from * COLORS] + exits.length * joining * 100;
        for (const area of exits) {
          for (const to of cellsOf[area]) {
            const gain = lift + drops[to * COLORS] + drops[to * COLORS + color] - overlaps[to];
            if (gain <= bar) continue;
            let place = Math.min(best.length, count - 1);
            for (; place > 0 && best[place - 1].gain < gain; place--) best[place] = best[place - 1];
            best[place] = { from, to, gain };
            if (best.length === count) bar = best[count - 1].gain;
          }
        }
      }
      return best;
    });
}
