import { DIRECTIONS, FREE } from '../board.js';

/** The stride of tables that are indexed by colour: `FREE` and nine colours. */
export const COLORS = 10;
const WALL = COLORS;

/** A ball that is about to land. */
export interface Coming {
  /** `UNKNOWN` if it is not shown. */
  cell: number;
  /** 0 if it is not shown. */
  color: number;
}

/** A cell in the wall, so never a free one. */
export const UNKNOWN = 0;

/**
 * A board to try moves on. It keeps count of the colours in every window: a stretch of `line`
 * cells across, down or along a diagonal, where a line could come to lie.
 * Walls surround it, so that a cell's neighbours are always at -1, +1, -`down` and +`down`.
 */
export interface Position {
  readonly line: number;
  readonly down: number;
  readonly cells: Uint8Array;
  /** Every cell but the walls, in row order. */
  readonly field: number[];
  /** The cells of each window. */
  readonly windows: number[][];
  /** The windows that each cell is in. */
  readonly windowsAt: number[][];
  /** At `window * COLORS + color`: how many of its cells have that colour. */
  readonly counts: Uint8Array;
  /** For each window, a bit for each colour (`FREE` too) that it has at least twice. */
  readonly pairs: Uint16Array;
  /** How many cells have each colour, up to `COLORS`. */
  readonly totals: Uint16Array;
  /** How many of each cell's neighbours are free. */
  readonly room: Uint8Array;
  /** Set by `findAreas`: each free cell's area, from 1. Other cells have 0. */
  readonly areas: Uint8Array;
  set(cell: number, color: number): void;
  /** Answers what `work` does, and takes back all its changes. */
  attempt<Result>(work: () => Result): Result;
  /** Moves a ball, and answers whether that cleared a line. */
  move(from: number, to: number): boolean;
  /** Lands the balls whose cells are known and free, and answers how many others there are. */
  land(balls: Coming[]): number;
  /** Divides the free cells into areas that a ball can roll within, and answers their sizes. */
  findAreas(): number[];
}

/** An empty board. */
export function createPosition(columns: number, rows: number, line: number): Position {
  const down = columns + 1;
  const size = (rows + 2) * down;
  const cells = new Uint8Array(size).fill(WALL);
  const field = [...cells.keys()].slice(down, -down).filter((cell) => cell % down < columns);
  for (const cell of field) cells[cell] = FREE;
  const windows: number[][] = [];
  const windowsAt = [...cells].map((): number[] => []);
  for (const cell of field) {
    for (const { dx, dy } of DIRECTIONS) {
      const window = Array.from({ length: line }, (_, step) => cell + step * (dy * down + dx));
      if (!window.every((at) => cells[at] === FREE)) continue;
      for (const at of window) windowsAt[at].push(windows.length);
      windows.push(window);
    }
  }
  const counts = new Uint8Array(windows.length * COLORS);
  const pairs = new Uint16Array(windows.length);
  const totals = new Uint16Array(WALL + 1);
  const room = new Uint8Array(size);
  const areas = new Uint8Array(size);
  const queue = new Uint16Array(size);
  /** During an attempt, each change as `cell * COLORS + the colour it had`. */
  let changes: number[] | undefined;

  const paint = (cell: number, color: number): void => {
    const old = cells[cell];
    const freed = +(color === FREE) - +(old === FREE);
    const through = windowsAt[cell];
    cells[cell] = color;
    totals[old]--;
    totals[color]++;
    room[cell - 1] += freed;
    room[cell + 1] += freed;
    room[cell - down] += freed;
    room[cell + down] += freed;
    for (let index = 0; index < through.length; index++) {
      const window = through[index];
      if (old !== WALL) pairs[window] &= ~(+(--counts[window * COLORS + old] < 2) << old);
      pairs[window] |= +(++counts[window * COLORS + color] > 1) << color;
    }
  };
  const set = (cell: number, color: number): void => {
    changes?.push(cell * COLORS + cells[cell]);
    paint(cell, color);
  };
  const clear = (balls: number[]): boolean => {
    const gone: number[] = [];
    for (const cell of balls) {
      for (const window of windowsAt[cell]) {
        if (counts[window * COLORS + cells[cell]] === line) gone.push(...windows[window]);
      }
    }
    for (const cell of gone) set(cell, FREE);
    return gone.length > 0;
  };
  // Opening the field again through `set` fills in the counts.
  cells.fill(WALL);
  for (const cell of field) set(cell, FREE);

  return {
    line,
    down,
    cells,
    field,
    windows,
    windowsAt,
    counts,
    pairs,
    totals,
    room,
    areas,
    set,

    attempt<Result>(work: () => Result): Result {
      const outer = changes;
      const own: number[] = (changes = []);
      const result = work();
      for (const change of own.reverse()) paint((change / COLORS) | 0, change % COLORS);
      changes = outer;
      return result;
    },

    move(from, to): boolean {
      set(to, cells[from]);
      set(from, FREE);
      return clear([to]);
    },

    land(balls): number {
      const landing = balls.filter(({ cell }) => cells[cell] === FREE);
      for (const { cell, color } of landing) set(cell, color);
      clear(landing.map(({ cell }) => cell));
      return balls.length - landing.length;
    },

    findAreas(): number[] {
      const sizes = [0];
      areas.fill(0);
      for (let first = 0; first < size; first++) {
        if (cells[first] | areas[first]) continue;
        let found = 1;
        areas[first] = sizes.length;
        queue[0] = first;
        for (let done = 0; done < found; done++) {
          for (let side = 0; side < 4; side++) {
            const cell = queue[done] + sideStep(side, down);
            if (cells[cell] | areas[cell]) continue;
            areas[cell] = sizes.length;
            queue[found++] = cell;
          }
        }
        sizes.push(found);
      }
      return sizes;
    },
  };
}

/** The step to a cell's neighbour on side 0, 1, 2 or 3. */
export function sideStep(side: number, down: number): number {
  return ((side & 1) * 2 - 1) * (side < 2 ? 1 : down);
}

/** The least member of a set of small numbers kept as bits. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
