/** What the network is told about a board: traits of each colour, and measures of the whole. */
import { FREE } from '../board.js';
import { COLORS, lowestBit, sideStep } from './position.js';
import type { Position } from './position.js';

/** A window's cost is about the moves it takes to finish. From this cost on, it is hopeless. */
const HOPELESS = 5;
/** The heat that a window gives its cells, by its cost: each move less triples it. */
const HEAT = [0, 27, 9, 3, 1];

// Where each group of traits starts, and what tells its traits apart.
/** A window: 8 mixes of missing balls and blockers; open, narrow, shut at one cell or at more. */
const WINDOW = 0;
/** A promising window: 8 mixes of missing balls and shortage; straight, diagonal or on the rim. */
const SUPPLY = WINDOW + 8 * 4;
/** A ball: the cost of its best window; whether it can roll into the main area. */
const BALL = SUPPLY + 8 * 3;
/** A ball: 6 grades of heat from windows of its colour. */
const NEEDED = BALL + HOPELESS * 2;
/** A ball: 4 grades of heat from windows that it blocks; whether it can roll into the main area. */
const BLOCKING = NEEDED + 6;
/** A colour: 6 grades of its hottest free cell in the main area. */
const OPENING = BLOCKING + 4 * 2;
/** A group of balls that has a window of cost 1, 2 or 3, counted once however many it has. */
const GROUP = OPENING + 6;
export const TRAITS = GROUP + 3;
export const MEASURES = 12;

/** A trait is listed as `trait << COLOR_BITS | color`. */
export const COLOR_BITS = 4;

export class Features {
  /** The first `traitCount` entries list a trait for each time that a colour has it. */
  readonly traits: Uint16Array;
  traitCount: number = 0;
  /** Scaled as if the board were 9 x 9, and so that each is usually near 0. */
  readonly measures: Float64Array = new Float64Array(MEASURES);
  readonly #position: Position;
  /** The largest area of free cells. */
  #main = 0;
  /** Each ball's own bit among those of its colour. Past 32 of a colour, they share bits. */
  readonly #bits: Int32Array;
  /** At `area * COLORS + color`: the bits of the balls that can roll into the area. */
  readonly #suppliers: Int32Array;
  /** For each ball, a bit for the cost of each window of its colour that it is in. */
  readonly #costs: Uint8Array;
  /** At `cell * COLORS + color`: the heat from that colour's windows; at `FREE`, from all. */
  readonly #heat: Uint16Array;
  readonly #hottest = new Uint16Array(COLORS);

  constructor(position: Position) {
    const size = position.cells.length;
    this.#position = position;
    this.traits = new Uint16Array(size * 32);
    this.#bits = new Int32Array(size);
    this.#suppliers = new Int32Array(size * COLORS);
    this.#costs = new Uint8Array(size);
    this.#heat = new Uint16Array(size * COLORS);
  }

