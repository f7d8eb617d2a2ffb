import { cellAt, type Cell, type Grid } from '../../games/core/grid.js';
import { FREE, linesThrough, readBoard } from '../../games/lines/board.js';
import { BOARD_GRID } from '../../games/lines/options.js';
import { distancesFrom, shortestPath } from '../../games/lines/path.js';
import type { LinesOptions, LinesTypes } from '../../games/lines/types.js';
import { exercises, type Diagrams, type Guess } from '../features/diagrams/index.js';
import { diagramArt } from './diagram-art.js';

const hasBall = (grid: Grid, { x, y }: Cell): boolean => grid[y][x] !== '.';

export const positions: Diagrams<LinesTypes> = {
  cells: BOARD_GRID.cells,
  longestSide: BOARD_GRID.max,
  art: diagramArt,
  exercise: exercises({
    answer: 'move',
    all: { word: 'line', find: (grid, options) => clearingMoves(grid, options as LinesOptions) },
    canMove: hasBall,
    refuse(grid, { from, to }) {
      if (!from || !hasBall(grid, from))
        return { key: 'no-ball', forAuthor: 'its first cell has no ball' };
      if (hasBall(grid, to)) return { key: 'aim', forAuthor: 'its second cell is not free' };
      return shortestPath(grid, from, to)
        ? undefined
        : { key: 'no-path', forAuthor: 'no free path leads there' };
    },
  }),
};

function clearingMoves(grid: Grid, { line }: LinesOptions): Guess[] {
  const { columns, cells } = readBoard(grid);
  return cells.flatMap((color, start) => {
    if (color === FREE) return [];
    const from = cellAt(start, columns);
    const clears = (end: number): boolean =>
      linesThrough({ columns, cells: cells.with(start, FREE).with(end, color) }, [end], line)
        .length > 0;
    return distancesFrom(grid, from).flatMap((steps, end) =>
      steps > 0 && clears(end) ? { from, to: cellAt(end, columns) } : [],
    );
  });
}
