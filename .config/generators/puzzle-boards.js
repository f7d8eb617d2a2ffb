// Random boards that can be emptied, made by playing a game backwards.
import { cellAt, isInside } from '../../games/core/grid.ts';
import { DIRECTIONS, FREE, indexOf, linesThrough } from '../../games/lines/board.ts';
import { findPath } from '../../games/lines/path.ts';

function cellsWhere(cells, test) {
  const found = [];
  for (let cell = 0; cell < cells.length; cell++) if (test(cells[cell])) found.push(cell);
  return found;
}

export const ballsOf = ({ cells }) => cellsWhere(cells, (color) => color !== FREE);
export const freeCellsOf = ({ cells }) => cellsWhere(cells, (color) => color === FREE);
export const hasLine = (board, line) => linesThrough(board, ballsOf(board), line).length > 0;

export function withMove({ columns, cells }, [from, to]) {
  const board = { columns, cells: [...cells] };
  board.cells[to] = cells[from];
  board.cells[from] = FREE;
  return board;
}

export function canRoll(board, [from, to]) {
  return findPath(board, cellAt(from, board.columns), cellAt(to, board.columns)) !== null;
}

/** Takes back a move of this ball; null if the origin that was drawn will not do. */
function undoMove(after, ball, line, random) {
  const origin = random.pick(freeCellsOf(after));
  if (!canRoll(after, [ball, origin])) return null;
  const board = withMove(after, [ball, origin]);
  return hasLine(board, line) ? null : { board, step: [origin, ball] };
}

/** Takes back a move that cleared runs of these lengths; null if they do not fit where tried. */
function undoClear(after, { color, lengths }, line, random) {
  const { columns } = after;
  const board = { columns, cells: [...after.cells] };
  const last = random.pick(freeCellsOf(after));
  const { x, y } = cellAt(last, columns);
  const directions = random.shuffled(DIRECTIONS);
  for (const length of lengths) {
    const { dx, dy } = directions.pop();
    const first = -random.below(length);
    for (let step = first; step < first + length; step++) {
      const cell = { x: x + step * dx, y: y + step * dy };
      const index = indexOf(board, cell);
      if (!isInside(cell, columns, columns) || after.cells[index] !== FREE) return null;
      board.cells[index] = color;
    }
  }
  const clearsOthers = linesThrough(board, [last], line).some((cell) => after.cells[cell] !== FREE);
  return clearsOthers ? null : undoMove(board, last, line, random);
}

/**
 * A square `board` and `steps` that empty it in `moves` moves, or null if this try failed.
 * `clears` lists the moves that clear, each as `{ color, lengths }` of the runs that it completes.
 */
export function playBackwards({ side, line, clears, moves }, random) {
  const [last, ...earlier] = random.shuffled(clears);
  const quiet = Array(moves - clears.length).fill(null);
  const steps = [];
  let board = { columns: side, cells: Array(side * side).fill(FREE) };
  for (const clear of [last, ...random.shuffled([...earlier, ...quiet])]) {
    let before = null;
    for (let tries = 0; !before && tries < 50; tries++) {
      before = clear
        ? undoClear(board, clear, line, random)
        : undoMove(board, random.pick(ballsOf(board)), line, random);
    }
    if (!before) return null;
    board = before.board;
    steps.unshift(before.step);
  }
  return { board, steps };
}

/** `clears` for `playBackwards`, from a word for each colour, as in puzzle-syllabus.js. */
export function readClears(words, colors) {
  return words.flatMap((word, index) =>
    word
      .split('+')
      .map((clear) => ({ color: colors[index], lengths: clear.split('x').map(Number) })),
  );
}
