/**
 * What the network is told about a board: traits of each colour, and measures of the whole. They
 * show what window worths cannot, such as a gap that is walled in or that no spare ball can reach.
 * A cell's heat is how much a colour wants it: the sum of `HEAT` over the windows through it.
 */
import { FREE } from '../board.js';
import { COLORS, lowestBit, sideStep, type Coming, type Position } from './position.js';
import { createPrizeFinder, PRIZE_SIZES } from './prizes.js';

/** A window's cost is about the moves it takes to finish. From this cost on, it is hopeless. */
const HOPELESS = 5;
/** The heat that a window gives its cells, by its cost: each move less triples it. */
const HEAT = [0, 27, 9, 3, 1];
/** A long line or a cross that is this many moves away is not worth a trait. */
const FAR_PRIZE = 7;
/** For one colour: three for each of the four windows that start at a cell, and a ball's four. */
const MOST_TRAITS_A_CELL = 16;

// Where each group of traits starts, and what tells its traits apart.
/** A window: 8 mixes of missing balls and blockers; 3 grades of open, or shut at one cell or more. */
const WINDOW = 0;
/** A promising window: 8 mixes of missing balls and shortage; straight, diagonal or on the rim. */
const SUPPLY = WINDOW + 8 * 5;
/** A group of balls that has a window of cost 1, 2 or 3, counted once however many it has. */
const GROUP = SUPPLY + 8 * 3;
/** A ball: the cost of its best window; 4 kinds of freedom to roll; 3 distances from the rim. */
const BALL = GROUP + 3;
/** A ball: 4 grades each of its own heat and the heat it blocks; 3 of being wanted elsewhere. */
const ROLE = BALL + HOPELESS * 4 * 3;
/** A ball: 7 finer grades of its own heat. */
const NEEDED = ROLE + 4 * 4 * 3;
/** A ball: 7 finer grades of the heat that it blocks; whether it can roll into the main area. */
const BLOCKING = NEEDED + 7;
/** A colour: 7 grades of its hottest free cell in the main area. */
const OPENING = BLOCKING + 7 * 2;
/** A free cell, for the colour that wants it most: 3 grades of its heat, 3 of others', 4 of access. */
const GAP = OPENING + 7;
/** A free cell, for no colour: 5 counts of free neighbours, 3 of ways it parts them; main or not. */
const SPACE = GAP + 3 * 3 * 4;
/** A coming ball: whether it lands before the next move or after it. */
const COMING = SPACE + 5 * 3 * 2;
/** A colour: each size of long line or cross, by the moves that it needs. */
const PRIZE = COMING + 2;
export const TRAITS = PRIZE + PRIZE_SIZES * FAR_PRIZE;
export const MEASURES = 13;

export interface Features {
  /** From a colour's start to its end: a trait for each time that it has it. `FREE`'s are shared. */
  traits: Uint16Array;
  starts: number[];
  ends: number[];
  /** Scaled as if the board were 9 x 9, and so that each is usually near 0. */
  measures: number[];
}

/** What a board does not show. */
interface Situation {
  /** The balls that land on unknown cells before the next move. */
  pending: Coming[];
  /** The balls that a line has put off until after the next move. */
  waiting: Coming[];
  /** Whether the cells of coming balls are hidden in this game. */
  isBlind: boolean;
  /** Given only in play for points, which also lists the prizes. Otherwise `Infinity`. */
  movesLeft: number;
}

/**
 * Gives a function that describes the position as it stands. Each description overwrites the
 * last. The position must be empty at first.
 */
