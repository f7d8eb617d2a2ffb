import { FREE } from '../board.js';
import { COLORS, lowestBit, sideStep } from './position.js';
import type { Coming, Position } from './position.js';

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

/** Ranks every legal move by a quick measure: what it adds to the worth of all the windows. */
export class Shortlist {
  readonly #position: Position;
  readonly #joining: number;
  /** At `most * ROW + gaps`: a window's worth by its commonest colour's count and free cells. */
  readonly #worth: Int32Array;
  /** For each window, the count of its commonest colour, and a bit for each colour with as many. */
  readonly #mosts: Uint8Array;
  readonly #leaders: Uint16Array;
  /** At `cell * COLORS + color`: the gain from a ball there, less what is at `FREE` for any ball. */
  readonly #drops: Int32Array;
  /** For one ball: what a lift plus a drop counts wrongly, as a move within a window is no change. */
  readonly #overlaps: Int32Array;

  constructor(position: Position, { filled, blocked, joining }: WindowWeights) {
    const { line, cells, pairs } = position;
    this.#position = position;
    this.#joining = joining * 100;
    this.#worth = new Int32Array(ROW * ROW);
    this.#mosts = new Uint8Array(pairs.length);
    this.#leaders = new Uint16Array(pairs.length);
    this.#drops = new Int32Array(cells.length * COLORS);
    this.#overlaps = new Int32Array(cells.length);
    for (let most = 0; most <= line; most++) {
      const fifths = (5 * most) / line;
      const low = filled[Math.floor(fifths)];
      let worth = 100 * (low + (filled[Math.ceil(fifths)] - low) * (fifths % 1));
      for (let gaps = line - most; gaps >= 0; gaps--, worth *= blocked / 100) {
        this.#worth[most * ROW + gaps] = worth;
      }
    }
  }

  /** The best moves, best first, judged as if the coming balls had landed. */
  best(count: number, coming: Coming[]): Candidate[] {
    const position = this.#position;
    const { cells, field, areas, down, mark } = position;
    const drops = this.#drops;
    const overlaps = this.#overlaps;
    const cellsOf = position.findAreas().map((): number[] => []);
    for (const cell of field) cellsOf[areas[cell]].push(cell);
    for (const { cell, color } of coming) if (cell !== null) position.set(cell, color);
    this.#findLeaders();
    drops.fill(0);
    for (const cell of field) if (areas[cell]) this.#weighDrops(cell);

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
      const lift = this.#weighLift(from) + exits.length * this.#joining;
      for (const area of exits) {
        const targets = cellsOf[area];
        for (let index = 0; index < targets.length; index++) {
          const to = targets[index];
          const gain = lift + drops[to * COLORS] + drops[to * COLORS + color] - overlaps[to];
          if (gain <= bar) continue;
          let place = Math.min(best.length, count - 1);
          for (; place > 0 && best[place - 1].gain < gain; place--) best[place] = best[place - 1];
          best[place] = { from, to, gain };
          if (best.length === count) bar = best[count - 1].gain;
        }
      }
    }
    position.rewind(mark);
    return best;
  }

  #findLeaders(): void {
    const { cells, members, counts, line, pairs } = this.#position;
    for (let window = 0; window < pairs.length; window++) {
      let most = 0;
      let leaders = 0;
      if (pairs[window] > 1) {
        for (let rest = pairs[window] & ~1; rest; rest &= rest - 1) {
          const count = counts[window * COLORS + lowestBit(rest)];
          if (count > most) leaders = 0;
          if (count >= most) leaders |= rest & -rest;
          most = Math.max(most, count);
        }
      } else {
        for (let at = window * line; at < (window + 1) * line; at++)
          leaders |= 1 << cells[members[at]];
        leaders &= ~1;
        most = +(leaders > 0);
      }
      this.#mosts[window] = most;
      this.#leaders[window] = leaders;
    }
  }

  /** Sets a free cell's drops. A ball put on a coming ball's cell takes that ball's place. */
  #weighDrops(cell: number): void {
    const { cells, windowsAt, counts } = this.#position;
    const worth = this.#worth;
    const drops = this.#drops;
    const covered = cells[cell];
    const windows = windowsAt[cell];
    for (let index = 0; index < windows.length; index++) {
      const window = windows[index];
      let gaps = counts[window * COLORS];
      let most = this.#mosts[window];
      let leaders = this.#leaders[window];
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
  }

  /** Answers the gain from taking this ball away, and sets the overlaps for it. */
  #weighLift(cell: number): number {
    const { cells, windowsAt, counts, members, line } = this.#position;
    const worth = this.#worth;
    const overlaps = this.#overlaps.fill(0);
    const color = cells[cell];
    const windows = windowsAt[cell];
    let lift = 0;
    for (let index = 0; index < windows.length; index++) {
      const window = windows[index];
      const gaps = counts[window * COLORS];
      const most = this.#mosts[window];
      const leaders = this.#leaders[window];
      const before = worth[most * ROW + gaps];
      const lifted = worth[(most - +(leaders === 1 << color)) * ROW + gaps + 1] - before;
      lift += lifted;
      if (gaps === 0) continue;
      const dropped = worth[(most + ((leaders >> color) & 1)) * ROW + gaps - 1] - before;
      for (let at = window * line; at < (window + 1) * line; at++)
        overlaps[members[at]] += lifted + dropped;
    }
    return lift;
  }
}
