/**
 * All the chance in the game. Each new ball has a random stream of its own, fixed by the seed and
 * its serial number alone, which gives its colour and then the cells it tries in turn. So no move,
 * and no undo followed by another move, can change a colour, and a ball goes elsewhere only when
 * a cell on its list has been taken or freed.
 */
import { Random } from '../core/random.js';
import { FREE, linesThrough, type Board } from './board.js';
import type { LinesOptions, LinesState, NextBall } from './types.js';

/** Random balls that form no line. A board too crowded for that opens with fewer. */
export function openingBoard(options: LinesOptions, seed: string): Board {
  const { columns, rows, colors, line } = options;
  const random = Random.from(seed, 'opening');
  const board = { columns, cells: Array<number>(columns * rows).fill(FREE) };
  let left = options.opening;
  for (const cell of random.shuffled(board.cells.keys())) {
    for (const color of random.shuffled(Array(colors).keys())) {
      board.cells[cell] = color + 1;
      if (linesThrough(board, [cell], line).length === 0) break;
      board.cells[cell] = FREE;
    }
    if (board.cells[cell] !== FREE && --left === 0) break;
  }
  return board;
}

/** The balls that follow those in `next`. */
export function deal({ options, seed, next }: LinesState): NextBall[] {
  const first = (next.at(-1)?.serial ?? 0) + 1;
  const balls: NextBall[] = [];
  for (let serial = first; serial < first + options.spawn; serial++) {
    const random = Random.from(seed, serial);
    balls.push({ serial, color: 1 + random.below(options.colors), random, cell: null });
  }
  return balls;
}

/** Gives each ball a free cell of its own while there are any; one that has such a cell keeps it. */
export function place(balls: readonly NextBall[], { cells }: Board): readonly NextBall[] {
  const kept = balls.map(({ cell }) => (cell !== null && cells[cell] === FREE ? cell : null));
  if (!kept.includes(null)) return balls;
  const taken = kept.filter((cell) => cell !== null);
  const room = cells.reduce((count, color) => (color === FREE ? count + 1 : count), 0);
  return balls.map(({ serial, color, random: stream }, index) => {
    if (kept[index] !== null || taken.length === room)
      return { serial, color, random: stream, cell: kept[index] };
    // Going on from the last cell drawn keeps a covered ball's second cell uniformly random.
    const random = stream.copy();
    let cell: number;
    do cell = random.below(cells.length);
    while (cells[cell] !== FREE || taken.includes(cell));
    taken.push(cell);
    return { serial, color, random, cell };
  });
}