export function createReader(position: Position): (situation: Situation) => Features {
  const { line, down, cells, field, windows, counts, pairs, totals, room, areas } = position;
  const size = cells.length;
  const scale = 81 / field.length;
  const isRim = room.map((free) => +(free < 4));
  /** 0 on the rim, 1 next to it and 2 further in. */
  const depths = isRim.map((rim, cell) =>
    rim ? 0 : [0, 1, 2, 3].some((side) => isRim[cell + sideStep(side, down)]) ? 1 : 2,
  );
  const prizes = createPrizeFinder(position);
  const traits = new Uint16Array(COLORS * size * MOST_TRAITS_A_CELL);
  const starts = Array.from({ length: COLORS }, (_, color) => color * size * MOST_TRAITS_A_CELL);
  const ends = [...starts];
  const measures = Array<number>(MEASURES).fill(0);
  const features = { traits, starts, ends, measures };
  /** Each ball's own bit among those of its colour. Past 32 of a colour, they share bits. */
  const bits = new Int32Array(size);
  const seen = new Uint16Array(COLORS);
  /** At `area * COLORS + color`: the bits of the balls that can roll into the area. */
  const suppliers = new Int32Array(size * COLORS);
  /** For each ball, a bit for the cost of each window of its colour that it is in. */
  const costs = new Uint8Array(size);
  /** At `cell * COLORS + color`: the heat from that colour's windows; at `FREE`, from all. */
  const heat = new Uint16Array(size * COLORS);
  /** For each cell, the colour that gives it most heat, and that heat: `heat * 16 + color`. */
  const claims = new Int32Array(size);
  const hottest = new Uint16Array(COLORS);
  const windowsByBalls = new Uint16Array(line + 1);
  /** The largest area of free cells. */
  let main = 0;

  const add = (trait: number, color: number): void => {
    traits[ends[color]++] = trait;
  };

  const findSuppliers = (areaCount: number): void => {
    suppliers.fill(0, 0, areaCount * COLORS);
    seen.fill(0);
    for (let index = 0; index < field.length; index++) {
      const cell = field[index];
      const color = cells[cell];
      if (color === FREE) continue;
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
    windowsByBalls.fill(0);
    costs.fill(1 << HOPELESS);
    heat.fill(0);
    claims.fill(0);
    hottest.fill(0);
    for (let window = 0; window < pairs.length; window++) {
      const gaps = counts[window * COLORS];
      windowsByBalls[line - gaps]++;
      for (let rest = pairs[window] & ~1; rest; rest &= rest - 1) {
        const color = lowestBit(rest);
        const missing = line - counts[window * COLORS + color];
        const blockers = missing - gaps;
        if (missing <= 3 && missing + blockers < HOPELESS)
          readWindow(windows[window], color, missing, blockers);
      }
    }
  };

  const readWindow = (
    members: number[],
    color: number,
    missing: number,
    blockers: number,
  ): void => {
    // The window's own balls are no supply for it.
    let outside = -1;
    for (let at = 0; at < line; at++) {
      outside &= ~(bits[members[at]] * +(cells[members[at]] === color));
    }
    let shut = 0;
    let leastRoom = 3;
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
      leastRoom = Math.min(leastRoom, room[cell]);
    }
    // A window that misses one ball has two mixes (0 or 1 blockers), and the others three each.
    const mixes = missing === 1 ? 0 : missing * 3 - 4;
    const cost = missing + blockers + shut;
    const access = shut ? Math.min(shut, 2) + 2 : 3 - Math.max(leastRoom, 1);
    add(WINDOW + (mixes + blockers) * 5 + access, color);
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
      const warmth = (heat[cell * COLORS + color] += HEAT[cost]);
      claims[cell] = Math.max(claims[cell], warmth * 16 + color);
      hottest[color] = Math.max(hottest[color], warmth * +(areas[cell] === main));
    }
    if (!known && cost <= 3) add(GROUP + cost - 1, color);
  };

  const readBall = (cell: number, color: number): void => {
    let mainSides = 0;
    for (let side = 0; side < 4; side++)
      mainSides += +(areas[cell + sideStep(side, down)] === main);
    const rolls = +(mainSides > 0);
    // A ball between the main area and another is a gate: lifting it joins them.
    const freedom = rolls * 2 + +(room[cell] > mainSides);
    const own = heat[cell * COLORS + color];
    const blocked = heat[cell * COLORS] - own;
    add(BALL + ((lowestBit(costs[cell]) - 1) * 4 + freedom) * 3 + depths[cell], color);
    if (own > 0) add(NEEDED + fineGrade(own), color);
    if (blocked > 0) add(BLOCKING + fineGrade(blocked) * 2 + rolls, color);
    if (rolls) {
      const wanted = Math.max(grade(hottest[color]) - 1, 0);
      add(ROLE + (grade(own) * 4 + grade(blocked)) * 3 + wanted, color);
    }
  };

  const readFreeCell = (cell: number): void => {
    const isMain = +(areas[cell] === main);
    const left = +(cells[cell - 1] === FREE);
    const right = +(cells[cell + 1] === FREE);
    const above = +(cells[cell - down] === FREE);
    const below = +(cells[cell + down] === FREE);
    // Two free neighbours stay joined without this cell if the corner between them is free.
    const joins =
      (left & above & +(cells[cell - down - 1] === FREE)) +
      (right & above & +(cells[cell - down + 1] === FREE)) +
      (left & below & +(cells[cell + down - 1] === FREE)) +
      (right & below & +(cells[cell + down + 1] === FREE));
    const cuts = Math.min(Math.max(room[cell] - joins - 1, 0), 2);
    // The open middle of an area is the commonest cell, and the count of free cells tells of it.
    if (joins < 3) add(SPACE + (room[cell] * 3 + cuts) * 2 + isMain, FREE);
    const own = claims[cell] >> 4;
    if (grade(own) === 0) return;
    const others = Math.min(grade(heat[cell * COLORS] - own), 2);
    const access = isMain * (room[cell] < 2 ? 1 : cuts ? 2 : 3);
    add(GAP + ((grade(own) - 1) * 3 + others) * 4 + access, claims[cell] & 15);
  };

  /** Only the cell that a line needs soon is tried as the last cell of a longer one. */
  const readPrizes = (): void => {
    prizes.clear();
    for (let index = 0; index < field.length; index++) {
      const cell = field[index];
      const color = claims[cell] & 15;
      if (claims[cell] >> 4 < HEAT[2] || cells[cell] === color) continue;
      prizes.tryCell(cell, color, +(areas[cell] !== main));
    }
    for (let color = 1; color < COLORS; color++) {
      for (let prize = 0; prize < PRIZE_SIZES; prize++) {
        const moves = prizes.movesTo(color, prize);
        if (moves < FAR_PRIZE) add(PRIZE + prize * FAR_PRIZE + moves, color);
      }
    }
  };

  return ({ pending, waiting, isBlind, movesLeft }) => {
    const sizes = position.findAreas();
    main = sizes.indexOf(Math.max(...sizes));
    for (let color = 0; color < COLORS; color++) ends[color] = starts[color];
    findSuppliers(sizes.length);
    readWindows();
    for (let index = 0; index < field.length; index++) {
      const cell = field[index];
      if (cells[cell] === FREE) readFreeCell(cell);
      else readBall(cell, cells[cell]);
    }
    for (let color = 1; color < COLORS; color++) {
      if (hottest[color] > 0) add(OPENING + fineGrade(hottest[color]), color);
    }
    for (const { color } of pending) if (color) add(COMING, color);
    for (const { color } of waiting) if (color) add(COMING + 1, color);
    const isForPoints = movesLeft < Infinity;
    if (isForPoints) readPrizes();

    measures[0] = 1;
    measures[1] = pending.length / 2;
    measures[2] = +isBlind;
    measures[3] = (45 - totals[FREE] * scale) / 8;
    measures[4] = ((totals[FREE] - sizes[main]) * scale) / 8;
    measures[5] = (sizes.length * scale) / 4 - 1;
    measures[6] = (windowsByBalls[0] * 14) / pairs.length - 1;
    measures[7] = (windowsByBalls[1] * 14) / pairs.length - 3;
    measures[8] = (windowsByBalls[2] * 14) / pairs.length - 4;
    measures[9] = +(waiting.length > 0);
    // How near the end is, on three scales.
    measures[10] = isForPoints ? movesLeft / 50 - 1 : 0;
    measures[11] = 40 / (movesLeft + 15);
    measures[12] = 6 / (movesLeft + 2);
    return features;
  };
}

/** 0 to 3: how many of the heats of a window of cost 3, 2 and 1 this one reaches. */
function grade(heat: number): number {
  return +(heat >= HEAT[3]) + +(heat >= HEAT[2]) + +(heat >= HEAT[1]);
}

/** 0 for a heat of 1, and one more for each doubling, up to 6. */
function fineGrade(heat: number): number {
  return Math.min(31 - Math.clz32(heat), 6);
}