  /** Describes the position as it stands, with `pending` balls still to land on unknown cells. */
  read(pending: number): this {
    const { field, totals } = this.#position;
    const { measures } = this;
    const sizes = this.#position.findAreas();
    const scale = 81 / field.length;
    this.#main = sizes.indexOf(Math.max(...sizes));
    this.traitCount = 0;
    this.#findSuppliers(sizes.length);
    this.#readWindows();
    this.#readCells(scale);
    measures[0] = 1;
    measures[1] = pending / 2;
    measures[2] = (45 - totals[FREE] * scale) / 8;
    measures[3] = ((totals[FREE] - sizes[this.#main]) * scale) / 8;
    measures[4] = (sizes.length * scale) / 4 - 1;
    return this;
  }

  #add(trait: number, color: number): void {
    this.traits[this.traitCount++] = (trait << COLOR_BITS) | color;
  }

  #findSuppliers(areaCount: number): void {
    const { cells, field, areas, down } = this.#position;
    const suppliers = this.#suppliers.fill(0, 0, areaCount * COLORS);
    const seen = Array<number>(COLORS).fill(0);
    for (let index = 0; index < field.length; index++) {
      const cell = field[index];
      const color = cells[cell];
      const bit = (this.#bits[cell] = 1 << seen[color]++);
      suppliers[areas[cell - 1] * COLORS + color] |= bit;
      suppliers[areas[cell + 1] * COLORS + color] |= bit;
      suppliers[areas[cell - down] * COLORS + color] |= bit;
      suppliers[areas[cell + down] * COLORS + color] |= bit;
    }
    // Area 0 stands for the balls and walls, which nothing rolls into.
    suppliers.fill(0, 0, COLORS);
  }

  #readWindows(): void {
    const { counts, pairs, line } = this.#position;
    const byBalls = Array<number>(line + 1).fill(0);
    this.#costs.fill(1 << HOPELESS);
    this.#heat.fill(0);
    this.#hottest.fill(0);
    for (let window = 0; window < pairs.length; window++) {
      const gaps = counts[window * COLORS];
      byBalls[line - gaps]++;
      for (let rest = pairs[window] & ~1; rest; rest &= rest - 1) {
        const color = lowestBit(rest);
        const missing = line - counts[window * COLORS + color];
        const blockers = missing - gaps;
        if (missing <= 3 && missing + blockers < HOPELESS)
          this.#readWindow(window, color, missing, blockers);
      }
    }
    this.measures[8] = (byBalls[0] * 14) / pairs.length - 1;
    this.measures[9] = (byBalls[1] * 14) / pairs.length - 3;
    this.measures[10] = (byBalls[2] * 14) / pairs.length - 4;
  }

  #readWindow(window: number, color: number, missing: number, blockers: number): void {
    const { cells, members, lies, areas, room, down, line } = this.#position;
    const suppliers = this.#suppliers;
    const main = this.#main;
    const first = window * line;
    // The window's own balls are no supply for it.
    let outside = -1;
    for (let at = first; at < first + line; at++) {
      outside &= ~(this.#bits[members[at]] * +(cells[members[at]] === color));
    }
    let shut = 0;
    let narrow = 0;
    let spare = 0;
    for (let at = first; at < first + line; at++) {
      const cell = members[at];
      if (cells[cell] === color) continue;
      let supply = suppliers[areas[cell] * COLORS + color];
      let isOpen = areas[cell] === main;
      // A blocker's cell will belong to the areas beside it.
      for (let side = 0; side < 4 && cells[cell] !== FREE; side++) {
        const area = areas[cell + sideStep(side, down)];
        supply |= suppliers[area * COLORS + color];
        isOpen ||= area === main;
      }
      spare |= supply & outside;
      if (!isOpen && !(supply & outside)) shut++;
      narrow |= +(room[cell] < 2);
    }
    // A window that misses one ball has two mixes (0 or 1 blockers), and the others three each.
    const mixes = missing === 1 ? 0 : missing * 3 - 4;
    const cost = missing + blockers + shut;
    this.#add(WINDOW + (mixes + blockers) * 4 + (shut ? Math.min(shut, 2) + 1 : narrow), color);
    if (cost <= 3 && !shut) {
      let shortage = missing;
      for (; spare && shortage > 0; spare &= spare - 1) shortage--;
      this.#add(SUPPLY + (mixes + Math.min(shortage, 2)) * 3 + lies[window], color);
    }
    if (cost < HOPELESS) this.#warm(first, color, cost);
  }

  /** Spreads a window's heat over its cells. `first` is its place in `members`. */
  #warm(first: number, color: number, cost: number): void {
    const { cells, members, areas, line } = this.#position;
    const heat = this.#heat;
    const costs = this.#costs;
    let known = 0;
    for (let at = first; at < first + line; at++) {
      const cell = members[at];
      const own = +(cells[cell] === color) << cost;
      known |= costs[cell] & own;
      costs[cell] |= own;
      heat[cell * COLORS] += HEAT[cost];
      const warmth = (heat[cell * COLORS + color] += HEAT[cost]) * +(areas[cell] === this.#main);
      if (warmth > this.#hottest[color]) this.#hottest[color] = warmth;
    }
    if (!known && cost <= 3) this.#add(GROUP + cost - 1, color);
  }

  #readCells(scale: number): void {
    const { cells, field, room } = this.#position;
    const heat = this.#heat;
    let shore = 0;
    let stuck = 0;
    let hot = 0;
    let corridors = 0;
    for (let index = 0; index < field.length; index++) {
      const cell = field[index];
      const color = cells[cell];
      if (color === FREE) {
        hot += +(heat[cell * COLORS] >= HEAT[2]);
        corridors += +(room[cell] === 2);
        continue;
      }
      shore += room[cell];
      stuck += +(room[cell] === 0);
      const rolls = +((this.#suppliers[this.#main * COLORS + color] & this.#bits[cell]) !== 0);
      const own = heat[cell * COLORS + color];
      const others = heat[cell * COLORS] - own;
      this.#add(BALL + (lowestBit(this.#costs[cell]) - 1) * 2 + rolls, color);
      if (own > 1) this.#add(NEEDED + grade(own, 6), color);
      if (others > 1) this.#add(BLOCKING + grade(others, 4) * 2 + rolls, color);
    }
    for (let color = 1; color < COLORS; color++) {
      if (this.#hottest[color] > 1) this.#add(OPENING + grade(this.#hottest[color], 6), color);
    }
    this.measures[5] = (shore * scale) / 16 - 4;
    this.measures[6] = (stuck * scale) / 8 - 0.5;
    this.measures[7] = (hot * scale) / 4 - 1;
    this.measures[11] = (corridors * scale) / 4 - 3;
  }
}

/** 0 for a heat of 2 or 3, and one more for each doubling. */
function grade(heat: number, grades: number): number {
  return Math.min(30 - Math.clz32(heat), grades - 1);
}
