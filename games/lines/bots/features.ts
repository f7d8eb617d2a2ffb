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

export interface Features {
  /** The first `traitCount` entries list a trait for each time that a colour has it. */
  traits: Uint16Array;
  traitCount: number;
  /** Scaled as if the board were 9 x 9, and so that each is usually near 0. */
  measures: Float64Array;
}

/**
 * Gives a function that describes the position as it stands, with `pending` balls still to land
 * on unknown cells. Each description overwrites the last. The position must be empty at first.
 */
export function createReader(position: Position): (pending: number) => Features {
  const { line, down, cells, field, windows, counts, pairs, totals, room, areas } = position;
  const size = cells.length;
  const scale = 81 / field.length;
  const isRim = room.map((free) => +(free < 4));
  const traits = new Uint16Array(size * 32);
  const measures = new Float64Array(MEASURES);
  const features = { traits, traitCount: 0, measures };
  /** Each ball's own bit among those of its colour. Past 32 of a colour, they share bits. */
  const bits = new Int32Array(size);
  /** At `area * COLORS + color`: the bits of the balls that can roll into the area. */
  const suppliers = new Int32Array(size * COLORS);
  /** For each ball, a bit for the cost of each window of its colour that it is in. */
  const costs = new Uint8Array(size);
  /** At `cell * COLORS + color`: the heat from that colour's windows; at `FREE`, from all. */
  const heat = new Uint16Array(size * COLORS);
  const hottest = new Uint16Array(COLORS);
  /** The largest area of free cells. */
  let main = 0;

  const add = (trait: number, color: number): void => {
    traits[features.traitCount++] = (trait << COLOR_BITS) | color;
  };

  const findSuppliers = (areaCount: number): void => {
    suppliers.fill(0, 0, areaCount * COLORS);
    const seen = Array<number>(COLORS).fill(0);
    for (let index = 0; index < field.length; index++) {
      const cell = field[index];
      const color = cells[cell];
      const bit = (bits[cell] = 1 << seen[color]++);
      suppliers[areas[cell - 1] * COLORS + color] |= bit;
      suppliers[areas[cell + 1] * COLORS + color] |= bit;
      suppliers[areas[cell - down] * COLORS + color] |= bit;
      suppliers[areas[cell + down] * COLORS + color] |= bit;
    }
    // Area 0 stands for the balls and walls, which nothing rolls into.
    suppliers.fill(0, 0, COLORS);
  };

  const readWindows = (): void => {
    const byBalls = Array<number>(line + 1).fill(0);
    costs.fill(1 << HOPELESS);
    heat.fill(0);
    hottest.fill(0);
    for (let window = 0; window < pairs.length; window++) {
      const gaps = counts[window * COLORS];
      byBalls[line - gaps]++;
      for (let rest = pairs[window] & ~1; rest; rest &= rest - 1) {
        const color = lowestBit(rest);
        const missing = line - counts[window * COLORS + color];
        const blockers = missing - gaps;
        if (missing <= 3 && missing + blockers < HOPELESS)
          readWindow(window, color, missing, blockers);
      }
    }
    measures[8] = (byBalls[0] * 14) / pairs.length - 1;
    measures[9] = (byBalls[1] * 14) / pairs.length - 3;
    measures[10] = (byBalls[2] * 14) / pairs.length - 4;
  };

  const readWindow = (window: number, color: number, missing: number, blockers: number): void => {
    const members = windows[window];
    // The window's own balls are no supply for it.
    let outside = -1;
    for (let at = 0; at < line; at++) {
      outside &= ~(bits[members[at]] * +(cells[members[at]] === color));
    }
    let shut = 0;
    let narrow = 0;
    let spare = 0;
    for (let at = 0; at < line; at++) {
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
    add(WINDOW + (mixes + blockers) * 4 + (shut ? Math.min(shut, 2) + 1 : narrow), color);
    if (cost <= 3 && !shut) {
      const step = members[1] - members[0];
      const lie = step !== 1 && step !== down ? 1 : isRim[members[1]] ? 2 : 0;
      let shortage = missing;
      for (; spare && shortage > 0; spare &= spare - 1) shortage--;
      add(SUPPLY + (mixes + Math.min(shortage, 2)) * 3 + lie, color);
    }
    if (cost < HOPELESS) warm(members, color, cost);
  };

  /** Spreads a window's heat over its cells. */
  const warm = (members: number[], color: number, cost: number): void => {
    let known = 0;
    for (let at = 0; at < line; at++) {
      const cell = members[at];
      const own = +(cells[cell] === color) << cost;
      known |= costs[cell] & own;
      costs[cell] |= own;
      heat[cell * COLORS] += HEAT[cost];
      const warmth = (heat[cell * COLORS + color] += HEAT[cost]) * +(areas[cell] === main);
      if (warmth > hottest[color]) hottest[color] = warmth;
    }
    if (!known && cost <= 3) add(GROUP + cost - 1, color);
  };

  const readCells = (): void => {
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
      const rolls = +((suppliers[main * COLORS + color] & bits[cell]) !== 0);
      const own = heat[cell * COLORS + color];
      const others = heat[cell * COLORS] - own;
      add(BALL + (lowestBit(costs[cell]) - 1) * 2 + rolls, color);
      if (own > 1) add(NEEDED + grade(own, 6), color);
      if (others > 1) add(BLOCKING + grade(others, 4) * 2 + rolls, color);
    }
    for (let color = 1; color < COLORS; color++) {
      if (hottest[color] > 1) add(OPENING + grade(hottest[color], 6), color);
    }
    measures[5] = (shore * scale) / 16 - 4;
    measures[6] = (stuck * scale) / 8 - 0.5;
    measures[7] = (hot * scale) / 4 - 1;
    measures[11] = (corridors * scale) / 4 - 3;
  };

  return (pending) => {
    const sizes = position.findAreas();
    main = sizes.indexOf(Math.max(...sizes));
    features.traitCount = 0;
    findSuppliers(sizes.length);
    readWindows();
    readCells();
    measures[0] = 1;
    measures[1] = pending / 2;
    measures[2] = (45 - totals[FREE] * scale) / 8;
    measures[3] = ((totals[FREE] - sizes[main]) * scale) / 8;
    measures[4] = (sizes.length * scale) / 4 - 1;
    return features;
  };
}

/** 0 for a heat of 2 or 3, and one more for each doubling. */
function grade(heat: number, grades: number): number {
  return Math.min(30 - Math.clz32(heat), grades - 1);
}
